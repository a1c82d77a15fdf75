// Package game holds what every game shares. A game is a deal plus a list of
// moves; undo, retry, resume and review all replay a part of that list.
package game

import (
	"cmp"
	"errors"
	"fmt"
)

// State is a game in progress.
type State[M comparable] interface {
	// Apply makes a move, or says why not and changes nothing.
	Apply(M) error
	Outcome() Outcome
}

// Deal is a start position, with everything that chance will decide.
type Deal[S State[M], M comparable] interface {
	comparable
	// Check says why the deal cannot be played, if it cannot.
	Check() error
	Begin() S
}

// Play is one deal and the moves made on it.
type Play[D Deal[S, M], S State[M], M comparable] struct {
	Deal  D
	Moves []M
	State S

	// Assisted is set by a hint that was asked for or followed, or a move taken back.
	Assisted bool
	// Practice is set when play goes on after the deal's first finish.
	Practice bool

	// Level is that of a puzzle, and 0 for any other game.
	Level  int
	Effort Effort
	// Rules may be left empty, for a classic game or, with a Level, a ladder's puzzle.
	Rules Rules
}

var errOver = errors.New("the game is over")

// Begin starts a deal that passes its Check.
func Begin[D Deal[S, M], S State[M], M comparable](deal D) *Play[D, S, M] {
	return &Play[D, S, M]{Deal: deal, State: deal.Begin()}
}

// Resume rebuilds a play from a deal and moves that nobody has vouched for.
func Resume[D Deal[S, M], S State[M], M comparable](deal D, moves []M) (*Play[D, S, M], error) {
	if err := deal.Check(); err != nil {
		return nil, err
	}
	play := Begin(deal)
	play.Moves = make([]M, 0, len(moves))
	for i, move := range moves {
		if err := play.Move(move, false); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return play, nil
}

// Over reports whether the game has ended.
func (p *Play[D, S, M]) Over() bool { return p.State.Outcome() != Playing }

// Finished reports whether the play has reached an end that counts.
func (p *Play[D, S, M]) Finished() bool {
	rules := cmp.Or(p.Rules, UnratedRules(p.Level > 0, false))
	if p.State.Outcome() == Won || p.Over() && rules.LossCounts {
		return true
	}
	return p.Effort.GaveUp && !p.Practice
}

// Counts reports whether the play is still on its way to a result.
func (p *Play[D, S, M]) Counts() bool { return !p.Practice && !p.Finished() }

// Allows reports whether something of a price can be had now.
func (p *Play[D, S, M]) Allows(price Price) bool {
	if price == AfterFinish {
		return !p.Counts()
	}
	return price != Never
}

// Pay gives the play up, if that is the price, and reports whether it did. The
// result must then be stored before the play goes on.
func (p *Play[D, S, M]) Pay(price Price) (gaveUp bool) {
	if price != Forfeit || !p.Counts() {
		return false
	}
	p.Effort.GaveUp = true
	return true
}

// Move makes a move; hinted tells whether a hint was showing.
func (p *Play[D, S, M]) Move(move M, hinted bool) error {
	if p.Over() {
		return errOver
	}
	if err := p.State.Apply(move); err != nil {
		return err
	}
	p.Moves = append(p.Moves, move)
	p.Practice = p.Practice || p.Effort.GaveUp
	if hinted {
		p.SeeHint()
	}
	return nil
}

// SeeHint notes that the player has asked for a hint. Hiding it again changes nothing.
func (p *Play[D, S, M]) SeeHint() {
	p.Assisted = true
	p.Effort.Hinted = true
}

// At returns a separate state: the game as it stood after n moves.
func (p *Play[D, S, M]) At(n int) S {
	state := p.Deal.Begin()
	for _, move := range p.Moves[:n] {
		_ = state.Apply(move) // accepted once, and states are deterministic
	}
	return state
}

// Rewind keeps only the first n moves.
func (p *Play[D, S, M]) Rewind(n int) {
	if n < len(p.Moves) {
		p.windBack(n)
		p.Effort.Undone = true
	}
}

// Retry starts the deal over, as another try.
func (p *Play[D, S, M]) Retry() {
	if len(p.Moves) > 0 {
		p.windBack(0)
		p.Effort.Retries = min(p.Effort.Retries+1, MostRetries)
	}
}

func (p *Play[D, S, M]) windBack(n int) {
	p.Practice = p.Practice || p.Finished()
	p.Assisted = true
	p.State, p.Moves = p.At(n), p.Moves[:n]
}
