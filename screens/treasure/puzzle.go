package treasure

import (
	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/play"
)

// NewPuzzle makes the screen for a puzzle.
func NewPuzzle(base *play.Base) play.Screen {
	return chests.NewPuzzle(base, chests.Ladder{
		Title: "Treasure", Rules: treasure.PuzzleRules, LevelName: treasure.LevelName, Idea: treasure.Idea,
		Legend:  "Lines join the chests that are neighbours. Those with a ? are the ones that Leora could answer with.",
		Picture: func(deal game.Deal) chests.Picture { return arrange(deal.(treasure.Puzzle).Layout) },
	})
}
