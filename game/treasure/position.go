// Package treasure is Treasure Hunt. Leroy takes a full chest that has a full
// neighbour, Leora gets that neighbour, and at the end she gets what is left.
package treasure

import (
	"encoding/json"
	"fmt"
	"math/bits"
)

// Chests is the length of the classic row, and the most that a puzzle has.
const Chests = 10

// Board is what each chest holds; a taken chest holds 0.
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

// Position is all that the player may know. The coin is not in it.
type Position struct {
	Chests       Board
	Leroy, Leora int
}

// chestSet has one bit for each chest.
type chestSet uint16

func only(chest int) chestSet { return 1 << chest }

func (s chestSet) first() int                { return bits.TrailingZeros16(uint16(s)) }
func (s chestSet) rest() chestSet            { return s & (s - 1) }
func (s chestSet) without(a, b int) chestSet { return s &^ (1<<a | 1<<b) }
func (s chestSet) has(chest int) bool        { return s&only(chest) != 0 }
func (s chestSet) size() int                 { return bits.OnesCount16(uint16(s)) }

func (s chestSet) list() (chests []int) {
	for ; s != 0; s = s.rest() {
		chests = append(chests, s.first())
	}
	return chests
}

func (b *Board) full() (set chestSet) {
	for chest, value := range b {
		if value > 0 {
			set |= 1 << chest
		}
	}
	return set
}

func (b *Board) sum(set chestSet) (total int) {
	for ; set != 0; set = set.rest() {
		total += b[set.first()]
	}
	return total
}

// Left is the treasure still in the chests.
func (p Position) Left() int { return p.Chests.sum(p.Chests.full()) }

// Refusal says why Leroy may not take a chest of the classic row, or is nil if he may.
func (p Position) Refusal(chest int) error { return classicRow.Refusal(p, chest) }

// Neighbours lists the chests that Leora might get if Leroy took this one of the classic row.
func (p Position) Neighbours(chest int) []int { return classicRow.Neighbours(p, chest) }

func (p Position) lead() int { return p.Leroy - p.Leora }

// Award is one chest going to one lynx.
type Award struct {
	Chest, Value int
	ToLeroy      bool
	// ByCoin marks a neighbour that a flip chose, and Leftover a chest given out at the end.
	ByCoin, Leftover bool
}

// Lynx names who got the chest.
func (a Award) Lynx() string {
	if a.ToLeroy {
		return "Leroy"
	}
	return "Leora"
}

// After is the position once an award is made.
func (p Position) After(award Award) Position {
	p.Chests[award.Chest] = 0
	if award.ToLeroy {
		p.Leroy += award.Value
	} else {
		p.Leora += award.Value
	}
	return p
}
