package treasure

import (
	"fmt"

	"arcade/game/chestgame"
	"arcade/game/graph"
)

// Shape is how the chests are arranged.
type Shape string

// The shapes. In a ring the last chest is beside the first. TwoRows numbers the
// top row first, and chests above and below each other are neighbours too.
const (
	Row     Shape = "row"
	Ring    Shape = "ring"
	TwoRows Shape = "two rows"
)

// Layout says which chests are neighbours. Count includes the empty ones.
type Layout struct {
	Shape Shape `json:"shape"`
	Count int   `json:"count"`
}

// ClassicRow is the layout of the classic game.
var ClassicRow = Layout{Row, Chests}

const minChests = 4

func (l Layout) check() error {
	if l.Shape != Row && l.Shape != Ring && l.Shape != TwoRows {
		return fmt.Errorf("the shape is %q, %q or %q, not %q", Row, Ring, TwoRows, l.Shape)
	}
	if l.Count < minChests || l.Count > Chests {
		return fmt.Errorf("a puzzle has %d to %d chests, not %d", minChests, Chests, l.Count)
	}
	if l.Shape == TwoRows && l.Count%2 != 0 {
		return fmt.Errorf("%d chests do not make two equal rows", l.Count)
	}
	return nil
}

// Beside lists a chest's neighbours, full or not. They come lowest first, except in a
// ring, where the one before comes first.
func (l Layout) Beside(chest int) []int {
	if l.Shape == Ring {
		return []int{(chest + l.Count - 1) % l.Count, (chest + 1) % l.Count}
	}
	return l.graph().Tunnels[chest].List()
}

func (l Layout) graph() graph.Graph {
	g, width := graph.Graph{Count: l.Count}, l.Count
	if l.Shape == TwoRows {
		width = l.Count / 2
	}
	for chest := range l.Count {
		if chest%width > 0 {
			g.Join(chest, chest-1)
		}
		if chest >= width {
			g.Join(chest, chest-width)
		}
	}
	if l.Shape == Ring {
		g.Join(0, l.Count-1)
	}
	return g
}

// with returns the layout filled with chests.
func (l Layout) with(values Board) chestgame.Board {
	board := chestgame.Board{Graph: l.graph()}
	copy(board.Values[:], values[:])
	return board
}
