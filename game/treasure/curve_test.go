package treasure

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/game"
)

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder
// breaks a promise other than that of speed.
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
			if c.unwinnable > 0 || c.habitWins > 0 || c.spares > 0 {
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
	unwinnable, habitWins, spares             int
	different, commonestOpening, bestUnbarred int
	random, slowMilliseconds                  float64
}

// unbarredTricks is habits that the dealer does not know, to show that none is left that wins a level.
var unbarredTricks = []habit{
	func(d *duel, full chestSet) chestSet { // the second biggest
		others := d.layout.pickable(full) &^ biggestChest(d, full)
		if others == 0 {
			return biggestChest(d, full)
		}
		return only(highest(others, d.value).first())
	},
	func(d *duel, full chestSet) chestSet { // the smallest end
		return only(highest(d.endsOrAny(full), func(chest int) int { return -d.board[chest] }).first())
	},
	func(d *duel, full chestSet) chestSet { // the most above all its neighbours together
		surplus := func(chest int) int { return d.board[chest] - d.board.sum(d.layout.replies(full, chest)) }
		return only(highest(d.layout.pickable(full), surplus).first())
	},
	func(d *duel, full chestSet) chestSet { // the biggest that is worth more than its neighbours
		peak := func(chest int) int {
			if d.board[chest] < d.exposed(full, chest) {
				return 0
			}
			return d.board[chest]
		}
		return only(highest(d.layout.pickable(full), peak).first())
	},
}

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
	var openings [Chests]int
	boards := map[Board]bool{}
	trickWins := make([]int, len(unbarredTricks))
	for seed := range uint64(curveDeals) {
		puzzle, took := timedDeal(level, seed)
		times = append(times, took)

		boards[puzzle.Board] = true
		if _, found := findPuzzle(level, seed, mostDraws); !found {
			c.spares++
		}
		if !adviceWins(puzzle) {
			c.unwinnable++
		}
		for _, habit := range plainHabits {
			if level >= habit.from && plainOf(puzzle).reach(habit.picks) > 0 {
				c.habitWins++
			}
		}
		state := puzzle.Begin()
		d := state.duel()
		for _, chest := range d.surePicks(state.spot()).list() {
			openings[chest]++
		}
		for i, trick := range unbarredTricks {
			if d.habitWins(state.spot(), trick) {
				trickWins[i]++
			}
		}
		c.random += 100 * float64(d.luck(state.spot())) / certain / curveDeals
	}
	slices.Sort(times)
	c.slowMilliseconds = times[curveDeals*99/100].Seconds() * 1000
	c.different = len(boards)
	c.commonestOpening = slices.Max(openings[:])
	c.bestUnbarred = slices.Max(trickWins)
	return c
}

func adviceWins(puzzle Puzzle) bool {
	state := puzzle.Begin()
	for state.Outcome() == game.Playing {
		_ = state.Apply(state.Advice().Chest)
	}
	return state.Outcome() == game.Won
}
