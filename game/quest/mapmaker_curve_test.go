package quest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arcade/game"
)

var curveDeals = flag.Int("deals", 1000, "deals of each level for BenchmarkCurve")

// travel walks a trip until it ends or its charm is gone.
func travel(s *State, charm int) {
	trip, _ := s.Trip(s.world().Charms[charm].At)
	for _, step := range trip.Steps {
		if s.Outcome() == game.Playing && s.world().Lying(charm) {
			_ = s.Walk(step)
		}
	}
}

// winsBy plays a puzzle on the timeline, by trips to the charms that a player chooses.
func winsBy(puzzle Puzzle, choose func(*State) int) bool {
	state := puzzle.Begin()
	for state.Outcome() == game.Playing {
		travel(state, choose(state))
	}
	return state.Outcome() == game.Won
}

func nearestCharm(s *State) int { return s.Targets()[0] }

func repayingCharm(s *State) int {
	pay := func(charm int) int {
		trip, _ := s.Trip(s.world().Charms[charm].At)
		return int(s.world().Charms[charm].Effect) - trip.Cost
	}
	return slices.MaxFunc(s.Targets(), func(a, b int) int { return pay(a) - pay(b) })
}

// threeAhead is the next trick after those that the map maker bars. It is hardly a
// habit: on a short word it is the whole search.
var threeAhead = habit{name: "three-ahead", liking: func(b *board, p position, from *paths, charm int) int {
	return b.bestRun(p, from, charm, 3)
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
	randomCharm := func(s *State) int { return pick(chance, s.Wanted()) }
	totals := map[string]float64{}
	count := func(name string, won bool, weight float64) {
		if !won {
			weight = 0
		}
		totals[name] += weight
	}
	distinct := map[Puzzle]bool{}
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
		count("nearest", winsBy(puzzle, nearestCharm), 100)
		count("repaying", winsBy(puzzle, repayingCharm), 100)
		board, _ := puzzle.board()
		for _, h := range slices.Concat(habits[2:], []habit{threeAhead}) {
			count(h.name, h.reaches(board, board.opening(), puzzle.Goal), 100)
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
