package catalog

import (
	"encoding/json"
	"time"

	"arcade/game/caves"
	cavesscreen "arcade/screens/caves"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

var cavesLadder = &Game{
	Name: "caves-puzzle", Title: "Caves",
	Blurb: "A new cave in every deal, curses in the dark, and one way to beat Leora.",
	Ladder: &Ladder{
		Command: "caves", Title: "Caves", LevelName: caves.LevelName, Idea: caves.Idea, Rated: true,
		DailyFrom: time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC), Replaces: "treasure-puzzle",
		version: store.CavesVersion,
	},
	adapter: &typedAdapter[caves.Puzzle, *caves.State, int]{
		deal:       func(d DealSpec) caves.Puzzle { return caves.NewPuzzle(d.Level, d.Seed) },
		specOf:     func(p caves.Puzzle) DealSpec { return DealSpec{Seed: p.Seed, Level: p.Level} },
		encodeDeal: encodeCaves, result: caves.Result,
		screen: cavesscreen.New, playLines: line.Caves,
	},
}

func encodeCaves(out *json.Encoder, p caves.Puzzle) error {
	return out.Encode(struct {
		Game  string `json:"game"`
		Level int    `json:"level"`
		Seed  uint64 `json:"seed"`
		caves.Lists
		Scores [2]int `json:"scores"`
	}{"caves", p.Level, p.Seed, p.Cave.Lists(), [2]int{p.Leroy, p.Leora}})
}
