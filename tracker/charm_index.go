package tracker

import "slices"

// charmIndex finds the charms on a cell.
//
// A cell's charms are kept in stacks, one for each letter, with the earliest in the
// file on top. A player can take only the top of each stack, so a move looks at 26
// charms at most. A hash table maps a cell to its first stack, and each stack links
// to the next one on that cell.
//
// Charms are never put back, so only the top of each stack changes. World stores the
// tops, which lets all copies of a world share one index.
type charmIndex struct {
	hasher
	slots  []int32 // a cell's first stack
	stacks []stack
	below  []int32 // for each charm, the one under it
}

type stack struct {
	at     Point
	letter byte
	next   int32 // another stack on the same cell
}

// newCharmIndex also returns the charm on top of each stack.
func newCharmIndex(charms []Charm, meter *meter) (index *charmIndex, tops []int32, err error) {
	index = &charmIndex{below: make([]int32, len(charms))}
	index.hasher, index.slots = newTable(len(charms))
	// Push in reverse, so that the first charm ends up on top.
	for i, charm := range slices.Backward(charms) {
		if err := meter.addWork(moveWork); err != nil {
			return nil, nil, err
		}
		s := index.stackFor(charm)
		if int(s) == len(tops) {
			tops = append(tops, noIndex)
		}
		index.below[i] = tops[s]
		tops[s] = int32(i)
	}
	return index, tops, nil
}

// stackFor returns the stack that a charm belongs on, creating it if necessary.
func (index *charmIndex) stackFor(charm Charm) int32 {
	first := index.find(charm.At)
	for s := *first; s != noIndex; s = index.stacks[s].next {
		if index.stacks[s].letter == charm.Letter {
			return s
		}
	}
	index.stacks = append(index.stacks, stack{at: charm.At, letter: charm.Letter, next: *first})
	*first = int32(len(index.stacks) - 1)
	return *first
}

// firstStack returns the first stack on a cell, or noIndex.
func (index *charmIndex) firstStack(cell Point) int32 { return *index.find(cell) }

// find returns the cell's slot, or the empty slot where it belongs. It resolves
// collisions by linear probing.
func (index *charmIndex) find(cell Point) *int32 {
	for i := index.slot(index.hashCell(cell)); ; i = (i + 1) & (len(index.slots) - 1) {
		s := index.slots[i]
		if s == noIndex || index.stacks[s].at == cell {
			return &index.slots[i]
		}
	}
}
