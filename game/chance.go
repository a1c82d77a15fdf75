package game

import (
	"hash/fnv"
	"math/rand/v2"
)

// Chance returns the random source of a seed. Each use of a seed takes its own
// stream, so that drawing more from one never shifts another.
func Chance(seed, stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, stream))
}

// ChanceFor is Chance with a stream that follows from the name of its use, so
// nobody has to find a free number. The name decides what a seed deals, and can
// never change after a release.
func ChanceFor(seed uint64, use string) *rand.Rand {
	stream := fnv.New64a()
	stream.Write([]byte(use))
	return Chance(seed, stream.Sum64())
}
