package hotcold

import (
	"math"
	"slices"

	"arcade/game/graph"
	"arcade/game/internal/fit"
)

// The features of a walk, which a fit.Heuristic weighs. All can be seen without looking ahead.
const (
	coldMarks = iota
	warmMarks
	hotMarks
	largestGroup
	unevenness
	isMarked
	walkLength
	totalDistance
	greatestDistance
	tunnels
	marksOutOfReach

	featureCount
)

func (c *cavern) features(s *space, n node, chamber int) (f [featureCount]int) {
	sizes := s.groupSizes(n.marks, chamber)
	f[coldMarks], f[warmMarks], f[hotMarks] = sizes[Cold], sizes[Warm], sizes[Hot]
	f[largestGroup] = slices.Max(sizes[:])
	f[unevenness] = sumOfSquares(sizes)
	f[isMarked] = fit.OneIf(s.isMark(n.marks, chamber))
	f[walkLength] = c.distances[n.at][chamber]
	f[tunnels] = c.Tunnels[chamber].Size()
	for mark := range graph.Set(n.marks).All() {
		distance := c.distances[chamber][mark]
		f[totalDistance] += distance
		f[greatestDistance] = max(f[greatestDistance], distance)
		f[marksOutOfReach] += fit.OneIf(distance > c.Stride)
	}
	return f
}

// heuristicWins plays a heuristic from a puzzle's start. Among equal scores it takes the
// lowest chamber. It is given the last walk, which anyone would make to the last mark.
func (c *cavern) heuristicWins(h fit.Heuristic, s *solver, start node) bool {
	for n := start; n.left > 1 && n.marks != 0; {
		best, top := 0, math.MinInt
		for _, chamber := range s.steps[n.at] {
			features := c.features(s.space, n, chamber)
			if score := h.Score(n == start, features[:]); score > top {
				best, top = chamber, score
			}
		}
		if !s.keepsWin(n, best) {
			return false
		}
		_, n = s.worstAnswer(n, best)
	}
	return true
}
