// Package game holds what every game shares. A game is a Deal plus a list of moves:
// undo, retry, resume and review all replay part of that list. Match is a game being
// played, and is the only thing that changes or saves one.
package game

// Deal is a start position, with everything that chance will decide. Its JSON is
// what gets stored, so the JSON of a released game must stay readable.
type Deal interface {
	// Check says why the deal cannot be played, or returns nil.
	Check() error
	// NewState returns the position before the first move.
	NewState() State
	// Origin returns the seed and, for a puzzle, the level that it was dealt from.
	Origin() Origin
	// Result sums up the game that ends with these moves.
	Result(moves []int) Result
}

// Origin is what a deal was made from. Level is 0 except in a puzzle.
type Origin struct {
	Seed  uint64
	Level int
}

// State is a position. Every game numbers its moves in its own way.
type State interface {
	// Apply makes a move, or returns an error fit to show and changes nothing.
	Apply(move int) error
	Outcome() Outcome
}

// Opponent is implemented by a State in which the computer's moves are stored like the
// player's. A Match plays them as soon as they are due.
type Opponent interface {
	// Reply returns the computer's move, if it is the computer's turn.
	Reply() (move int, due bool)
}

// Replay applies moves that are known to be legal, and returns the state.
func Replay[S State](state S, moves []int) S {
	for _, move := range moves {
		_ = state.Apply(move) // accepted once before, and states are deterministic
	}
	return state
}
