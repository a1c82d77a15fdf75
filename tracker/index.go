package tracker

import (
	"math/bits"
	"slices"
)

// Finding what is on a cell is most of the cost of a move, so both indexes are
// flat hash tables: nothing to allocate as players walk, and cheap to copy.

const nobody = -1

// hasher spreads keys over a table whose size is a power of two.
type hasher struct{ shift int }

// newTable makes an empty table that the entries leave under a quarter full.
func newTable(entries int) (hasher, []int32) {
	width := bits.Len(uint(entries)) + 2
	return hasher{64 - width}, slices.Repeat([]int32{nobody}, 1<<width)
}

func (h hasher) slot(key uint64) int { return int(mix(key) >> (h.shift & 63)) }

func mix(key uint64) uint64 {
	high, low := bits.Mul64(key, 0xd6e8feb86659fd93)
	return high ^ low
}

func (p Point) key() uint64 { return uint64(p.X)*0x9e3779b97f4a7c15 + uint64(p.Y)*0xc2b2ae3d27d4eb4f }

// crowd chains the players whose cells hash alike. The heads of the chains
// follow the players in next, so that unlinking needs no special case.
type crowd struct {
	hasher
	next, previous []int32
}

func newCrowd(players int) crowd {
	h, heads := newTable(players)
	return crowd{h, append(make([]int32, players), heads...), make([]int32, players)}
}

func (c *crowd) head(p Point) int32 { return int32(len(c.previous) + c.slot(p.key())) }

func (c *crowd) link(player int32, p Point) {
	head := c.head(p)
	first := c.next[head]
	c.next[head], c.next[player], c.previous[player] = player, first, head
	if first != nobody {
		c.previous[first] = player
	}
}

func (c *crowd) unlink(player int32) {
	before, after := c.previous[player], c.next[player]
	c.next[before] = after
	if after != nobody {
		c.previous[after] = before
	}
}

// ground sorts the charms into stacks, one for each letter on each cell, in file
// order from the top. A visit looks only at the tops, however deep the pile is.
type ground struct {
	hasher
	slots  []int32 // a cell's first stack
	stacks []stack
	below  []int32 // by charm
	// sieve has a bit set for each cell with charms. It answers for most of the
	// empty cells from a quarter of the memory that slots takes.
	sieve []uint8
}

type stack struct {
	at     Point
	letter byte
	next   int32 // another stack on the same cell
}

// newGround also returns the charm on top of each stack, the only part that changes.
func newGround(charms []Charm) (g *ground, tops []int32) {
	h, slots := newTable(len(charms))
	g = &ground{hasher: h, slots: slots, below: make([]int32, len(charms)), sieve: make([]uint8, len(slots))}
	for i, charm := range slices.Backward(charms) {
		first := g.find(charm.At)
		g.sieve[g.slot(charm.At.key())] |= sieveBit(charm.At)
		s := *first
		for s != nobody && g.stacks[s].letter != charm.Letter {
			s = g.stacks[s].next
		}
		if s == nobody {
			s = int32(len(g.stacks))
			g.stacks, tops = append(g.stacks, stack{charm.At, charm.Letter, *first}), append(tops, nobody)
			*first = s
		}
		g.below[i], tops[s] = tops[s], int32(i)
	}
	return g, tops
}

func sieveBit(p Point) uint8 { return 1 << (p.key() >> 61) }

// firstStack is the first stack on a cell, or nobody.
func (g *ground) firstStack(p Point) int32 {
	if g.sieve[g.slot(p.key())]&sieveBit(p) == 0 {
		return nobody
	}
	return *g.find(p)
}

// find returns the slot that holds the cell's first stack, or would.
func (g *ground) find(p Point) *int32 {
	for i := g.slot(p.key()); ; i = (i + 1) & (len(g.slots) - 1) {
		if s := g.slots[i]; s == nobody || g.stacks[s].at == p {
			return &g.slots[i]
		}
	}
}
