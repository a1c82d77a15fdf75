// Package coach holds what all puzzles share: the hint, the review of a try, the answer,
// and the dealer's fallback. It writes no sentences about a position; each game has its own.
package coach

import (
	"slices"

	"arcade/game"
)

// Advice is a hint in two steps: first Notice, then Move and Why.
type Advice struct {
	// Notice says what to look at, without naming the move.
	Notice string
	// Move is the best move. It is legal even when the puzzle can no longer be won.
	Move     int
	Why      string
	Winnable bool
}

// Advisor is a puzzle's state that can give a hint while the puzzle is being played.
type Advisor interface {
	game.State
	Advice() Advice
}

// PlayOut follows the advice until the puzzle is over, and returns the moves that it made.
func PlayOut(state Advisor) (moves []int) {
	for state.Outcome() == game.Playing {
		move := state.Advice().Move
		if state.Apply(move) != nil {
			break
		}
		moves = append(moves, move)
	}
	return moves
}

// Answer is a winning line that follows a try for as long as the try could still win.
type Answer struct {
	Moves []int
	// Shared is the number of leading moves that came from the try.
	Shared int
	// Reason explains the move that matters most. The game fills it in.
	Reason string
}

// NewAnswer plays a try's moves on a start position up to the one that lost, and then
// follows the advice. The try need not be finished.
func NewAnswer(start Advisor, try Turns) Answer {
	if i, lost := try.FirstLosing(); lost {
		try = try[:i]
	}
	var shared []int
	for _, turn := range try {
		shared = append(shared, turn.Move)
	}
	rest := PlayOut(game.Replay(start, shared))
	return Answer{Moves: slices.Concat(shared, rest), Shared: len(shared)}
}
