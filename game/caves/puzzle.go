package caves

import (
	"errors"
	"fmt"

	"arcade/game"
)

// Rules tells the puzzles to a new player.
const Rules = `You are Leroy the lynx. Take a chest that a tunnel joins to another full one.
Leora must then take one of those neighbours, and she chooses well.
She also gets every chest that is cut off, and all that is left when you stop.
A cursed chest counts against whoever gets it.
Finish ahead of her to solve the puzzle. There is always a way.`

// A puzzle's chests hold round values, so that the work is seeing and not adding.
const (
	mostPuzzleChests = 10
	roundValue       = 10
	mostRoundValue   = 90
	mostHeadStart    = 2 * mostPuzzleChests * mostRoundValue
)

// Puzzle is a cave, and the scores that Leroy and Leora start with.
type Puzzle struct {
	Level int    `json:"level"`
	Seed  uint64 `json:"seed"`
	Cave  Cave   `json:"cave"`
	Leroy int    `json:"leroy"`
	Leora int    `json:"leora"`
}

// Target is the least that Leroy must finish with. Leora gets all that he does not,
// so it is just over half of what there is.
func (p Puzzle) Target() int { return (p.total()/2/roundValue + 1) * roundValue }

func (p Puzzle) total() int { return p.Leroy + p.Leora + p.Cave.Sum(p.Cave.Chests()) }

// Check says why the puzzle cannot be played, if it cannot.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	if err := p.Cave.Check(); err != nil {
		return err
	}
	if p.Cave.Count > mostPuzzleChests {
		return fmt.Errorf("a puzzle has at most %d chests, not %d", mostPuzzleChests, p.Cave.Count)
	}
	for _, value := range p.Cave.Values {
		if value%roundValue != 0 {
			return fmt.Errorf("a puzzle's chests hold tens, not %d", value)
		}
	}
	for _, score := range []int{p.Leroy, p.Leora} {
		if score < 0 || score > mostHeadStart || score%roundValue != 0 {
			return fmt.Errorf("a starting score is 0 to %d in tens, not %d", mostHeadStart, score)
		}
	}
	if p.total() <= 0 {
		return errors.New("the curses outweigh the treasure")
	}
	if state := p.Begin(); !state.solver().sure(state.spot()) {
		return errors.New("the puzzle cannot be won")
	}
	return nil
}

// Begin sets up the puzzle.
func (p Puzzle) Begin() *State {
	return &State{Cave: p.Cave, Full: p.Cave.Chests(), Leroy: p.Leroy, Leora: p.Leora, target: p.Target()}
}

// After returns the position after some legal moves.
func (p Puzzle) After(moves []int) *State { return game.Replay(p.Begin(), moves) }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }
