package hotcold

import (
	"fmt"
	"os"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/internal/fit"
	"arcade/game/internal/gametest"
)

const curveDeals, firstHardLevel = 1000, 11

var ladder = gametest.Ladder[CavePuzzle]{
	Package: "hotcold", FirstLevel: FirstCaveLevel, Stored: fitted[:],
	Deal:    func(level int, seed uint64) CavePuzzle { return NewPuzzle(level, seed).(CavePuzzle) },
	Choices: choices,
	Wins: func(h fit.Heuristic, puzzle CavePuzzle) bool {
		start := puzzle.start()
		return newCavern(puzzle.Cave, puzzle.Ranges).heuristicWins(h, start.space.solver(), start.node)
	},
	Players: func(level int) []gametest.Player {
		const margin = 8 // for the noise of a sample
		return []gametest.Player{{Name: "fitted", Features: featureCount, Limit: maxFittedWins(level) - margin}}
	},
}

// maxFittedWins is the percentage of a level's deals that a freshly fitted heuristic may win.
func maxFittedWins(level int) float64 {
	if level >= firstHardLevel {
		return 20
	}
	return 35
}

// choices leaves out the last walk, as heuristicWins does.
func choices(puzzle CavePuzzle) (all []fit.Choice) {
	state, cave := puzzle.start(), newCavern(puzzle.Cave, puzzle.Ranges)
	for s := state.space.solver(); state.node.left > 1 && !state.found; _ = state.Apply(s.bestGuess(state.node)) {
		var choice fit.Choice
		for _, chamber := range s.steps[state.node.at] {
			features := cave.features(s.space, state.node, chamber)
			choice = append(choice, fit.Move{Features: features[:], Wins: s.keepsWin(state.node, chamber)})
		}
		all = append(all, choice)
	}
	return all
}

// TestRefit is the program that writes fitted.go.
func TestRefit(t *testing.T) {
	ladder.Refit(t, func(source []byte) error { return os.WriteFile("fitted.go", source, 0o644) })
}

// BenchmarkCurve measures 1,000 deals of each level, and fails if the ladder misses a
// target other than speed. Its heuristic is fitted to 1,000 other deals.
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
	timer := gametest.Timer{Now: time.Now}
	var caves []CavePuzzle
	var random, evenest, smallestLargest float64
	different := map[Puzzle]bool{}
	for seed := range uint64(curveDeals) {
		var puzzle Puzzle
		var found bool
		if timer.Time(func() { puzzle, found = find(level, seed) }); !found {
			b.Fatalf("seed %d needs the fallback", seed)
		}
		start := puzzle.start()
		s := start.space.solver()
		if puzzle.Check() != nil || puzzle.Result(coach.PlayOut(puzzle.start())).Outcome != game.Won {
			b.Errorf("seed %d cannot be won", seed)
		}
		if openings := s.winningGuesses(start.node); level >= firstTrapLevel && len(openings) != 1 {
			b.Errorf("seed %d has the openings %v", seed, openings)
		}
		different[puzzle] = true
		random += winChance(s, start.node, plausibleGuesses)
		if cave, ok := puzzle.(CavePuzzle); ok {
			caves = append(caves, cave)
			evenest += winChance(s, start.node, s.terrain.obviousGuesses)
			smallestLargest += winChance(s, start.node, smallestLargestGroup)
		}
	}
	const percent = 100.0 / curveDeals
	b.ReportMetric(timer.P99(), "p99-ms")
	b.ReportMetric(float64(len(different)), "different")
	b.ReportMetric(percent*random, "%random")
	if level < FirstCaveLevel {
		return
	}
	won := ladder.WinRate(ladder.Train(ladder.Players(level)[0], ladder.Deals(level, curveDeals, curveDeals)), caves)
	b.ReportMetric(won, "%fitted")
	b.ReportMetric(percent*evenest, "%evenest")
	b.ReportMetric(percent*smallestLargest, "%smallest-largest")
	if won > maxFittedWins(level) {
		b.Errorf("a fresh heuristic wins %.1f%%", won)
	}
	if best := percent * max(evenest, smallestLargest); level >= firstTrapLevel && best > 10 {
		b.Errorf("the evenest cut wins %.1f%%", best)
	}
}

// find deals without the fallback, and leaves the seed out of the puzzle.
func find(level int, seed uint64) (Puzzle, bool) {
	if level < FirstCaveLevel {
		return levels[level-1].line.find(level, seed)
	}
	return levels[level-1].cave.find(level, seed)
}

// winChance returns the chance of a win from a winnable node, for a player who chooses at
// random among some guesses, and makes the last one on the last mark.
func winChance(s *solver, n node, candidates func(*space, node) []int) (chance float64) {
	if n.left == 1 || n.marks == 0 {
		return 1
	}
	guesses := candidates(s.space, n)
	for _, guess := range guesses {
		if s.keepsWin(n, guess) {
			_, next := s.worstAnswer(n, guess)
			chance += winChance(s, next, candidates) / float64(len(guesses))
		}
	}
	return chance
}

// plausibleGuesses is every legal walk, or every number from the lowest to the highest mark.
func plausibleGuesses(s *space, n node) []int {
	if s.anywhere {
		return span(s.places(n.marks)).list()
	}
	return s.steps[n.at]
}
