package caves

import (
	"iter"
	"math/bits"
)

// Set is some of a cave's chests, with one bit for each.
type Set uint16

// Only is the set of one chest.
func Only(chest int) Set { return 1 << chest }

// Has reports whether a chest is in the set. Any number may be asked about.
func (s Set) Has(chest int) bool { return 0 <= chest && chest < MostChests && s&Only(chest) != 0 }

// Without is the set less one chest.
func (s Set) Without(chest int) Set { return s &^ Only(chest) }

// Size counts the chests.
func (s Set) Size() int { return bits.OnesCount16(uint16(s)) }

// All yields the chests, lowest first.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s Set) first() int { return bits.TrailingZeros16(uint16(s)) }
