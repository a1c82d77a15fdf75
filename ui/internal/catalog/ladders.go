package catalog

import (
	"encoding/json"
	"time"

	"arcade/game/hotcold"
	"arcade/game/quest"
	"arcade/game/treasure"
	hotcoldscreen "arcade/screens/hotcold"
	"arcade/screens/play"
	questscreen "arcade/screens/quest"
	"arcade/screens/replay"
	treasurescreen "arcade/screens/treasure"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

// firstPuzzleDay is the date from which the daily is puzzles.
var firstPuzzleDay = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)

var treasureLadder = &Game{
	Name: "treasure-puzzle", Title: "Treasure puzzle",
	Blurb: "Leora chooses her chests, and only one line beats her.",
	Ladder: &Ladder{
		Command: "treasure", Title: "Treasure", LevelName: treasure.LevelName, Idea: treasure.Idea,
		DailyFrom: firstPuzzleDay, version: store.PuzzleVersion,
	},
	adapter: &typedAdapter[treasure.Puzzle, *treasure.State, treasure.Move]{
		deal:       func(d DealSpec) treasure.Puzzle { return treasure.NewPuzzle(d.Level, d.Seed) },
		specOf:     func(p treasure.Puzzle) DealSpec { return DealSpec{Seed: p.Seed, Level: p.Level} },
		encodeDeal: encodeTreasure, result: treasure.PuzzleResult,
		screen: treasurescreen.NewPuzzle, playLines: line.TreasurePuzzle,
	},
}

var hotColdLadder = &Game{
	Name: "hotcold-puzzle", Title: "Hot or Cold puzzle",
	Blurb: "A few marked numbers, fewer guesses, and no luck.",
	Ladder: &Ladder{
		Command: "hotcold", Title: "Hot or Cold", LevelName: hotcold.LevelName, Idea: hotcold.Idea,
		DailyFrom: firstPuzzleDay, version: store.PuzzleVersion,
	},
	adapter: &typedAdapter[hotcold.Puzzle, *hotcold.State, int]{
		deal:       func(d DealSpec) hotcold.Puzzle { return hotcold.NewPuzzle(d.Level, d.Seed) },
		specOf:     func(p hotcold.Puzzle) DealSpec { return DealSpec{Seed: p.Seed, Level: p.Level} },
		encodeDeal: encodeHotCold, result: hotcold.PuzzleResult,
		screen: hotcoldscreen.NewPuzzle, playLines: line.HotColdPuzzle,
	},
}

var questLadder = &Game{
	Name: "quest-puzzle", Title: "Quest puzzle", Exports: true,
	Blurb: "A small map, a word to collect, and a goal that the obvious route misses.",
	Ladder: &Ladder{
		Command: "quest", Title: "Quest", LevelName: quest.LevelName, Idea: quest.Idea, DealHasSolution: true, Rated: true,
		DailyFrom: firstPuzzleDay, version: store.PuzzleVersion,
	},
	adapter: &typedAdapter[quest.Puzzle, *quest.State, quest.Direction]{
		deal:       func(d DealSpec) quest.Puzzle { return quest.NewPuzzle(d.Level, d.Seed) },
		specOf:     func(p quest.Puzzle) DealSpec { return DealSpec{Seed: p.Seed, Level: p.Level} },
		encodeDeal: encodeQuest, result: quest.PuzzleResult, writeTrackerFile: exportQuest,
		movesToText: quest.Spell, movesFromText: quest.ReadWalk,
		screen: questPuzzleScreen,
	},
}

func questPuzzleScreen(table *play.Table[quest.Puzzle, *quest.State, quest.Direction]) play.Screen {
	return questscreen.NewPuzzle(table, replay.New, table.Export)
}

func encodeQuest(out *json.Encoder, p quest.Puzzle) error {
	return out.Encode(struct {
		Game string `json:"game"`
		quest.Puzzle
	}{"quest", p})
}

func encodeTreasure(out *json.Encoder, p treasure.Puzzle) error {
	neighbours := make([][]int, p.Count)
	for chest := range neighbours {
		neighbours[chest] = p.Beside(chest)
	}
	return out.Encode(struct {
		Game       string  `json:"game"`
		Level      int     `json:"level"`
		Seed       uint64  `json:"seed"`
		Chests     []int   `json:"chests"`
		Neighbours [][]int `json:"neighbours"`
		Scores     [2]int  `json:"scores"`
	}{"treasure", p.Level, p.Seed, p.Board[:p.Count], neighbours, [2]int{p.Leroy, p.Leora}})
}

func encodeHotCold(out *json.Encoder, p hotcold.Puzzle) error {
	return out.Encode(struct {
		Game string `json:"game"`
		hotcold.Puzzle
	}{"hotcold", p})
}
