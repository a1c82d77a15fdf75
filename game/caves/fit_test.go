package caves

import (
	"os"
	"testing"

	"arcade/game"
	"arcade/game/internal/fit"
	"arcade/game/internal/gametest"
)

const firstHardLevel = 11

var ladder = gametest.Ladder[Puzzle]{
	Package: "caves", FirstLevel: 5, Stored: fitted[:],
	Players: players, Deal: NewPuzzle, Choices: choices,
	Wins: func(h fit.Heuristic, puzzle Puzzle) bool {
		return heuristicWins(h, puzzle.Setup().Solver(), &featureCache{cave: &puzzle.Cave}, puzzle.Setup().Start())
	},
}

func players(level int) []gametest.Player {
	plain, shape, ahead := 18.0, 22.0, 100.0
	if level >= firstHardLevel {
		plain, shape, ahead = 9, 11, 45
	}
	return []gametest.Player{
		{Name: "plain", Features: plainFeatures, Limit: plain},
		{Name: "shape", Features: shapeFeatures, Limit: shape},
		{Name: "ahead", Features: allFeatures, Limit: ahead},
	}
}

func choices(puzzle Puzzle) (all []fit.Choice) {
	s := puzzle.Setup().Solver()
	for _, exchange := range s.BestLine(puzzle.Setup().Start()) {
		var choice fit.Choice
		picks := (&featureCache{cave: &puzzle.Cave}).of(exchange.From)
		for chest := range exchange.From.Full.All() {
			choice = append(choice, fit.Move{Features: picks[chest][:], Wins: s.IsWinningPick(exchange.From, chest)})
		}
		all = append(all, choice)
	}
	return all
}

// TestRefit is the program that writes fitted.go.
func TestRefit(t *testing.T) {
	// Every level starts with "take the richest dead end", which needs no fitting.
	deadEnd := make([]int, isDeadEnd+1)
	deadEnd[ownValue], deadEnd[isDeadEnd], deadEnd[isCursed] = 1, 100, -1000
	for level := ladder.FirstLevel; level <= game.Levels; level++ {
		if len(fitted[level]) == 0 {
			fitted[level] = []fit.Heuristic{{Opening: deadEnd, Later: deadEnd}}
		}
	}
	ladder.Refit(t, func(source []byte) error { return os.WriteFile("fitted.go", source, 0o644) })
}
