package graph

import (
	"math/rand/v2"
	"slices"
)

var steps = [...]Cell{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}}

// Dig returns a random cave whose chambers are numbered in reading order.
//
// It starts from one cell, and tunnels from a random chamber into the rock beside it
// until there are enough chambers. That makes a tree. Then it breaks through each wall
// that is left between two chambers, with a chance of loopPercent in 100.
//
// The order in which it draws random numbers decides what seeds deal, and must not change.
func Dig(chance *rand.Rand, count, loopPercent int) Cave {
	var cave Cave
	cave.add(Cell{Row: chance.IntN(Rows), Column: chance.IntN(Columns)})
	for cave.Count < min(count, MaxNodes) {
		from := chance.IntN(cave.Count)
		step := steps[chance.IntN(len(steps))]
		cell := Cell{cave.Cells[from].Row + step.Row, cave.Cells[from].Column + step.Column}
		if _, dug := cave.ChamberAt(cell); cell.onGrid() && !dug {
			cave.Join(from, cave.add(cell))
		}
	}
	for chamber := range cave.Count {
		for other := range chamber {
			wall := cave.Cells[chamber].touches(cave.Cells[other]) && !cave.Tunnels[chamber].Has(other)
			if wall && chance.IntN(100) < loopPercent {
				cave.Join(chamber, other)
			}
		}
	}
	return cave.normalized()
}

func (c *Cave) add(cell Cell) (chamber int) {
	c.Cells[c.Count] = cell
	c.Count++
	return c.Count - 1
}

// ChamberAt returns the chamber in a cell of the grid, if there is one.
func (c *Cave) ChamberAt(cell Cell) (chamber int, found bool) {
	chamber = slices.Index(c.Cells[:c.Count], cell)
	return chamber, chamber >= 0
}

// normalized returns the same cave, moved to the top left and numbered in reading order.
func (c *Cave) normalized() (result Cave) {
	top, left := Rows, Columns
	for _, cell := range c.Cells[:c.Count] {
		top, left = min(top, cell.Row), min(left, cell.Column)
	}
	var number [MaxNodes]int
	for row := top; row < Rows; row++ {
		for column := left; column < Columns; column++ {
			if chamber, dug := c.ChamberAt(Cell{row, column}); dug {
				number[chamber] = result.add(Cell{row - top, column - left})
			}
		}
	}
	for chamber := range c.Count {
		for other := range c.Tunnels[chamber].All() {
			result.Join(number[chamber], number[other])
		}
	}
	return result
}
