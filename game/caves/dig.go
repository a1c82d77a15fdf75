package caves

import "math/rand/v2"

// usualLoops is the loops of Dig, which give most caves a loop or two.
const usualLoops = 35

// Dig draws a random connected shape of 2 to MostChests chambers, numbered in
// reading order. The caller fills in the Values. What it draws from a source
// decides what seeds deal, and can never change.
func Dig(chance *rand.Rand, count int) Cave { return dig(chance, count, usualLoops) }

// dig starts from one cell, and tunnels from a random chamber into the rock
// beside it until there are enough chambers. That makes a shape without loops.
// Then each wall that is left between two chambers is broken through, with a
// chance of loops in 100.
func dig(chance *rand.Rand, count, loops int) Cave {
	var cave Cave
	cave.add(Cell{Row: chance.IntN(Rows), Column: chance.IntN(Columns)})
	for cave.Count < min(count, MostChests) {
		from := chance.IntN(cave.Count)
		step := steps[chance.IntN(len(steps))]
		cell := Cell{cave.Cells[from].Row + step.Row, cave.Cells[from].Column + step.Column}
		if _, dug := cave.at(cell); cell.onGrid() && !dug {
			cave.join(from, cave.add(cell))
		}
	}
	for chest := range cave.Count {
		for other := range chest {
			wall := cave.Cells[chest].touches(cave.Cells[other]) && !cave.Tunnels[chest].Has(other)
			if wall && chance.IntN(100) < loops {
				cave.join(chest, other)
			}
		}
	}
	return cave.tidied()
}

var steps = [...]Cell{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}}

func (c *Cave) add(cell Cell) (chest int) {
	c.Cells[c.Count] = cell
	c.Count++
	return c.Count - 1
}

func (c *Cave) join(chest, other int) {
	c.Tunnels[chest] |= Only(other)
	c.Tunnels[other] |= Only(chest)
}

func (c *Cave) at(cell Cell) (chest int, dug bool) {
	for chest := range c.Count {
		if c.Cells[chest] == cell {
			return chest, true
		}
	}
	return 0, false
}

// tidied is the same shape pushed to the top left, and numbered in reading order.
func (c *Cave) tidied() (tidy Cave) {
	top, left := Rows, Columns
	for _, cell := range c.Cells[:c.Count] {
		top, left = min(top, cell.Row), min(left, cell.Column)
	}
	var number [MostChests]int
	for row := top; row < Rows; row++ {
		for column := left; column < Columns; column++ {
			if chest, dug := c.at(Cell{row, column}); dug {
				number[chest] = tidy.add(Cell{row - top, column - left})
			}
		}
	}
	for chest := range c.Count {
		for other := range c.Tunnels[chest].All() {
			tidy.join(number[chest], number[other])
		}
	}
	return tidy
}
