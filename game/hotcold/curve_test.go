package hotcold

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/internal/gametest"
)

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder
// breaks a promise other than that of speed.
func BenchmarkCurve(b *testing.B) {
	newIdeas := []int{5, 11, 18} // these may be easier than the level before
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
			if level >= 3 && c.bestUnbarred > curveDeals*2/3 {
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

// trick is any opening of the kind "the third mark, plus 10". All of them are tried.
type trick struct{ place, plus int }

func measureCurve(level int) (c curve) {
	timer := gametest.Timer{Now: time.Now}
	var openings [Highest + 1]int
	deals := map[Marks]bool{}
	trickWins := map[trick]int{}
	for seed := range uint64(curveDeals) {
		var puzzle LinePuzzle
		timer.Time(func() { puzzle = NewPuzzle(level, seed) })

		deals[puzzle.Marks] = true
		if _, found := findLinePuzzle(level, seed); !found {
			c.fallbacks++
		}
		if puzzle.Result(coach.PlayOut(puzzle.Begin())).Outcome != game.Won {
			c.unwinnable++
		}
		marks := puzzle.Marks.List()
		s, start := puzzle.start().space.solver(), puzzle.start().node
		for _, guess := range s.winningGuesses(start) {
			openings[guess]++
			for place, mark := range marks {
				trickWins[trick{place, guess - mark}]++
			}
		}
		for _, guess := range plainHeuristics(marks, level) {
			if s.keepsWin(start, guess) {
				c.heuristicWins++
			}
		}
		c.random += 100 * float64(randomWinChance(s, start)) / certain / curveDeals
	}
	c.slowMilliseconds = timer.P99()
	c.different = len(deals)
	c.commonestOpening = slices.Max(openings[:])
	c.bestUnbarred = slices.Max(slices.Collect(maps.Values(trickWins)))
	return c
}
