package gametest

import (
	"errors"

	"arcade/game"
)

// Deal is a game.Deal that begins a state of its own type.
type Deal[S game.State] interface {
	game.Deal
	Begin() S
}

// Try is a deal and some moves in a game's own types, with none of a match's rules.
type Try[D Deal[S], S game.State] struct {
	Deal  D
	Moves []int
	State S
}

// Begin starts a try.
func Begin[D Deal[S], S game.State](deal D) *Try[D, S] {
	return &Try[D, S]{Deal: deal, State: deal.Begin()}
}

// Resume checks a deal, and plays some moves on it.
func Resume[D Deal[S], S game.State](deal D, moves []int) (*Try[D, S], error) {
	try, err := Begin(deal), deal.Check()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = try.Move(moves[i])
	}
	return try, err
}

// Move makes a move, or says why not.
func (t *Try[D, S]) Move(move int) error {
	if t.Over() {
		return errors.New("the game is over")
	}
	err := t.State.Apply(move)
	if err == nil {
		t.Moves = append(t.Moves, move)
	}
	return err
}

// Over reports whether the try has ended.
func (t *Try[D, S]) Over() bool { return t.State.Outcome() != game.Playing }

// At returns the position after the first n moves.
func (t *Try[D, S]) At(n int) S { return game.Replay(t.Deal.Begin(), t.Moves[:n]) }

// Result sums up the try.
func (t *Try[D, S]) Result() game.Result { return t.Deal.Result(t.Moves) }
