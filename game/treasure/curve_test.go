package treasure

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/graph"
	"arcade/game/internal/gametest"
)

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder
// misses a target other than speed.
func BenchmarkCurve(b *testing.B) {
	newIdeas := []int{9} // these may be easier than the level before
	var random [game.Levels + 1]float64
	for level := 1; level <= game.Levels; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			var c curve
			for b.Loop() {
				c = measureCurve(level)
			}
			b.ReportMetric(c.random, "%random")
			b.ReportMetric(float64(c.different), "different")
			b.ReportMetric(float64(c.commonestOpening), "same-opening")
			b.ReportMetric(float64(c.bestUnbarred), "best-unbarred-trick")
			b.ReportMetric(c.slowMilliseconds, "p99-ms")

			random[level] = c.random
			if c.unwinnable > 0 || c.heuristicWins > 0 || c.fallbacks > 0 {
				b.Errorf("%+v", c)
			}
			if level >= 3 && (c.different < 900 || c.commonestOpening > curveDeals/2) {
				b.Errorf("too much alike: %+v", c)
			}
			if level >= 5 && c.bestUnbarred > curveDeals/2 {
				b.Errorf("a trick wins: %+v", c)
			}
			if level == 1 && c.random <= 30 || level == game.Levels && c.random >= 1 {
				b.Errorf("random play wins %.2f%%", c.random)
			}
			if random[level-1] > 0 && c.random >= random[level-1] && !slices.Contains(newIdeas, level) {
				b.Errorf("random play wins %.2f%%, no less than a level before", c.random)
			}
		})
	}
}

const curveDeals = 1000

type curve struct {
	unwinnable, heuristicWins, fallbacks      int
	different, commonestOpening, bestUnbarred int
	random, slowMilliseconds                  float64
}

// unbarredTricks is heuristics that the dealer does not know, to show that none of them wins a level.
var unbarredTricks = []heuristic{
	func(b *chestgame.Board, full graph.Set) graph.Set { // the second biggest
		return graph.Only(b.Richest(cmp.Or(full&^b.Richest(full), full)).First())
	},
	func(b *chestgame.Board, full graph.Set) graph.Set { // the smallest end
		return graph.Only(smallestChest(b, endsOrAny(b, full)).First())
	},
	func(b *chestgame.Board, full graph.Set) graph.Set { // the most above all its neighbours together
		surplus := func(chest int) int { return b.Values[chest] - b.Sum(b.Tunnels[chest]&full) }
		return graph.Only(highest(full, surplus).First())
	},
	func(b *chestgame.Board, full graph.Set) graph.Set { // the biggest that is worth more than its neighbours
		peak := func(chest int) int {
			if b.Values[chest] < richestReply(b, full, chest) {
				return 0
			}
			return b.Values[chest]
		}
		return graph.Only(highest(full, peak).First())
	},
}

func measureCurve(level int) (c curve) {
	timer := gametest.Timer{Now: time.Now}
	var openings [Chests]int
	boards := map[Board]bool{}
	trickWins := make([]int, len(unbarredTricks))
	for seed := range uint64(curveDeals) {
		var puzzle Puzzle
		timer.Time(func() { puzzle = NewPuzzle(level, seed) })

		boards[puzzle.Board] = true
		if _, found := findPuzzle(level, seed); !found {
			c.fallbacks++
		}
		if puzzle.Result(coach.PlayOut(puzzle.Begin())).Outcome != game.Won {
			c.unwinnable++
		}
		for _, heuristic := range plainHeuristics {
			if level >= heuristic.from && plainOf(puzzle).reach(heuristic.picks) > 0 {
				c.heuristicWins++
			}
		}
		s, start := puzzle.Setup().Solver(), puzzle.Setup().Start()
		for chest := range s.WinningPicks(start).All() {
			openings[chest]++
		}
		for i, trick := range unbarredTricks {
			if trick.wins(s, start) {
				trickWins[i]++
			}
		}
		c.random += 100 * float64(randomWinChance(s, start)) / certain / curveDeals
	}
	c.slowMilliseconds = timer.P99()
	c.different = len(boards)
	c.commonestOpening = slices.Max(openings[:])
	c.bestUnbarred = slices.Max(trickWins)
	return c
}
