// Package treasure is Treasure Hunt. Leroy takes a full chest that has a full
// neighbour, Leora gets that neighbour, and at the end she gets what is left.
package treasure

import (
	"fmt"
	"math/bits"
)

// Chests is the length of the row.
const Chests = 10

// Board is what each chest holds; a taken chest holds 0.
type Board [Chests]int

// Position is all that the player may know. The coin is not in it.
type Position struct {
	Chests       Board
	Leroy, Leora int
}

// chestSet has one bit for each chest.
type chestSet uint16

func (s chestSet) first() int                { return bits.TrailingZeros16(uint16(s)) }
func (s chestSet) rest() chestSet            { return s & (s - 1) }
func (s chestSet) without(a, b int) chestSet { return s &^ (1<<a | 1<<b) }
func (s chestSet) pickable() chestSet        { return s & (s<<1 | s>>1) }
func (s chestSet) beside(chest int) chestSet { return s & (0b101 << chest >> 1) }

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

// Refusal says why Leroy may not take a chest, or is nil if he may.
func (p Position) Refusal(chest int) error {
	switch {
	case chest < 0 || chest >= Chests:
		return fmt.Errorf("the chests are numbered 0 to %d", Chests-1)
	case p.Chests[chest] == 0:
		return fmt.Errorf("chest %d is already empty", chest)
	case p.Chests.full().pickable()&(1<<chest) == 0:
		return fmt.Errorf("chest %d has no full chest beside it", chest)
	}
	return nil
}

// Neighbours lists the chests that Leora might get if Leroy took this one.
func (p Position) Neighbours(chest int) []int {
	if p.Refusal(chest) != nil {
		return nil
	}
	return p.Chests.full().beside(chest).list()
}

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
