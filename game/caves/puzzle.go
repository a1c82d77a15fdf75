package caves

import (
	"arcade/game"
	"arcade/game/chestgame"
)

// Rules explains the puzzles to a new player.
const Rules = `You are Leroy the lynx. Take a chest that a tunnel joins to another full one.
Leora must then take one of those neighbours, and she chooses well.
She also gets every chest that is cut off, and all that is left when you stop.
A cursed chest counts against whoever gets it.
Finish ahead of her to solve the puzzle. There is always a way.`

var variant = chestgame.Variant{RichestReply: true, AwardsCutOff: true, Wording: wording{}}

// Puzzle is a cave, and the scores that Leroy and Leora start with.
type Puzzle struct {
	Level int    `json:"level"`
	Seed  uint64 `json:"seed"`
	Cave  Cave   `json:"cave"`
	Leroy int    `json:"leroy"`
	Leora int    `json:"leora"`
}

// Setup implements chestgame.Deal.
func (p Puzzle) Setup() chestgame.Puzzle {
	return chestgame.Puzzle{Board: p.Cave.Board, Leroy: p.Leroy, Leora: p.Leora, Variant: variant}
}

// Check implements game.Deal.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	if err := p.Cave.Check(); err != nil {
		return err
	}
	return p.Setup().Check()
}

// Begin returns the position before the first move.
func (p Puzzle) Begin() *chestgame.State { return p.Setup().Begin() }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }

// Result implements game.Deal.
func (p Puzzle) Result(moves []int) game.Result { return p.Setup().Result(moves) }
