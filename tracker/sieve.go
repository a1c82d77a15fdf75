package tracker

// sieve rules out most cells with no charm on them, which spares nearly every move a
// search of the ground. It is small enough to stay in the processor's cache.
//
// It has a byte for each of the ground's slots. A cell with charms sets one bit in the
// byte of the slot that it hashes to. So a clear bit means that the cell is bare, and a
// set one means that it is worth a look.
type sieve []uint8

func sieveBit(hash uint64) uint8 { return 1 << (hash % 8) }

func newSieve(g *ground) sieve {
	s := make(sieve, len(g.slots))
	for _, stack := range g.stacks {
		hash := g.hashCell(stack.at)
		s[g.slot(hash)] |= sieveBit(hash)
	}
	return s
}

// firstStack is the first stack on a cell. It may be nobody if the cell is bare.
func (w *World) firstStack(cell Point) int32 {
	hash := w.ground.hashCell(cell)
	if w.sieve[w.ground.slot(hash)]&sieveBit(hash) == 0 {
		return nobody
	}
	return *w.ground.find(cell, hash)
}

// markBare takes a cell out of the sieve. Another cell may have the same bit, so the
// byte is made anew from all that hash to its slot. They lie between there and the next
// empty slot.
func (w *World) markBare(cell Point) {
	g := w.ground
	home := g.slot(g.hashCell(cell))
	w.sieve[home] = 0
	for i := home; g.slots[i] != nobody; i = g.slotAfter(i) {
		first := g.slots[i]
		hash := g.hashCell(g.stacks[first].at)
		if g.slot(hash) == home && w.anyLeft(first) {
			w.sieve[home] |= sieveBit(hash)
		}
	}
}

// anyLeft reports whether a charm lies on the cell that has this first stack.
func (w *World) anyLeft(first int32) bool {
	for s := first; s != nobody; s = w.ground.stacks[s].next {
		if w.tops[s] != nobody {
			return true
		}
	}
	return false
}
