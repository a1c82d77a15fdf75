package tracker

import (
	"hash/maphash"
	"math/bits"
	"slices"
)

// noIndex marks an empty slot, or the end of a list of players, charms or stacks.
const noIndex = -1

// hashSeed is random, so that no file can be crafted to make its keys collide. It
// affects only where entries are stored, never a result.
var hashSeed = maphash.MakeSeed()

// hasher maps keys to the slots of a table whose size is a power of two.
type hasher struct {
	secrets [2]uint64
	shift   int // slot = hash >> shift
}

// newTable returns an empty table with more than four slots for each entry.
func newTable(entries int) (hasher, []int32) {
	width := bits.Len(uint(entries)) + 2
	h := hasher{shift: 64 - width}
	h.secrets[0] = maphash.String(hashSeed, "x")
	h.secrets[1] = maphash.String(hashSeed, "y")
	return h, slices.Repeat([]int32{noIndex}, 1<<width)
}

// hash mixes two words into one. It multiplies twice because a single multiplication
// maps the cells of a grid to clustered slots.
func (h *hasher) hash(a, b uint64) uint64 {
	const oddBits = 0xd6e8feb86659fd93
	high, low := bits.Mul64(a^h.secrets[0], b^h.secrets[1])
	high, low = bits.Mul64(high^low, oddBits)
	return high ^ low
}

func (h *hasher) hashCell(p Point) uint64 { return h.hash(uint64(p.X), uint64(p.Y)) }

func (h *hasher) slot(hash uint64) int { return int(hash >> (h.shift & 63)) }
