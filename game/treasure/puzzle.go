package treasure

import (
	"fmt"

	"arcade/game"
	"arcade/game/chestgame"
)

// PuzzleRules explains the puzzles to a new player.
const PuzzleRules = `You are Leroy the lynx. Take a full chest that has a full chest beside it.
Leora then takes one beside yours. There is no coin: she chooses, and well.
When you stop, or no pick is legal, Leora gets every chest that is left.
Finish ahead of her to solve the puzzle. There is always a way.`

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

// Setup implements chestgame.Deal.
func (p Puzzle) Setup() chestgame.Puzzle {
	return chestgame.Puzzle{Board: p.with(p.Board), Leroy: p.Leroy, Leora: p.Leora, Variant: chestgame.Variant{Wording: wording{}}}
}

// Check implements game.Deal.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	if err := p.Layout.check(); err != nil {
		return err
	}
	for chest, value := range p.Board {
		if value < 0 {
			return fmt.Errorf("a chest holds 0 or more, not %d", value)
		}
		if value != 0 && chest >= p.Count {
			return fmt.Errorf("there are %d chests, but chest %d holds %d", p.Count, chest, value)
		}
	}
	return p.Setup().Check()
}

// Begin returns the position before the first move.
func (p Puzzle) Begin() *chestgame.State { return p.Setup().Begin() }

// Result implements game.Deal.
func (p Puzzle) Result(moves []int) game.Result { return p.Setup().Result(moves) }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }
