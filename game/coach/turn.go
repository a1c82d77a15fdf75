package coach

import (
	"slices"

	"arcade/game"
)

// Turn is one move of a try, judged by a solver.
type Turn struct {
	Move                          int
	WinnableBefore, WinnableAfter bool
	// Trap means that the puzzle could be won, but not by the most obvious move.
	Trap bool
}

// Losing reports whether the move threw away a win.
func (t Turn) Losing() bool { return t.WinnableBefore && !t.WinnableAfter }

// Turns is the judged moves of a try, in order.
type Turns []Turn

// Judge is a puzzle's state that a solver can evaluate.
type Judge interface {
	game.State
	// Winnable reports whether best play wins from here. It is true of a puzzle that is won.
	Winnable() bool
	// ObviousMoveLoses is asked only about a winnable position that is still being played.
	ObviousMoveLoses() bool
}

// Review plays legal moves on a start position, and judges each.
func Review(state Judge, moves []int) Turns {
	turns := make(Turns, len(moves))
	winnable := state.Winnable()
	for i, move := range moves {
		turns[i] = Turn{Move: move, WinnableBefore: winnable, Trap: winnable && state.ObviousMoveLoses()}
		_ = state.Apply(move) // a match has accepted it
		winnable = state.Winnable()
		turns[i].WinnableAfter = winnable
	}
	return turns
}

// FirstLosing returns the index of the move that lost the puzzle, if one did.
func (turns Turns) FirstLosing() (index int, found bool) {
	index = slices.IndexFunc(turns, Turn.Losing)
	return index, index >= 0
}

// Key returns the index of the first trap. If there is none, it returns 0 and false.
func (turns Turns) Key() (index int, isTrap bool) {
	index = slices.IndexFunc(turns, func(turn Turn) bool { return turn.Trap })
	return max(0, index), index >= 0
}

// Result sums up a finished try. A tie does not solve a puzzle, and moves made after
// the win was gone are not rated.
func (turns Turns) Result(outcome game.Outcome, score int) game.Result {
	result := game.Result{Outcome: outcome, Score: score}
	if outcome == game.Tied {
		result.Outcome = game.Lost
	}
	for _, turn := range turns {
		if turn.WinnableBefore {
			result.Judged++
		}
		if turn.WinnableAfter {
			result.Best++
		}
	}
	return result
}
