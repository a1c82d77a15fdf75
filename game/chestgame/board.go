// Package chestgame is the game that Treasure Hunt and Caves share. Chests lie on a graph.
// Leroy takes a chest that has a full neighbour, Leora gets one of those neighbours, and
// she also gets whatever is left over.
//
// A Position serves any version of the game. A Puzzle is the version in which Leora
// chooses her reply, and comes with an exact solver, a hint and a review.
package chestgame

import (
	"fmt"
	"math"

	"arcade/game/graph"
)

// MaxChests is the size of the largest board.
const MaxChests = 12

// Board is a graph with a chest on each node. It does not change during play: a
// graph.Set tells which chests are still full.
type Board struct {
	graph.Graph
	// Values is what each chest holds: less than 0 if it is cursed, and 0 for a gap.
	Values [MaxChests]int
}

// Chests returns the chests that are full at the start.
func (b *Board) Chests() (full graph.Set) {
	for chest := range b.Count {
		if b.Values[chest] != 0 {
			full |= graph.Only(chest)
		}
	}
	return full
}

// Sum adds up what some chests hold.
func (b *Board) Sum(chests graph.Set) (total int) {
	for chest := range chests.All() {
		total += b.Values[chest]
	}
	return total
}

// Pickable returns the full chests that have a full neighbour. The other full ones are cut off.
func (b *Board) Pickable(full graph.Set) graph.Set { return full & b.Around(full) }

// Refusal says why a chest cannot be picked, or returns nil.
func (b *Board) Refusal(full graph.Set, chest int) error {
	switch {
	case !b.Nodes().Has(chest):
		return fmt.Errorf("the chests are numbered 0 to %d", b.Count-1)
	case !full.Has(chest):
		return fmt.Errorf("chest %d is already empty", chest)
	case b.Tunnels[chest]&full == 0:
		return fmt.Errorf("chest %d has no full chest beside it", chest)
	}
	return nil
}

// MaxValue returns the greatest value among some chests, or 0 if there are none.
func (b *Board) MaxValue(chests graph.Set) int {
	if chests == 0 {
		return 0
	}
	greatest := math.MinInt
	for chest := range chests.All() {
		greatest = max(greatest, b.Values[chest])
	}
	return greatest
}

// Richest returns those of some chests that hold the most.
func (b *Board) Richest(chests graph.Set) (richest graph.Set) {
	greatest := b.MaxValue(chests)
	for chest := range chests.All() {
		if b.Values[chest] == greatest {
			richest |= graph.Only(chest)
		}
	}
	return richest
}

// Name describes a chest, as in "70 in chest 3".
func (b *Board) Name(chest int) string { return fmt.Sprintf("%d in chest %d", b.Values[chest], chest) }
