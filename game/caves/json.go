package caves

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Lists is a cave as JSON has it, with an entry for each chest in each list.
// Embed it to put other fields beside these: an embedded Cave would hide them.
type Lists struct {
	Chests     []int   `json:"chests"`
	Neighbours [][]int `json:"neighbours"`
	// Cells has a row and a column for each chamber.
	Cells [][]int `json:"cells"`
}

// Lists writes out a cave that passes its Check.
func (c Cave) Lists() (lists Lists) {
	for chest := range c.Count {
		lists.Chests = append(lists.Chests, c.Values[chest])
		lists.Neighbours = append(lists.Neighbours, slices.Collect(c.Tunnels[chest].All()))
		lists.Cells = append(lists.Cells, []int{c.Cells[chest].Row, c.Cells[chest].Column})
	}
	return lists
}

// MarshalJSON writes the cave's Lists.
func (c Cave) MarshalJSON() ([]byte, error) { return json.Marshal(c.Lists()) }

// UnmarshalJSON reads Lists, and refuses those that are no cave.
func (c *Cave) UnmarshalJSON(data []byte) error {
	var lists Lists
	if err := json.Unmarshal(data, &lists); err != nil {
		return err
	}
	cave, err := lists.cave()
	if err != nil {
		return err
	}
	*c = cave
	return nil
}

func (l Lists) cave() (Cave, error) {
	cave := Cave{Count: len(l.Chests)}
	if err := checkCount(cave.Count); err != nil {
		return Cave{}, err
	}
	if len(l.Neighbours) != cave.Count || len(l.Cells) != cave.Count {
		return Cave{}, fmt.Errorf("%d chests have %d lists of neighbours and %d cells",
			cave.Count, len(l.Neighbours), len(l.Cells))
	}
	copy(cave.Values[:], l.Chests)
	for chest, cell := range l.Cells {
		if len(cell) != 2 {
			return Cave{}, fmt.Errorf("a cell is a row and a column, not %v", cell)
		}
		cave.Cells[chest] = Cell{Row: cell[0], Column: cell[1]}
		for _, other := range l.Neighbours[chest] {
			if !cave.Chests().Has(other) {
				return Cave{}, errNoSuchNeighbour(chest, other)
			}
			cave.Tunnels[chest] |= Only(other)
		}
	}
	return cave, cave.Check()
}
