package hotcold

import (
	"fmt"
	"slices"

	"arcade/game"
)

// Answer is a way to win a puzzle, which keeps to a try for as long as that could still win.
type Answer struct {
	Guesses []int
	// Shared counts the first guesses that are the try's own.
	Shared int
	// Reason is a sentence on the guess that matters most.
	Reason string
}

// Answer finds the answer that is nearest to a try, finished or not.
func (p Puzzle) Answer(moves []int) Answer {
	tried := p.Review(moves)
	answer := Answer{Shared: len(tried)}
	lost := slices.IndexFunc(tried, PuzzleTurn.Losing)
	if lost >= 0 {
		answer.Shared = lost
	}
	answer.Guesses = slices.Clone(moves[:answer.Shared])
	for state := p.After(answer.Guesses); state.Outcome() == game.Playing; {
		guess := state.Advice().Guess
		_ = state.Apply(guess) // advice is always a legal guess
		answer.Guesses = append(answer.Guesses, guess)
	}

	turns := p.Review(answer.Guesses)
	switch {
	case lost >= 0 && tried[lost].Left == 1:
		answer.Reason = fmt.Sprintf("The last guess had to be %d, the one mark left.", answer.Guesses[lost])
	case lost >= 0:
		answer.Reason = fmt.Sprintf("After %d, %s; %s.", moves[lost], tried[lost].harm(), turns[lost].merit())
	default:
		key := max(0, slices.IndexFunc(turns, func(turn PuzzleTurn) bool { return turn.Trap }))
		answer.Reason = fmt.Sprintf("Guessing %s.", turns[key].merit())
	}
	return answer
}

// merit says what is good about a guess that keeps the win.
func (t PuzzleTurn) merit() string {
	guess := t.Clue.Guess
	var sizes []int
	for _, group := range t.Before.Split(guess) {
		if len(group) > 0 {
			sizes = append(sizes, len(group))
		}
	}
	switch {
	case len(sizes) == 0:
		return fmt.Sprintf("%d names the one mark left", guess)
	case slices.Max(sizes) == 1:
		return fmt.Sprintf("%d leaves each mark alone in its group", guess)
	case len(sizes) == 1:
		return fmt.Sprintf("%d leaves %d marks that %s can sort out", guess, sizes[0], guessCount(t.Left-1))
	}
	return fmt.Sprintf("%d leaves groups of %s, none too hard", guess, inWords(sizes))
}
