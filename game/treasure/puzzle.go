package treasure

import (
	"errors"
	"fmt"

	"arcade/game"
)

// PuzzleRules tells the puzzles to a new player.
const PuzzleRules = `You are Leroy the lynx. Take a full chest that has a full chest beside it.
Leora then takes one beside yours. There is no coin: she chooses, and well.
When you stop, or no pick is legal, Leora gets every chest that is left.
Finish ahead of her to solve the puzzle. There is always a way.`

// A puzzle's chests hold round values, so that the work is seeing and not adding.
const (
	roundValue     = 10
	mostRoundValue = 90
	mostHeadStart  = Chests * mostRoundValue
)

// Puzzle is a deal on which Leora chooses her chests. Leroy and Leora are the
// scores at the start. A gap is a chest of 0, as is all of Board past Count.
type Puzzle struct {
	Level int    `json:"level"`
	Seed  uint64 `json:"seed"`
	Layout
	Board Board `json:"board"`
	Leroy int   `json:"leroy"`
	Leora int   `json:"leora"`
}

// Check says why the puzzle cannot be played, if it cannot.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	if err := p.check(); err != nil {
		return err
	}
	for chest, value := range p.Board {
		if !isRound(value, mostRoundValue) {
			return fmt.Errorf("a puzzle's chest holds 0 to %d in tens, not %d", mostRoundValue, value)
		}
		if value != 0 && !p.has(chest) {
			return fmt.Errorf("there are %d chests, but chest %d holds %d", p.Count, chest, value)
		}
	}
	for _, score := range []int{p.Leroy, p.Leora} {
		if !isRound(score, mostHeadStart) {
			return fmt.Errorf("a starting score is 0 to %d in tens, not %d", mostHeadStart, score)
		}
	}
	state := p.Begin()
	if state.Outcome() != game.Playing {
		return errors.New("the puzzle has no legal pick")
	}
	if !state.duel().sure(state.spot()) {
		return errors.New("the puzzle cannot be won")
	}
	return nil
}

func isRound(value, most int) bool { return 0 <= value && value <= most && value%roundValue == 0 }

// Target is the least that Leroy must finish with.
func (p Puzzle) Target() int { return Position{p.Board, p.Leroy, p.Leora}.target() }

// target is just over half of all that is in the scores and the chests.
func (p Position) target() int {
	half := (p.Leroy + p.Leora + p.Left()) / 2
	return (half/roundValue + 1) * roundValue
}

// Begin sets up the puzzle.
func (p Puzzle) Begin() *State {
	state := &State{Position: Position{p.Board, p.Leroy, p.Leora}, Layout: p.Layout, leoraChooses: true}
	state.settle()
	return state
}

// After returns the position after some legal moves.
func (p Puzzle) After(moves []int) *State { return game.Replay(p.Begin(), moves) }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }
