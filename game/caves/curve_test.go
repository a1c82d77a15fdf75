package caves

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/game"
)

const curveDeals = 1000

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder breaks
// a promise other than that of speed. Its players are fitted to 1,000 other deals.
func BenchmarkCurve(b *testing.B) {
	for level := 1; level <= game.Levels; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			for b.Loop() {
				measureCurve(b, dealer{level, fitted[level]})
			}
		})
	}
}

func measureCurve(b *testing.B, d dealer) {
	var puzzles []Puzzle
	var times []time.Duration
	shapes := map[Cave]bool{}
	random := 0.0
	for seed := range uint64(curveDeals) {
		puzzle, took := timedDeal(b, d, seed)
		puzzles, times = append(puzzles, puzzle), append(times, took)
		if fault := faultOf(puzzle); fault != "" {
			b.Errorf("seed %d: %s", seed, fault)
		}
		shapes[Cave{Cells: puzzle.Cave.Cells, Tunnels: puzzle.Cave.Tunnels}] = true
		state := puzzle.Begin()
		random += 100 * luck(state.solver(), state.spot()) / curveDeals
	}
	slices.Sort(times)
	sameRank := 100 * float64(commonestRank(puzzles)) / curveDeals
	b.ReportMetric(times[curveDeals*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(len(shapes)), "shapes")
	b.ReportMetric(random, "%random")
	b.ReportMetric(sameRank, "%same-rank")
	if d.level >= firstSifted && (len(shapes) < 100 || sameRank > 50) {
		b.Errorf("too much alike: %d shapes, and one rank opens %.0f%%", len(shapes), sameRank)
	}

	limit := 30.0
	if d.level >= firstHard {
		limit = 15
	}
	others := d.dealMany(curveDeals, curveDeals)
	for _, player := range players {
		won := fitHabit(others, player.features).try(puzzles)
		b.ReportMetric(won, "%"+player.name)
		if d.level >= firstSifted && player.features < allFeatures && won > limit {
			b.Errorf("a fresh %s rule wins %.1f%%", player.name, won)
		}
	}
}

// timedDeal gives a slow deal two more tries, in case the machine was busy.
func timedDeal(b *testing.B, d dealer, seed uint64) (puzzle Puzzle, quickest time.Duration) {
	quickest = time.Hour
	for try := 0; try < 3 && quickest > 20*time.Millisecond; try++ {
		began := time.Now()
		var found bool
		if puzzle, found = d.find(seed, mostTries); !found {
			b.Fatalf("seed %d needs the spare", seed)
		}
		quickest = min(quickest, time.Since(began))
	}
	return puzzle, quickest
}

// faultOf says how a deal breaks its promise, if it does: that it can be won, and
// from level 3 only by the best sure margin.
func faultOf(puzzle Puzzle) string {
	if err := puzzle.Check(); err != nil {
		return err.Error()
	}
	state := puzzle.Begin()
	state.playOut()
	if margin := state.Leroy - state.Leora; margin <= 0 || puzzle.Level >= 3 && margin != roundValue {
		return fmt.Sprint("best play wins by ", margin)
	}
	return ""
}

// commonestRank counts the deals that one rank of chest opens. Ranks are counted both
// with equal chests apart and with them together, and a tie goes to the player.
func commonestRank(puzzles []Puzzle) int {
	var apart, together [mostPuzzleChests]int
	for _, puzzle := range puzzles {
		state := puzzle.Begin()
		opening := puzzle.Cave.Values[state.Advice().Chest]
		values := slices.Sorted(slices.Values(puzzle.Cave.Lists().Chests))
		slices.Reverse(values)
		for rank, value := range values {
			apart[rank] += oneIf(value == opening)
		}
		together[slices.Index(slices.Compact(values), opening)]++
	}
	return max(slices.Max(apart[:]), slices.Max(together[:]))
}

// luck is the chance that random picks win, for a player who stops once he has enough.
func luck(s *solver, at spot) (chance float64) {
	if at.need <= 0 {
		return 1
	}
	for chest := range s.surePicks(at).All() {
		chance += luck(s, s.after(at, chest)) / float64(at.full.Size())
	}
	return chance
}
