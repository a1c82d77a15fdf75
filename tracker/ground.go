package tracker

import "slices"

// ground is the index of charms: it finds what lies on a cell.
//
// The charms of a cell are sorted into stacks, one for each letter, in file order
// from the top. A visitor can take only the top of each, so a visit looks at 26
// charms at most, however deep the pile is. A hash table leads from a cell to its
// first stack, and each stack leads to the next on that cell.
//
// Charms are never put back, so only the top of each stack ever changes. The
// World keeps those, and all the copies of a world share one ground.
type ground struct {
	hasher
	slots  []int32 // a cell's first stack
	stacks []stack
	below  []int32 // by charm
}

type stack struct {
	at     Point
	letter byte
	next   int32 // another stack on the same cell
}

// newGround also returns the charm on top of each stack.
func newGround(charms []Charm, meter *meter) (g *ground, tops []int32, err error) {
	g = &ground{below: make([]int32, len(charms))}
	g.hasher, g.slots = newTable(len(charms))
	// The last charm goes down first, so that the first ends up on top.
	for i, charm := range slices.Backward(charms) {
		if err := meter.spend(moveWork); err != nil {
			return nil, nil, err
		}
		s := g.stackFor(charm)
		if int(s) == len(tops) {
			tops = append(tops, nobody)
		}
		g.below[i] = tops[s]
		tops[s] = int32(i)
	}
	return g, tops, nil
}

// stackFor finds the stack that a charm belongs on, or starts it.
func (g *ground) stackFor(charm Charm) int32 {
	first := g.find(charm.At)
	for s := *first; s != nobody; s = g.stacks[s].next {
		if g.stacks[s].letter == charm.Letter {
			return s
		}
	}
	g.stacks = append(g.stacks, stack{at: charm.At, letter: charm.Letter, next: *first})
	*first = int32(len(g.stacks) - 1)
	return *first
}

// firstStack returns the first stack on a cell, or nobody.
func (g *ground) firstStack(cell Point) int32 { return *g.find(cell) }

// find returns the cell's slot, or the empty slot where it belongs. It resolves
// collisions by linear probing.
func (g *ground) find(cell Point) *int32 {
	for i := g.slot(g.hashCell(cell)); ; i = (i + 1) & (len(g.slots) - 1) {
		s := g.slots[i]
		if s == nobody || g.stacks[s].at == cell {
			return &g.slots[i]
		}
	}
}
