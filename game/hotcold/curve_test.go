package hotcold

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"arcade/game"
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
			if c.unwinnable > 0 || c.habitWins > 0 || c.spares > 0 {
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
	unwinnable, habitWins, spares             int
	different, commonestOpening, bestUnbarred int
	random, slowMilliseconds                  float64
}

// trick is any opening of the kind "the third mark, plus 10". All of them are tried.
type trick struct{ place, plus int }

// timedDeal gives a slow deal two more tries, in case the machine was busy.
func timedDeal(level int, seed uint64) (puzzle Puzzle, quickest time.Duration) {
	quickest = time.Hour
	for try := 0; try < 3 && quickest > 5*time.Millisecond; try++ {
		began := time.Now()
		puzzle = NewPuzzle(level, seed)
		quickest = min(quickest, time.Since(began))
	}
	return puzzle, quickest
}

func measureCurve(level int) (c curve) {
	var times []time.Duration
	var openings [Highest + 1]int
	deals := map[Marks]bool{}
	trickWins := map[trick]int{}
	for seed := range uint64(curveDeals) {
		puzzle, took := timedDeal(level, seed)
		times = append(times, took)

		deals[puzzle.Marks] = true
		if _, found := findMarks(level, seed, mostDraws); !found {
			c.spares++
		}
		if !adviceWins(puzzle) {
			c.unwinnable++
		}
		marks := puzzle.Marks.List()
		s := newSieve(marks, puzzle.Guesses)
		for _, guess := range s.sureGuesses(s.all(), puzzle.Guesses, everyNumber) {
			openings[guess]++
			for place, mark := range marks {
				trickWins[trick{place, guess - mark}]++
			}
		}
		for _, guess := range plainHabits(marks, level) {
			if s.keepsSure(s.all(), puzzle.Guesses, guess) {
				c.habitWins++
			}
		}
		c.random += 100 * float64(s.luck(s.all(), puzzle.Guesses)) / certain / curveDeals
	}
	slices.Sort(times)
	c.slowMilliseconds = times[curveDeals*99/100].Seconds() * 1000
	c.different = len(deals)
	c.commonestOpening = slices.Max(openings[:])
	c.bestUnbarred = slices.Max(slices.Collect(maps.Values(trickWins)))
	return c
}

func adviceWins(puzzle Puzzle) bool {
	state := puzzle.Begin()
	for state.Outcome() == game.Playing {
		_ = state.Apply(state.Advice().Guess)
	}
	return state.Outcome() == game.Won
}
