// Package treasure is Treasure Hunt, in which a coin chooses Leora's chest, and its ladder
// of puzzles, in which she chooses. Package chestgame has the rules that they share.
package treasure

import (
	"encoding/json"
	"fmt"

	"arcade/game/graph"
)

// Chests is the length of the classic row, and the most that a puzzle has.
const Chests = 10

// Board is what each chest holds. An empty chest holds 0.
type Board [Chests]int

// UnmarshalJSON refuses a list of another length, which encoding/json would cut or pad.
func (b *Board) UnmarshalJSON(data []byte) error {
	values := make([]int, 0, Chests)
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	if len(values) != Chests {
		return fmt.Errorf("a board has %d values, not %d", Chests, len(values))
	}
	*b = Board(values)
	return nil
}

func (b *Board) full() (set graph.Set) {
	for chest, value := range b {
		if value > 0 {
			set |= graph.Only(chest)
		}
	}
	return set
}

func (b *Board) sum(chests graph.Set) (total int) {
	for chest := range chests.All() {
		total += b[chest]
	}
	return total
}

// Known is all that the player of a classic game may know. The coin is not in it.
type Known struct {
	Chests       Board
	Leroy, Leora int
}

func (k Known) lead() int { return k.Leroy - k.Leora }
