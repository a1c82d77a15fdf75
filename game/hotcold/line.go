package hotcold

import (
	"slices"

	"arcade/game"
	"arcade/game/coach"
)

// LineRules explains the puzzles on the number line to a new player.
const LineRules = `The secret is one of the marked numbers. Name it before your guesses run out.
You may guess any number from 0 to 99, marked or not.
Each miss is too high or too low, and warm if it is 9 or less away, else cold.
Luck is no help: you get the true answer that suits you least.
There is always a way to win.`

// LinePuzzle is a puzzle on the number line, with the clues of the classic game.
type LinePuzzle struct {
	Level   int    `json:"level"`
	Seed    uint64 `json:"seed"`
	Marks   Marks  `json:"marks"`
	Guesses int    `json:"guesses"`
}

// Check implements game.Deal.
func (p LinePuzzle) Check() error { return checkPuzzle(p, p.Marks.Len(), p.Guesses) }

// NewState implements game.Deal.
func (p LinePuzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p LinePuzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }

// Result implements game.Deal.
func (p LinePuzzle) Result(moves []int) game.Result { return result(p, moves) }

// Idea implements Puzzle.
func (p LinePuzzle) Idea() string {
	if p.Level >= FirstCaveLevel { // stored by an earlier release, so the level's idea is not about it
		return "Cut the marks into groups that your other guesses can handle."
	}
	return Idea(p.Level)
}

// Begin returns the position before the first guess.
func (p LinePuzzle) Begin() *LineState {
	state := &LineState{search: p.start()}
	state.update()
	return state
}

// After returns the position after some legal moves.
func (p LinePuzzle) After(moves []int) *LineState { return game.Replay(p.Begin(), moves) }

func (p LinePuzzle) start() *search { return lineSearch(p.Marks.List(), p.Guesses) }

// lineSearch starts a search for one of some sorted marks.
func lineSearch(marks []int, guesses int) *search {
	all, numbers := markSet(1)<<len(marks)-1, everyNumber.list()
	s := &space{
		marks: marks, answers: len(split{}), anywhere: true, terrain: numberLine{},
		steps: slices.Repeat([][]int{numbers}, len(numbers)), reachable: slices.Repeat([]markSet{all}, len(numbers)),
		splits: make([]split, len(numbers)),
	}
	for guess := range s.splits {
		s.splits[guess] = splitOnLine(marks, guess)
	}
	return &search{space: s, node: node{marks: all, left: guesses}}
}

// splitOnLine groups sorted marks by the clue that each would give, in the order of cluesFor.
func splitOnLine(marks []int, guess int) split {
	below := func(number int) markSet {
		count, _ := slices.BinarySearch(marks, number)
		return 1<<count - 1
	}
	coldBelow, upToWarm := below(guess-WarmDistance), below(guess+WarmDistance+1)
	return split{coldBelow, below(guess) &^ coldBelow, upToWarm &^ below(guess+1), below(Highest+1) &^ upToWarm}
}

// LineState is a LinePuzzle being played. Its State is what a classic game would show.
type LineState struct {
	State
	search *search
}

// Apply makes a guess, or says why not.
func (s *LineState) Apply(guess int) error {
	if err := checkGuess(guess); err != nil {
		return err
	}
	_ = s.search.Apply(guess)
	clue := cluesFor(guess)[s.search.answer]
	if s.search.found {
		clue = Clue{Guess: guess, Found: true}
	}
	s.Clues = append(s.Clues, clue)
	s.update()
	return nil
}

func (s *LineState) update() {
	s.Possible, s.Left, s.secret = span(s.search.marks()), s.search.node.left, s.search.secret()
}

// Marks returns the marks that fit every clue so far.
func (s *LineState) Marks() Marks { return marksOf(s.search.marks()) }

// Advice implements coach.Advisor.
func (s *LineState) Advice() coach.Advice { return s.search.Advice() }

// span returns the range from the first to the last of some sorted marks.
func span(marks []int) Range { return Range{marks[0], marks[len(marks)-1]} }
