package hotcold

import (
	"encoding/json"
	"fmt"

	"arcade/game"
	"arcade/game/graph"
)

// DecodePuzzle reads a stored puzzle. One that has tunnels is a cave. Any other is on the
// line, whatever its level: earlier releases dealt every level there.
func DecodePuzzle(data []byte) (Puzzle, error) {
	var fields struct {
		Neighbours json.RawMessage `json:"neighbours"`
	}
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, err
	}
	if fields.Neighbours == nil {
		return game.Decode[LinePuzzle](data)
	}
	stored, err := game.Decode[CavePuzzleJSON](data)
	if err != nil {
		return nil, err
	}
	return stored.parse()
}

// CavePuzzleJSON is the stored form of a CavePuzzle. It starts with the fields of a LinePuzzle.
type CavePuzzleJSON struct {
	Level   int    `json:"level"`
	Seed    uint64 `json:"seed"`
	Marks   Marks  `json:"marks"`
	Guesses int    `json:"guesses"`
	graph.CaveJSON
	Start int `json:"start"`
	Ranges
}

// JSON returns the puzzle's stored form.
func (p CavePuzzle) JSON() CavePuzzleJSON {
	return CavePuzzleJSON{p.Level, p.Seed, marksOf(p.Marks.List()), p.Guesses, p.Cave.JSON(), p.Start, p.Ranges}
}

// MarshalJSON writes the puzzle's stored form, which DecodePuzzle reads.
func (p CavePuzzle) MarshalJSON() ([]byte, error) { return json.Marshal(p.JSON()) }

func (stored CavePuzzleJSON) parse() (Puzzle, error) {
	cave, err := stored.Parse()
	if err != nil {
		return nil, err
	}
	p := CavePuzzle{Level: stored.Level, Seed: stored.Seed, Cave: cave, Start: stored.Start, Guesses: stored.Guesses, Ranges: stored.Ranges}
	for _, mark := range stored.Marks.List() {
		if mark >= cave.Count {
			return nil, fmt.Errorf("a mark is a chamber from 0 to %d, not %d", cave.Count-1, mark)
		}
		p.Marks |= graph.Only(mark)
	}
	return p, nil
}
