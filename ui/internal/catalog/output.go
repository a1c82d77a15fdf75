package catalog

import (
	"encoding/json"
	"io"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/hotcold"
	"arcade/game/quest"
	"arcade/game/treasure"
)

// This file has the games' output for other programs: puzzles as JSON, and quests as tracker files.

func writeCaves(out io.Writer, deal game.Deal) error {
	p := deal.(caves.Puzzle)
	return json.NewEncoder(out).Encode(struct {
		Game  string `json:"game"`
		Level int    `json:"level"`
		Seed  uint64 `json:"seed"`
		caves.Lists
		Scores [2]int `json:"scores"`
	}{"caves", p.Level, p.Seed, p.Cave.Lists(), [2]int{p.Leroy, p.Leora}})
}

func writeTreasure(out io.Writer, deal game.Deal) error {
	p := deal.(treasure.Puzzle)
	neighbours := make([][]int, p.Count)
	for chest := range neighbours {
		neighbours[chest] = p.Beside(chest)
	}
	return json.NewEncoder(out).Encode(struct {
		Game       string  `json:"game"`
		Level      int     `json:"level"`
		Seed       uint64  `json:"seed"`
		Chests     []int   `json:"chests"`
		Neighbours [][]int `json:"neighbours"`
		Scores     [2]int  `json:"scores"`
	}{"treasure", p.Level, p.Seed, p.Board[:p.Count], neighbours, [2]int{p.Leroy, p.Leora}})
}

func writeHotCold(out io.Writer, deal game.Deal) error {
	if cave, isCave := deal.(hotcold.CavePuzzle); isCave {
		return json.NewEncoder(out).Encode(struct {
			Game string `json:"game"`
			hotcold.CavePuzzleJSON
		}{"hotcold", cave.JSON()})
	}
	return json.NewEncoder(out).Encode(struct {
		Game string `json:"game"`
		hotcold.LinePuzzle
	}{"hotcold", deal.(hotcold.LinePuzzle)})
}

func writeQuest(out io.Writer, deal game.Deal) error {
	return json.NewEncoder(out).Encode(struct {
		Game string `json:"game"`
		quest.Puzzle
	}{"quest", deal.(quest.Puzzle)})
}

func exportQuest(to io.Writer, match *game.Match, title string) error {
	return match.State.(*quest.State).Timeline.WriteFile(to, title)
}
