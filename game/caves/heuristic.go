package caves

import (
	"math"
	"slices"

	"arcade/game/chestgame"
	"arcade/game/graph"
	"arcade/game/internal/fit"
)

// The features of a pick, which a fit.Heuristic weighs. Values are counted in tens, and a yes counts as 1.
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

	// The shape of the cave.
	isBiggest
	isSecondBiggest
	isThirdBiggest
	isDeadEnd
	besideDeadEnd
	colourSurplus
	valueCutOff

	// What is left after the pick.
	deadEndLeft
	biggestLeft
	targetInReach

	allFeatures
	plainFeatures = isBiggest
	shapeFeatures = deadEndLeft
)

type features [allFeatures]int

// features describes a pick. The caller passes the node's dead ends and biggest chests.
func (c *Cave) features(at chestgame.Node, chest int, ends, biggest graph.Set) (f features) {
	value, neighbours := c.Values[chest], c.Tunnels[chest]&at.Full
	f[ownValue] = value / chestgame.Unit
	f[valueRank] = rankOf(&c.Board, at.Full, chest)
	f[neighbourCount] = neighbours.Size()
	f[biggestNeighbour] = c.MaxValue(neighbours) / chestgame.Unit
	f[smallestNeighbour] = f[biggestNeighbour]
	for other := range neighbours.All() {
		f[smallestNeighbour] = min(f[smallestNeighbour], c.Values[other]/chestgame.Unit)
	}
	f[biggestAround] = fit.OneIf(value >= c.MaxValue(neighbours))
	f[besideBiggestChest] = fit.OneIf(neighbours&biggest != 0)
	f[endWorthItsNeighbour] = fit.OneIf(ends.Has(chest) && value >= c.MaxValue(neighbours))
	f[isCursed] = fit.OneIf(value < 0)

	f[isBiggest] = fit.OneIf(f[valueRank] == 0)
	f[isSecondBiggest] = fit.OneIf(f[valueRank] == 1)
	f[isThirdBiggest] = fit.OneIf(f[valueRank] == 2)
	f[isDeadEnd] = fit.OneIf(ends.Has(chest))
	f[besideDeadEnd] = fit.OneIf(neighbours&ends != 0)
	f[colourSurplus] = c.colourSurplus(at.Full, chest) / chestgame.Unit

	// Each of the rest is measured after the reply that makes it worst.
	f[deadEndLeft], f[biggestLeft], f[targetInReach] = maxValue, maxValue, 1
	for reply := range neighbours.All() {
		left := at.Full.Without(chest).Without(reply)
		inPlay := c.Pickable(left)
		f[valueCutOff] = max(f[valueCutOff], c.Sum(left&^inPlay)/chestgame.Unit)
		f[deadEndLeft] = min(f[deadEndLeft], c.MaxValue(c.DeadEnds(left))/chestgame.Unit)
		f[biggestLeft] = min(f[biggestLeft], c.MaxValue(inPlay)/chestgame.Unit)
		f[targetInReach] &= fit.OneIf(value+c.richerHalf(inPlay) >= at.Need)
	}
	return f
}

// rankOf counts the full chests that hold more than this one.
func rankOf(board *chestgame.Board, full graph.Set, chest int) (rank int) {
	for other := range full.All() {
		rank += fit.OneIf(board.Values[other] > board.Values[chest])
	}
	return rank
}

// colourSurplus colours the grid as a chessboard, on which Leora's reply never has
// the colour of Leroy's pick. It is how much more treasure lies on this chest's
// colour than on the other, in its piece of the cave.
func (c *Cave) colourSurplus(full graph.Set, chest int) (surplus int) {
	colour := func(chest int) int { return (c.Cells[chest].Row + c.Cells[chest].Column) % 2 }
	for other := range c.Component(full, chest).All() {
		if colour(other) == colour(chest) {
			surplus += max(0, c.Values[other])
		} else {
			surplus -= max(0, c.Values[other])
		}
	}
	return surplus
}

// richerHalf is an upper bound on what Leroy can collect: the richer half of the chests.
func (c *Cave) richerHalf(chests graph.Set) (total int) {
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

// featureCache holds the features of the few nodes of one cave that the heuristics reach.
type featureCache struct {
	cave  *Cave
	nodes []chestgame.Node
	picks [][chestgame.MaxPuzzleChests]features
}

func (c *featureCache) reset(cave *Cave) { c.cave, c.nodes, c.picks = cave, c.nodes[:0], c.picks[:0] }

// of returns the features of each pick.
func (c *featureCache) of(at chestgame.Node) *[chestgame.MaxPuzzleChests]features {
	if i := slices.Index(c.nodes, at); i >= 0 {
		return &c.picks[i]
	}
	c.nodes, c.picks = append(c.nodes, at), append(c.picks, [chestgame.MaxPuzzleChests]features{})
	picks := &c.picks[len(c.picks)-1]
	ends, biggest := c.cave.DeadEnds(at.Full), c.cave.Richest(at.Full)
	for chest := range at.Full.All() {
		picks[chest] = c.cave.features(at, chest, ends, biggest)
	}
	return picks
}

// choose returns the lowest of the chests that a heuristic scores highest.
func (c *featureCache) choose(h fit.Heuristic, at chestgame.Node) int {
	picks, isOpening := c.of(at), at.Full == c.cave.Nodes()
	best, top := 0, math.MinInt
	for chest := range at.Full.All() {
		if score := h.Score(isOpening, picks[chest][:]); score > top {
			best, top = chest, score
		}
	}
	return best
}

// heuristicWins plays a heuristic against Leora from a winnable node. It stops as soon as it has enough.
func heuristicWins(h fit.Heuristic, s *chestgame.Solver, cache *featureCache, at chestgame.Node) bool {
	for at.Need > 0 {
		pick := cache.choose(h, at)
		if !s.IsWinningPick(at, pick) {
			return false
		}
		at = s.After(at, pick)
	}
	return true
}
