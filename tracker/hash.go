package tracker

import (
	"hash/maphash"
	"math/bits"
	"slices"
)

// nobody marks an empty slot, or the end of a list of players or charms.
const nobody = -1

// hashSeed is new each time the program runs, so no file can be written to make
// its keys collide. It decides only where an entry is kept, and never a result.
var hashSeed = maphash.MakeSeed()

// hasher spreads keys over a table whose size is a power of two.
type hasher struct {
	secrets [2]uint64
	shift   int // how many low bits of a hash are not part of its slot
}

// newTable makes an empty table that the entries leave under a quarter full.
func newTable(entries int) (hasher, []int32) {
	width := bits.Len(uint(entries)) + 2
	h := hasher{shift: 64 - width}
	h.secrets[0] = maphash.String(hashSeed, "x")
	h.secrets[1] = maphash.String(hashSeed, "y")
	return h, slices.Repeat([]int32{nobody}, 1<<width)
}

// hash scrambles two words into one. It multiplies twice, since once leaves the
// rows of a grid in a pattern.
func (h *hasher) hash(a, b uint64) uint64 {
	const oddBits = 0xd6e8feb86659fd93
	high, low := bits.Mul64(a^h.secrets[0], b^h.secrets[1])
	high, low = bits.Mul64(high^low, oddBits)
	return high ^ low
}

func (h *hasher) hashCell(p Point) uint64 { return h.hash(uint64(p.X), uint64(p.Y)) }

func (h *hasher) slot(hash uint64) int { return int(hash >> (h.shift & 63)) }
