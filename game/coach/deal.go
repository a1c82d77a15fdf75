package coach

// MaxTries is how many candidates a dealer looks at before it gives up on a seed.
const MaxTries = 200_000

// FallbackSeed is the seed whose deal stands in for one that was not found. Each
// ladder has a test that it finds a deal at every level.
const FallbackSeed = 0

// FindDeal returns what find deals for a seed or, if find gives up, for FallbackSeed.
// So dealing always ends. The caller records the seed that was asked for.
func FindDeal[D any](seed uint64, find func(seed uint64) (deal D, found bool)) D {
	deal, found := find(seed)
	if !found {
		deal, _ = find(FallbackSeed)
	}
	return deal
}
