package quest

import (
	"fmt"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/tracker"
)

// PuzzleRules explains the puzzles to a new player.
const PuzzleRules = `Collect one charm of each letter of the word, and finish with at least the goal's health. Every step costs 1. A charm adds its effect, helpful or cursed, when you step on it, unless you hold its letter already.
Walls and water block the way. A step into a thicket costs 2. A step into a gate takes you to its twin.
Nothing is hidden or left to chance, and every puzzle can be won.`

// PuzzleRivalRules explains a puzzle's rivals.
const PuzzleRivalRules = `After each of your steps, each rival takes one step along its route, and picks up any charm there. Each time a rival lands on you, the effects of its charms are added to your health, except for letters that you hold.`

// Puzzle is one deal of a level. It holds its whole map, so a stored puzzle loads without
// dealing or searching.
type Puzzle struct {
	Level int    `json:"level"`
	Seed  uint64 `json:"seed"`
	Word  string `json:"word"`
	// Goal is the least health that wins, and Best the most that a route can give.
	Goal int `json:"goal"`
	Best int `json:"best"`
	// Solution is a route that ends with Best, as grid.FormatWalk writes it.
	Solution string `json:"solution"`

	board.Layout
}

// Check says why the puzzle cannot be played, if it cannot. It plays the
// solution, but does not search for a better one.
func (p Puzzle) Check() error {
	if err := game.CheckLevel(p.Level); err != nil {
		return err
	}
	b, err := board.Parse(p.Word, p.Layout)
	if err != nil {
		return err
	}
	if p.Goal < 1 || p.Goal > p.Best {
		return fmt.Errorf("the goal must be from 1 to the best health, %d, not %d", p.Best, p.Goal)
	}
	state := beginPuzzle(b, p.Goal)
	for i, step := range grid.ParseWalk(p.Solution) {
		if state.Outcome() != game.Playing {
			return fmt.Errorf("the solution goes on after the puzzle ends at step %d", i)
		}
		if step == grid.NoDirection {
			return fmt.Errorf("step %d of the solution is none of u, d, l and r", i+1)
		}
		if err := state.Walk(step); err != nil {
			return fmt.Errorf("step %d of the solution: %w", i+1, err)
		}
	}
	if state.Outcome() != game.Won || state.Health() != p.Best {
		return fmt.Errorf("the solution does not finish the word with the best health, %d", p.Best)
	}
	return nil
}

// Begin lays out the map. A puzzle whose map fails its Check begins as lost.
func (p Puzzle) Begin() *State {
	b, err := board.Parse(p.Word, p.Layout)
	if err != nil {
		empty := &board.Board{Terrain: board.NewTerrain(3, 3), Start: board.CellXY(1, 1)}
		empty.Update()
		return beginPuzzle(empty, tracker.StartHealth+1)
	}
	return beginPuzzle(b, p.Goal)
}

// After returns the position after some legal moves.
func (p Puzzle) After(moves []int) *State { return game.Replay(p.Begin(), moves) }

// NewState implements game.Deal.
func (p Puzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p Puzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }

// Result sums up a finished puzzle. Its score is the health left. Only a loss has a text,
// because game.Match describes a win.
func (p Puzzle) Result(moves []int) game.Result {
	state := p.After(moves)
	result := game.Result{Outcome: state.Outcome(), Score: state.Health()}
	letters := fmt.Sprintf("%d of %d letters", state.Hero().Held.Len(), len(state.Word()))
	switch {
	case state.Hero().Fallen():
		result.Text = "fell with " + letters
	case result.Outcome == game.Lost:
		result.Text = fmt.Sprintf("finished %d short of the goal", p.Goal-result.Score)
	}
	return result
}
