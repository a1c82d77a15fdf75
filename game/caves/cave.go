// Package caves is the chest game in a cave whose shape is new in every deal. Chests lie
// in chambers, and two chests are neighbours if a tunnel joins them.
package caves

import (
	"fmt"
	"math/rand/v2"

	"arcade/game/chestgame"
	"arcade/game/graph"
)

// The limits of a cave.
const (
	MostChests    = chestgame.MaxChests
	Rows, Columns = graph.Rows, graph.Columns

	minChests = 2
	maxValue  = 99
)

// Cave is a cave with a chest in each chamber.
type Cave struct {
	chestgame.Board
	Cells [graph.MaxNodes]graph.Cell
}

func emptyCave(shape graph.Cave) Cave {
	return Cave{Board: chestgame.Board{Graph: shape.Graph}, Cells: shape.Cells}
}

// Dig returns a random cave of 2 to MostChests chambers. The caller fills in the Values.
func Dig(chance *rand.Rand, count int) Cave {
	const loopPercent = 35 // gives most caves a loop or two
	return emptyCave(graph.Dig(chance, min(count, MostChests), loopPercent))
}

// Shape returns the cave without its chests.
func (c *Cave) Shape() graph.Cave { return graph.Cave{Graph: c.Graph, Cells: c.Cells} }

// Check says why the cave is not valid, or returns nil.
func (c *Cave) Check() error {
	if err := checkCount(c.Count); err != nil {
		return err
	}
	for _, value := range c.Values[:c.Count] {
		if value == 0 || value < -maxValue || value > maxValue {
			return fmt.Errorf("a chest holds 1 to %d, or as much below 0 if cursed, not %d", maxValue, value)
		}
	}
	shape := c.Shape()
	return shape.Check()
}

func checkCount(count int) error {
	if count < minChests || count > MostChests {
		return fmt.Errorf("a cave has %d to %d chests, not %d", minChests, MostChests, count)
	}
	return nil
}
