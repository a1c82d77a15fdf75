package hotcold

import (
	"fmt"

	"arcade/game"
)

// PuzzleRules tells the puzzles to a new player.
const PuzzleRules = `The secret is one of the marked numbers. Name it before your guesses run out.
You may guess any number from 0 to 99, marked or not.
Each miss is too high or too low, and warm if it is 9 or less away, else cold.
Luck is no help: you get the true answer that suits you least.
There is always a way to win.`

const (
	fewestPuzzleGuesses = 2
	mostPuzzleGuesses   = 4
	fewestMarks         = 2
)

// Puzzle is a deal with no fixed secret: it may be any of the marks.
type Puzzle struct {
	Level   int    `json:"level"`
	Seed    uint64 `json:"seed"`
	Marks   Marks  `json:"marks"`
	Guesses int    `json:"guesses"`
}

// Check says why the puzzle cannot be played, if it cannot.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	if p.Guesses < fewestPuzzleGuesses || p.Guesses > mostPuzzleGuesses {
		return fmt.Errorf("a puzzle has %d to %d guesses, not %d", fewestPuzzleGuesses, mostPuzzleGuesses, p.Guesses)
	}
	marks := p.Marks.List()
	if len(marks) < fewestMarks {
		return fmt.Errorf("a puzzle has at least %d marks, not %d", fewestMarks, len(marks))
	}
	s := newSieve(marks, p.Guesses)
	if !s.sure(s.all(), p.Guesses) {
		return fmt.Errorf("the puzzle cannot be won in %d guesses", p.Guesses)
	}
	return nil
}

// Begin sets up the puzzle.
func (p Puzzle) Begin() *State {
	state := &State{Known: Known{Left: p.Guesses}}
	state.keep(p.Marks.List())
	return state
}

// After returns the position after some legal moves.
func (p Puzzle) After(moves []int) *State { return game.Replay(p.Begin(), moves) }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }

// Marks is the marks that fit every clue so far. A classic game has none.
func (s *State) Marks() Marks { return s.marks }

func (s *State) isPuzzle() bool { return s.marks != Marks{} }

// keep narrows a puzzle down to some marks. Any of them would do as the secret.
func (s *State) keep(marks []int) {
	if len(marks) == 0 {
		return // only a puzzle that fails its Check has none
	}
	s.marks = marksOf(marks)
	s.Possible = Range{marks[0], marks[len(marks)-1]}
	s.secret = marks[len(marks)/2]
}

func (s *State) sieve() *sieve { return newSieve(s.marks.List(), max(s.Left, 0)) }

// answerPuzzle gives a guess the answer that suits the player least.
func (s *State) answerPuzzle(guess int) {
	sieve := s.sieve()
	clue, kept := sieve.answer(sieve.all(), s.Left, guess)
	s.Clues = append(s.Clues, clue)
	s.keep(sieve.list(kept))
}

// EvenestCut is the guess whose largest group of marks is smallest. A last guess has
// to be a mark, so then it is one.
func (s *State) EvenestCut() int {
	guesses := everyGuess()
	if s.Left == 1 && s.isPuzzle() {
		guesses = s.marks.List()
	}
	sieve := s.sieve()
	return sieve.evenest(sieve.all(), guesses)
}
