package hotcold

import (
	"fmt"

	"arcade/game"
)

// PuzzleTurn is one guess of a puzzle as the coach sees it.
type PuzzleTurn struct {
	// Before is the marks that were possible, and Left the guesses, this one included.
	Before Marks
	Left   int
	Clue   Clue
	// SureBefore and SureAfter tell whether the puzzle could still be won.
	SureBefore, SureAfter bool
	// Trap tells that there was a win, but not with a middle mark.
	Trap bool
	// Tangled is set for the losing guess: the marks that it left, which the
	// remaining guesses cannot tell apart.
	Tangled []int
}

// Losing reports whether this is the guess that lost the puzzle.
func (t PuzzleTurn) Losing() bool { return t.SureBefore && !t.SureAfter }

// Review judges each guess of a try.
func (p Puzzle) Review(moves []int) []PuzzleTurn {
	s := newSieve(p.Marks.List(), p.Guesses)
	possible := s.all()
	turns := make([]PuzzleTurn, len(moves))
	for i, guess := range moves {
		left := p.Guesses - i
		clue, kept := s.answer(possible, left, guess)

		turn := PuzzleTurn{Before: marksOf(s.list(possible)), Left: left, Clue: clue}
		turn.SureBefore = s.sure(possible, left)
		turn.SureAfter = s.keepsSure(possible, left, guess)
		turn.Trap = turn.SureBefore && s.trapped(possible, left)
		if turn.Losing() {
			turn.Tangled = s.list(kept)
		}
		turns[i] = turn
		possible = kept
	}
	return turns
}

// LosingMove names the guess that lost a puzzle, or the key guess of a win. It
// never says what a loser should have guessed.
func LosingMove(turns []PuzzleTurn) string {
	if len(turns) == 0 {
		return "No guess has been made."
	}
	for _, turn := range turns {
		if turn.Losing() {
			return fmt.Sprintf("Guessing %d lost it: %s.", turn.Clue.Guess, turn.harm())
		}
	}
	if !turns[0].SureBefore {
		return "There was no way to win this one."
	}
	for _, turn := range turns {
		if turn.Trap {
			return fmt.Sprintf("Guessing %d was the key: it wins, and the middle mark loses.", turn.Clue.Guess)
		}
	}
	return fmt.Sprintf("Guessing %d set it up: after that, no answer could stop you.", turns[0].Clue.Guess)
}

// harm says what was wrong with the losing guess.
func (t PuzzleTurn) harm() string {
	const mostListed = 4
	count := len(t.Tangled)
	if t.Left == 1 {
		return "your last guess had to be the one mark left"
	}
	rest := guessCount(t.Left - 1)
	if count <= mostListed {
		return fmt.Sprintf("%s cannot tell %s apart", rest, inWords(t.Tangled))
	}
	return fmt.Sprintf("%s cannot tell the %d marks %d to %d apart", rest, count, t.Tangled[0], t.Tangled[count-1])
}

// Result sums up a finished try. Its score is the number of guesses.
// Those made after the win was gone are not rated.
func (p Puzzle) Result(moves []int) game.Result {
	end := p.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: len(moves)}
	for _, turn := range p.Review(moves) {
		if turn.SureBefore {
			result.Rated++
		}
		if turn.SureAfter {
			result.Best++
		}
	}
	return result
}
