package graph

import (
	"errors"
	"fmt"
	"slices"
)

// The size of a cave's grid.
const Rows, Columns = 3, 5

const minChambers = 2

// Cell is a chamber's place on the grid, counted from 0 at the top left.
type Cell struct{ Row, Column int }

func (c Cell) onGrid() bool {
	return 0 <= c.Row && c.Row < Rows && 0 <= c.Column && c.Column < Columns
}

func (c Cell) touches(other Cell) bool {
	down, across := c.Row-other.Row, c.Column-other.Column
	return down*down+across*across == 1
}

// Cave is a connected graph whose nodes are chambers on a grid. A tunnel can only join
// two chambers that lie side by side.
type Cave struct {
	Graph
	Cells [MaxNodes]Cell
}

// Check says why the cave is not valid, or returns nil.
func (c *Cave) Check() error {
	if err := checkCount(c.Count); err != nil {
		return err
	}
	for chamber := range c.Count {
		if err := c.checkChamber(chamber); err != nil {
			return err
		}
	}
	if c.Component(c.Nodes(), 0) != c.Nodes() {
		return errors.New("the tunnels do not join all the chambers")
	}
	return nil
}

func checkCount(count int) error {
	if count < minChambers || count > MaxNodes {
		return fmt.Errorf("a cave has %d to %d chambers, not %d", minChambers, MaxNodes, count)
	}
	return nil
}

func (c *Cave) checkChamber(chamber int) error {
	cell := c.Cells[chamber]
	if !cell.onGrid() {
		return fmt.Errorf("chamber %d lies outside the %d rows and %d columns", chamber, Rows, Columns)
	}
	if other := slices.Index(c.Cells[:chamber], cell); other >= 0 {
		return fmt.Errorf("chambers %d and %d lie in the same cell", other, chamber)
	}
	for other := range c.Tunnels[chamber].All() {
		switch {
		case other >= c.Count:
			return errNoSuchNeighbour(chamber, other)
		case !cell.touches(c.Cells[other]):
			return fmt.Errorf("a tunnel joins chambers %d and %d, which do not lie side by side", chamber, other)
		case !c.Tunnels[other].Has(chamber):
			return fmt.Errorf("the tunnel from chamber %d to chamber %d does not lead back", chamber, other)
		}
	}
	return nil
}

func errNoSuchNeighbour(chamber, other int) error {
	return fmt.Errorf("a tunnel leads from chamber %d to chamber %d, and there is none", chamber, other)
}

// CaveJSON is a cave's stored form, with an entry for each chamber in each list.
// Embed it to put a game's own fields beside these.
type CaveJSON struct {
	Neighbours [][]int `json:"neighbours"`
	// Cells has a row and a column for each chamber.
	Cells [][]int `json:"cells"`
}

// JSON returns the cave's stored form.
func (c Cave) JSON() (stored CaveJSON) {
	for chamber, cell := range c.Cells[:c.Count] {
		stored.Neighbours = append(stored.Neighbours, c.Tunnels[chamber].List())
		stored.Cells = append(stored.Cells, []int{cell.Row, cell.Column})
	}
	return stored
}

// Parse returns the cave, or says why the lists do not describe a valid one.
func (stored CaveJSON) Parse() (cave Cave, err error) {
	cave.Count = len(stored.Cells)
	if err := checkCount(cave.Count); err != nil {
		return Cave{}, err
	}
	if len(stored.Neighbours) != cave.Count {
		return Cave{}, fmt.Errorf("%d chambers have %d lists of neighbours", cave.Count, len(stored.Neighbours))
	}
	for chamber, cell := range stored.Cells {
		if len(cell) != 2 {
			return Cave{}, fmt.Errorf("a cell is a row and a column, not %v", cell)
		}
		cave.Cells[chamber] = Cell{Row: cell[0], Column: cell[1]}
		for _, other := range stored.Neighbours[chamber] {
			if !cave.Nodes().Has(other) {
				return Cave{}, errNoSuchNeighbour(chamber, other)
			}
			cave.Tunnels[chamber] |= Only(other)
		}
	}
	return cave, cave.Check()
}
