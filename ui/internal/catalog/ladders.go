package catalog

import (
	"encoding/json"

	"arcade/game/hotcold"
	"arcade/game/treasure"
	hotcoldscreen "arcade/screens/hotcold"
	"arcade/screens/play"
	questscreen "arcade/screens/quest"
	"arcade/screens/replay"
	treasurescreen "arcade/screens/treasure"
	"arcade/tracker/quest"
	"arcade/ui/internal/line"
)

var treasureLadder = &Game{
	Name: "treasure-puzzle", Title: "Treasure puzzle",
	Blurb:  "Leora chooses her chests, and only one line beats her.",
	Ladder: &Ladder{Command: "treasure", Title: "Treasure", LevelName: treasure.LevelName, Idea: treasure.Idea},
	parts: &cabinet[treasure.Puzzle, *treasure.State, treasure.Move]{
		deal:     func(d Dealing) treasure.Puzzle { return treasure.NewPuzzle(d.Level, d.Seed) },
		name:     func(p treasure.Puzzle) Dealing { return Dealing{Seed: p.Seed, Level: p.Level} },
		describe: describeTreasure, result: treasure.PuzzleResult,
		screen: withoutExport(treasurescreen.NewPuzzle), line: line.TreasurePuzzle,
	},
}

var hotColdLadder = &Game{
	Name: "hotcold-puzzle", Title: "Hot or Cold puzzle",
	Blurb:  "A few marked numbers, fewer guesses, and no luck.",
	Ladder: &Ladder{Command: "hotcold", Title: "Hot or Cold", LevelName: hotcold.LevelName, Idea: hotcold.Idea},
	parts: &cabinet[hotcold.Puzzle, *hotcold.State, int]{
		deal:     func(d Dealing) hotcold.Puzzle { return hotcold.NewPuzzle(d.Level, d.Seed) },
		name:     func(p hotcold.Puzzle) Dealing { return Dealing{Seed: p.Seed, Level: p.Level} },
		describe: describeHotCold, result: hotcold.PuzzleResult,
		screen: withoutExport(hotcoldscreen.NewPuzzle), line: line.HotColdPuzzle,
	},
}

var questLadder = &Game{
	Name: "quest-puzzle", Title: "Quest puzzle", Exports: true,
	Blurb:  "A small map, a word to collect, and a goal that the obvious route misses.",
	Ladder: &Ladder{Command: "quest", Title: "Quest", LevelName: quest.LevelName, Idea: quest.Idea, DealHasSolution: true},
	parts: &cabinet[quest.Puzzle, *quest.State, quest.Direction]{
		deal:     func(d Dealing) quest.Puzzle { return quest.NewPuzzle(d.Level, d.Seed) },
		name:     func(p quest.Puzzle) Dealing { return Dealing{Seed: p.Seed, Level: p.Level} },
		describe: describeQuest, result: quest.PuzzleResult, export: exportQuest,
		spell: quest.Spell, read: quest.ReadWalk,
		screen: func(table *play.Table[quest.Puzzle, *quest.State, quest.Direction], export func() (string, error)) play.Screen {
			return questscreen.NewPuzzle(table, replay.New, export)
		},
	},
}

func describeQuest(out *json.Encoder, p quest.Puzzle) error {
	return out.Encode(struct {
		Game string `json:"game"`
		quest.Puzzle
	}{"quest", p})
}

func describeTreasure(out *json.Encoder, p treasure.Puzzle) error {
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

func describeHotCold(out *json.Encoder, p hotcold.Puzzle) error {
	return out.Encode(struct {
		Game string `json:"game"`
		hotcold.Puzzle
	}{"hotcold", p})
}
