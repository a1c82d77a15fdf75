package mapmaker

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/internal/board"
	"arcade/game/quest/internal/questtest"
)

var curveDeals = flag.Int("deals", 1000, "deals of each level for BenchmarkCurve")

// winsBy plays a puzzle on the timeline, by trips to the charms that a player chooses.
func winsBy(puzzle quest.Puzzle, choose func(*quest.State) int) bool {
	state := puzzle.Begin()
	for state.Outcome() == game.Playing {
		questtest.Travel(state, choose(state))
	}
	return state.Outcome() == game.Won
}

func bestNetGainCharm(s *quest.State) int {
	pay := func(charm int) int {
		trip, _ := s.Trip(s.Timeline.World.Charms[charm].At)
		return int(s.Timeline.World.Charms[charm].Effect) - trip.Cost
	}
	return slices.MaxFunc(s.Targets(), func(a, b int) int { return pay(a) - pay(b) })
}

// threeAhead is the next heuristic after those that the map maker rules out. On a short
// word it amounts to a full search.
var threeAhead = heuristic{name: "three-ahead", score: func(b *board.Board, p board.Position, from *board.Paths, charm int) int {
	return bestRun(b, p, from, charm, 3)
}}

// BenchmarkCurve measures the ladder. The players' figures are percentages won.
func BenchmarkCurve(b *testing.B) {
	for level := 1; level <= game.Levels; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			for b.Loop() {
				measureLevel(b, level, *curveDeals)
			}
		})
	}
}

func measureLevel(b *testing.B, level, deals int) {
	const randomTries = 10
	chance := rand.New(rand.NewPCG(1, uint64(level)))
	randomCharm := func(s *quest.State) int { return pick(chance, s.Wanted()) }
	totals := map[string]float64{}
	count := func(name string, won bool, weight float64) {
		if !won {
			weight = 0
		}
		totals[name] += weight
	}
	distinct := map[quest.Puzzle]bool{}
	openings := map[byte]int{}
	var times []time.Duration
	for seed := range uint64(deals) {
		started := time.Now()
		puzzle := NewPuzzle(level, seed)
		times = append(times, time.Since(started))
		if err := puzzle.Check(); err != nil {
			b.Fatalf("seed %d: %v", seed, err)
		}
		for range randomTries {
			count("random", winsBy(puzzle, randomCharm), 100.0/randomTries)
		}
		count("nearest", winsBy(puzzle, questtest.NearestCharm), 100)
		count("repaying", winsBy(puzzle, bestNetGainCharm), 100)
		model, start := puzzle.Begin().Board()
		for _, h := range slices.Concat(heuristics[2:], []heuristic{threeAhead}) {
			count(h.name, h.wins(model, start, puzzle.Goal), 100)
		}
		totals["steps"] += float64(len(puzzle.Solution))
		openings[puzzle.Solution[0]]++
		puzzle.Seed = 0
		distinct[puzzle] = true
	}
	for name, total := range totals {
		b.ReportMetric(total/float64(deals), name)
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds())/1000, "p99-ms")
	b.ReportMetric(float64(len(distinct)), "distinct")
	b.ReportMetric(100*float64(max(openings['u'], openings['d'], openings['l'], openings['r']))/float64(deals), "same-step")
	b.ReportMetric(0, "ns/op")
}
