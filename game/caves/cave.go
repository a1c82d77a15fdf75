// Package caves is Treasure in a cave whose shape is new in every deal. Chests
// lie in chambers, and two are neighbours if a tunnel joins them. Leroy takes a
// chest, Leora takes one of its neighbours, and she gets all that is left over.
package caves

import (
	"errors"
	"fmt"
)

// The limits of a cave.
const (
	MostChests    = 12
	Rows, Columns = 3, 5

	fewestChests = 2
	mostValue    = 99
)

// Cell is a chamber's place on the grid, counted from 0 at the top left.
type Cell struct{ Row, Column int }

func (c Cell) onGrid() bool {
	return 0 <= c.Row && c.Row < Rows && 0 <= c.Column && c.Column < Columns
}

func (c Cell) touches(other Cell) bool {
	down, across := c.Row-other.Row, c.Column-other.Column
	return down*down+across*across == 1
}

// Cave is Count chambers with a chest in each. It does not change in play: a
// Set tells which chests are still full. The lists are zero past Count.
type Cave struct {
	Count int
	Cells [MostChests]Cell
	// Tunnels is the neighbours of each chest.
	Tunnels [MostChests]Set
	// Values is what each chest holds. A cursed chest holds less than 0.
	Values [MostChests]int
}

// Chests is the set of all the cave's chests.
func (c *Cave) Chests() Set { return Only(c.Count) - 1 }

// Sum is what some chests hold together.
func (c *Cave) Sum(chests Set) (total int) {
	for chest := range chests.All() {
		total += c.Values[chest]
	}
	return total
}

// Pickable is the full chests that have a full neighbour. The other full ones are stranded.
func (c *Cave) Pickable(full Set) Set { return full & c.around(full) }

// around is every neighbour of some chests.
func (c *Cave) around(chests Set) (neighbours Set) {
	for chest := range chests.All() {
		neighbours |= c.Tunnels[chest]
	}
	return neighbours
}

// piece is the full chests that can be reached from one through full chambers.
func (c *Cave) piece(full Set, chest int) Set {
	reached := Only(chest)
	for {
		further := reached | c.around(reached)&full
		if further == reached {
			return reached
		}
		reached = further
	}
}

// Refusal says why a chest may not be picked, or is nil if it may.
func (c *Cave) Refusal(full Set, chest int) error {
	switch {
	case !c.Chests().Has(chest):
		return fmt.Errorf("the chests are numbered 0 to %d", c.Count-1)
	case !full.Has(chest):
		return fmt.Errorf("chest %d is already empty", chest)
	case c.Tunnels[chest]&full == 0:
		return fmt.Errorf("chest %d has no full chest beside it", chest)
	}
	return nil
}

// Check says why this is no cave, if it is none.
func (c *Cave) Check() error {
	if err := checkCount(c.Count); err != nil {
		return err
	}
	for chest := range c.Count {
		if err := c.checkChamber(chest); err != nil {
			return err
		}
	}
	for chest := c.Count; chest < MostChests; chest++ {
		if c.Values[chest] != 0 || c.Tunnels[chest] != 0 || c.Cells[chest] != (Cell{}) {
			return fmt.Errorf("there are %d chests, so no chest %d", c.Count, chest)
		}
	}
	if c.piece(c.Chests(), 0) != c.Chests() {
		return errors.New("the tunnels do not join all the chambers")
	}
	return nil
}

func checkCount(count int) error {
	if count < fewestChests || count > MostChests {
		return fmt.Errorf("a cave has %d to %d chests, not %d", fewestChests, MostChests, count)
	}
	return nil
}

func (c *Cave) checkChamber(chest int) error {
	value, cell := c.Values[chest], c.Cells[chest]
	if value == 0 || value < -mostValue || value > mostValue {
		return fmt.Errorf("a chest holds 1 to %d, or as much below 0 if cursed, not %d", mostValue, value)
	}
	if !cell.onGrid() {
		return fmt.Errorf("chest %d lies outside the %d rows and %d columns", chest, Rows, Columns)
	}
	for other := range chest {
		if c.Cells[other] == cell {
			return fmt.Errorf("chests %d and %d lie in the same chamber", other, chest)
		}
	}
	for other := range c.Tunnels[chest].All() {
		switch {
		case other >= c.Count:
			return errNoSuchNeighbour(chest, other)
		case !cell.touches(c.Cells[other]):
			return fmt.Errorf("a tunnel joins chests %d and %d, which do not lie side by side", chest, other)
		case !c.Tunnels[other].Has(chest):
			return fmt.Errorf("the tunnel from chest %d to chest %d does not lead back", chest, other)
		}
	}
	return nil
}

func errNoSuchNeighbour(chest, other int) error {
	return fmt.Errorf("a tunnel leads from chest %d to chest %d, and there is none", chest, other)
}
