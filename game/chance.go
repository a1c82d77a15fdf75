package game

import "math/rand/v2"

// Chance returns the random source of a seed. Each use of a seed takes its own
// stream, so that drawing more from one never shifts another.
func Chance(seed, stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, stream))
}
