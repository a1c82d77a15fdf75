package caves

import (
	"math"
	"slices"
)

// A habit is a way to play without searching: it scores each legal pick as a weighted
// sum of what can be seen of it, and takes the highest. The weights were fitted to
// the winning moves of a level's deals, and the dealer throws out any deal that one
// of the level's habits wins. They are whole numbers, so that a seed deals the same
// on every system. Weights that are missing at the end count as 0.
type habit struct{ opening, later []int }

// The features of a pick. Values are counted in tens, and a yes counts as 1.
const (
	// What lies on and beside the chest.
	ownValue = iota
	valueRank
	neighbourCount
	biggestNeighbour
	smallestNeighbour
	biggestAround
	besideBiggestChest
	endWorthItsNeighbour
	isCursed

	// What a keen player would try next: the shape of the cave.
	isBiggest
	isSecondBiggest
	isThirdBiggest
	isDeadEnd
	besideDeadEnd
	colourSurplus
	valueCutOff

	// What a look ahead shows.
	deadEndLeft
	biggestLeft
	targetInReach

	allFeatures
	plainFeatures = isBiggest
	shapeFeatures = deadEndLeft
)

type features [allFeatures]int

// features describes a pick. It is told the spot's dead ends and biggest chests.
func (c *Cave) features(at spot, chest int, ends, biggest Set) (f features) {
	value, neighbours := c.Values[chest], c.Tunnels[chest]&at.full
	f[ownValue] = value / roundValue
	f[valueRank] = c.rank(at.full, chest)
	f[neighbourCount] = neighbours.Size()
	f[biggestNeighbour] = c.most(neighbours) / roundValue
	f[smallestNeighbour] = f[biggestNeighbour]
	for other := range neighbours.All() {
		f[smallestNeighbour] = min(f[smallestNeighbour], c.Values[other]/roundValue)
	}
	f[biggestAround] = oneIf(value >= c.most(neighbours))
	f[besideBiggestChest] = oneIf(neighbours&biggest != 0)
	f[endWorthItsNeighbour] = oneIf(ends.Has(chest) && value >= c.most(neighbours))
	f[isCursed] = oneIf(value < 0)

	f[isBiggest] = oneIf(f[valueRank] == 0)
	f[isSecondBiggest] = oneIf(f[valueRank] == 1)
	f[isThirdBiggest] = oneIf(f[valueRank] == 2)
	f[isDeadEnd] = oneIf(ends.Has(chest))
	f[besideDeadEnd] = oneIf(neighbours&ends != 0)
	f[colourSurplus] = c.colourSurplus(at.full, chest) / roundValue

	// The rest look at what is left, each after the reply that is worst for it.
	f[deadEndLeft], f[biggestLeft], f[targetInReach] = mostValue, mostValue, 1
	for hers := range neighbours.All() {
		left := at.full.Without(chest).Without(hers)
		inPlay := c.Pickable(left)
		f[valueCutOff] = max(f[valueCutOff], c.Sum(left&^inPlay)/roundValue)
		f[deadEndLeft] = min(f[deadEndLeft], c.most(c.deadEnds(left))/roundValue)
		f[biggestLeft] = min(f[biggestLeft], c.most(inPlay)/roundValue)
		f[targetInReach] &= oneIf(value+c.richerHalf(inPlay) >= at.need)
	}
	return f
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// rank counts the full chests that hold more than this one.
func (c *Cave) rank(full Set, chest int) (rank int) {
	for other := range full.All() {
		rank += oneIf(c.Values[other] > c.Values[chest])
	}
	return rank
}

// colourSurplus colours the grid as a chessboard, on which Leora's reply never has
// the colour of Leroy's pick. It is how much more treasure lies on this chest's
// colour than on the other, in its piece of the cave.
func (c *Cave) colourSurplus(full Set, chest int) (surplus int) {
	colour := func(chest int) int { return (c.Cells[chest].Row + c.Cells[chest].Column) % 2 }
	for other := range c.piece(full, chest).All() {
		if colour(other) == colour(chest) {
			surplus += max(0, c.Values[other])
		} else {
			surplus -= max(0, c.Values[other])
		}
	}
	return surplus
}

// richerHalf is the most that Leroy could hope for: one chest in two, and those the richest.
func (c *Cave) richerHalf(chests Set) (total int) {
	values := make([]int, 0, MostChests)
	for chest := range chests.All() {
		values = append(values, max(0, c.Values[chest]))
	}
	slices.Sort(values)
	for _, value := range values[(len(values)+1)/2:] {
		total += value
	}
	return total
}

// sight remembers the features of the few spots of a cave that its habits come to.
type sight struct {
	spots []spot
	picks [][mostPuzzleChests]features
}

func (s *sight) forget() { s.spots, s.picks = s.spots[:0], s.picks[:0] }

func (s *sight) of(cave *Cave, at spot) *[mostPuzzleChests]features {
	if i := slices.Index(s.spots, at); i >= 0 {
		return &s.picks[i]
	}
	s.spots, s.picks = append(s.spots, at), append(s.picks, [mostPuzzleChests]features{})
	picks := &s.picks[len(s.picks)-1]
	ends, biggest := cave.deadEnds(at.full), cave.richest(at.full)
	for chest := range at.full.All() {
		picks[chest] = cave.features(at, chest, ends, biggest)
	}
	return picks
}

// pick is the lowest of the chests that score highest.
func (h habit) pick(cave *Cave, seen *sight, at spot) int {
	weights, picks := h.later, seen.of(cave, at)
	if at.full == cave.Chests() {
		weights = h.opening
	}
	best, top := 0, math.MinInt
	for chest := range at.full.All() {
		score := 0
		for feature, seen := range picks[chest][:len(weights)] {
			score += weights[feature] * seen
		}
		if score > top {
			best, top = chest, score
		}
	}
	return best
}

// wins plays the habit against Leora from a sure spot. It stops as soon as it has enough, as anyone would.
func (h habit) wins(s *solver, seen *sight, at spot) bool {
	for at.need > 0 {
		pick := h.pick(&s.cave, seen, at)
		if !s.isSurePick(at, pick) {
			return false
		}
		at = s.after(at, pick)
	}
	return true
}
