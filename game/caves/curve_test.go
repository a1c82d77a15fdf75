package caves

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/graph"
	"arcade/game/internal/fit"
	"arcade/game/internal/gametest"
)

const curveDeals = 1000

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder misses a
// target other than speed. Its players are fitted to 1,000 other deals.
func BenchmarkCurve(b *testing.B) {
	for level := 1; level <= game.Levels; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			for b.Loop() {
				measureCurve(b, level)
			}
		})
	}
}

func measureCurve(b *testing.B, level int) {
	var puzzles []Puzzle
	timer := gametest.Timer{Now: time.Now}
	shapes := map[graph.Cave]bool{}
	random := 0.0
	for seed := range uint64(curveDeals) {
		var puzzle Puzzle
		var found bool
		if timer.Time(func() { puzzle, found = newDealer(level).find(seed) }); !found {
			b.Fatalf("seed %d needs the fallback", seed)
		}
		puzzles = append(puzzles, puzzle)
		if fault := faultOf(puzzle); fault != "" {
			b.Errorf("seed %d: %s", seed, fault)
		}
		shapes[puzzle.Cave.Shape()] = true
		random += 100 * randomWinChance(puzzle.Setup().Solver(), puzzle.Setup().Start()) / curveDeals
	}
	sameRank := 100 * float64(commonestRank(puzzles)) / curveDeals
	b.ReportMetric(timer.P99(), "p99-ms")
	b.ReportMetric(float64(len(shapes)), "shapes")
	b.ReportMetric(random, "%random")
	b.ReportMetric(sameRank, "%same-rank")
	if level >= ladder.FirstLevel && (len(shapes) < 100 || sameRank > 50) {
		b.Errorf("too much alike: %d shapes, and one rank opens %.0f%%", len(shapes), sameRank)
	}

	limit := 30.0
	if level >= firstHardLevel {
		limit = 15
	}
	others := ladder.Deals(level, curveDeals, curveDeals)
	for _, player := range players(level) {
		won := ladder.WinRate(ladder.Train(player, others), puzzles)
		b.ReportMetric(won, "%"+player.Name)
		if level >= ladder.FirstLevel && player.Features < allFeatures && won > limit {
			b.Errorf("a fresh %s heuristic wins %.1f%%", player.Name, won)
		}
	}
}

// faultOf says how a deal breaks its promise, if it does: that it can be won, and
// from level 3 only by the best sure margin.
func faultOf(puzzle Puzzle) string {
	if err := puzzle.Check(); err != nil {
		return err.Error()
	}
	state := puzzle.Begin()
	coach.PlayOut(state)
	if margin := state.Leroy - state.Leora; margin <= 0 || puzzle.Level >= 3 && margin != chestgame.Unit {
		return fmt.Sprint("best play wins by ", margin)
	}
	return ""
}

// commonestRank counts the deals that one rank of chest opens. Ranks are counted both
// with equal chests apart and with them together, and a tie goes to the player.
func commonestRank(puzzles []Puzzle) int {
	var apart, together [chestgame.MaxPuzzleChests]int
	for _, puzzle := range puzzles {
		state := puzzle.Begin()
		opening := puzzle.Cave.Values[state.Advice().Move]
		values := slices.Sorted(slices.Values(puzzle.Cave.Lists().Chests))
		slices.Reverse(values)
		for rank, value := range values {
			apart[rank] += fit.OneIf(value == opening)
		}
		together[slices.Index(slices.Compact(values), opening)]++
	}
	return max(slices.Max(apart[:]), slices.Max(together[:]))
}

// randomWinChance is the chance that random picks win, for a player who stops once he has enough.
func randomWinChance(s *chestgame.Solver, at chestgame.Node) (chance float64) {
	if at.Need <= 0 {
		return 1
	}
	for chest := range s.WinningPicks(at).All() {
		chance += randomWinChance(s, s.After(at, chest)) / float64(at.Full.Size())
	}
	return chance
}
