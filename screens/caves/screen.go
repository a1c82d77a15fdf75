// Package caves is the screen of the Caves ladder.
package caves

import (
	"arcade/game"
	"arcade/game/caves"
	"arcade/screens/internal/chests"
	"arcade/screens/play"
)

// New makes the screen for a puzzle.
func New(base *play.Base) play.Screen {
	return chests.NewPuzzle(base, chests.Ladder{
		Title: "Caves", Rules: caves.Rules, LevelName: caves.LevelName, Idea: caves.Idea,
		Legend:  "Lit tunnels join the chests that are neighbours. Those with a ? are the ones that Leora could answer with.",
		Picture: func(deal game.Deal) chests.Picture { return picture{deal.(caves.Puzzle).Cave} },
		Walks:   true,
	})
}
