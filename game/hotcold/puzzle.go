package hotcold

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/coach"
)

const minPuzzleGuesses, maxPuzzleGuesses, minMarks = 2, 4, 2

// Puzzle is a deal of the ladder. It has no fixed secret: each answer is the true one
// that suits the player least.
type Puzzle interface {
	game.Deal
	// Idea says in one line what the puzzle is about.
	Idea() string
	start() *search
}

// terrain is what differs between the kinds of puzzle, besides the tables of their space.
type terrain interface {
	// obviousGuesses is what a player who does not look ahead would try.
	obviousGuesses(s *space, n node) []int
	// hint returns the two steps of the hint for a guess that keeps the win.
	hint(s *solver, n node, guess int) (notice, why string)
	// lost explains the guess that lost a try, and won names the key guess of a win.
	lost(s *solver, n node, guess int) string
	won(guess int, isTrap bool) string
	// reason explains a winning guess, and compare does so beside one that loses.
	reason(s *solver, n node, winning int) string
	compare(s *solver, n node, winning, losing int) string
}

// search is a puzzle being played. It implements coach.Advisor and coach.Judge.
type search struct {
	space *space
	node  node
	// answer is that of the last guess, unless it was found.
	answer int
	found  bool
}

// Apply makes a guess that is known to be legal.
func (s *search) Apply(guess int) error {
	answer, next := s.space.solver().worstAnswer(s.node, guess)
	if s.found = next.marks == 0; s.found {
		next.marks = s.node.marks
	}
	s.answer, s.node = answer, next
	return nil
}

func (s *search) Outcome() game.Outcome { return outcome(s.found, s.node.left) }

func (s *search) Winnable() bool { return s.found || s.space.solver().winnable(s.node) }

func (s *search) ObviousMoveLoses() bool { return s.space.solver().obviousGuessesLose(s.node) }

func (s *search) Advice() coach.Advice {
	solver := s.space.solver()
	advice := coach.Advice{Move: solver.bestGuess(s.node), Winnable: solver.winnable(s.node)}
	advice.Notice = "No win is left from here. Take a guess back, or try again."
	if advice.Winnable {
		advice.Notice, advice.Why = s.space.terrain.hint(solver, s.node, advice.Move)
	}
	return advice
}

func (s *search) marks() []int { return s.space.places(s.node.marks) }

// secret returns a mark that fits every answer.
func (s *search) secret() int { return s.marks()[s.node.marks.size()/2] }

// checkPuzzle makes the checks that all puzzles share. It builds the puzzle's space only if they are in range.
func checkPuzzle(p Puzzle, marks, guesses int) error {
	if err := game.CheckLevel(p.Origin().Level); err != nil {
		return err
	}
	switch {
	case guesses < minPuzzleGuesses || guesses > maxPuzzleGuesses:
		return fmt.Errorf("a puzzle has %d to %d guesses, not %d", minPuzzleGuesses, maxPuzzleGuesses, guesses)
	case marks < minMarks:
		return fmt.Errorf("a puzzle has at least %d marks, not %d", minMarks, marks)
	case marks > maxMarks || !p.start().Winnable():
		return fmt.Errorf("the puzzle cannot be won in %d guesses", guesses)
	}
	return nil
}

// Review judges each guess of a try.
func Review(p Puzzle, moves []int) coach.Turns { return coach.Review(p.start(), moves) }

// result sums up a finished try. Its score is the number of guesses.
func result(p Puzzle, moves []int) game.Result {
	end := p.start()
	turns := coach.Review(end, moves)
	return turns.Result(end.Outcome(), len(moves))
}

// Summary names the guess that lost a finished try, or the key guess of a win. It never
// says what a loser should have guessed.
func Summary(p Puzzle, moves []int) string {
	turns, start := Review(p, moves), p.start()
	if i, lost := turns.FirstLosing(); lost {
		return start.space.terrain.lost(start.space.solver(), game.Replay(start, moves[:i]).node, moves[i])
	}
	key, isTrap := turns.Key()
	return start.space.terrain.won(moves[key], isTrap)
}

// Answer returns the winning line nearest to a try, which need not be finished.
func Answer(p Puzzle, try []int) coach.Answer {
	answer, start := coach.NewAnswer(p.start(), Review(p, try)), p.start()
	solver := start.space.solver()
	if i := answer.Shared; i < len(try) {
		answer.Reason = solver.terrain.compare(solver, game.Replay(start, try[:i]).node, answer.Moves[i], try[i])
		return answer
	}
	key, _ := Review(p, answer.Moves).Key()
	answer.Reason = solver.terrain.reason(solver, game.Replay(start, answer.Moves[:key]).node, answer.Moves[key])
	return answer
}

// inWords writes one or more numbers as "1, 2 and 3".
func inWords(numbers []int) string {
	var words []string
	for _, number := range numbers {
		words = append(words, strconv.Itoa(number))
	}
	return joinWords(words)
}

func joinWords(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
