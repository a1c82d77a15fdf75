package caves

import (
	"encoding/json"
	"fmt"

	"arcade/game/graph"
)

// Lists is a cave's stored form. Embed it to put other fields beside these: an embedded
// Cave would hide them behind its MarshalJSON.
type Lists struct {
	Chests []int `json:"chests"`
	graph.CaveJSON
}

// Lists returns the stored form of a valid cave.
func (c Cave) Lists() Lists { return Lists{c.Values[:c.Count], c.Shape().JSON()} }

// MarshalJSON writes the cave's Lists.
func (c Cave) MarshalJSON() ([]byte, error) { return json.Marshal(c.Lists()) }

// UnmarshalJSON reads Lists, and refuses those that do not describe a valid cave.
func (c *Cave) UnmarshalJSON(data []byte) error {
	var lists Lists
	if err := json.Unmarshal(data, &lists); err != nil {
		return err
	}
	if err := checkCount(len(lists.Chests)); err != nil {
		return err
	}
	shape, err := lists.Parse()
	if err != nil {
		return err
	}
	if len(lists.Chests) != shape.Count {
		return fmt.Errorf("%d chests lie in %d chambers", len(lists.Chests), shape.Count)
	}
	*c = emptyCave(shape)
	copy(c.Values[:], lists.Chests)
	return c.Check()
}
