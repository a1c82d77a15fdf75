// Package caves is the screen of the Caves ladder.
package caves

import (
	"arcade/game/caves"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type screen struct {
	*chests.Puzzle
}

// New makes the screen for a puzzle.
func New(base *play.Base) play.Screen {
	return &screen{chests.NewPuzzle(base, coach{})}
}

func (s *screen) Title() (string, []string) {
	return s.PuzzleTitle("Caves", caves.LevelName(s.Level()))
}

func (s *screen) Rules() string {
	return play.PuzzleHelp(caves.Rules, caves.Idea(s.Level()),
		"Lit tunnels join the chests that are neighbours. Those with a ? are the ones that Leora could answer with.")
}

func (s *screen) Keys() []kit.Key { return s.Controls(play.PuzzleHints(), s.MoveKeys()...) }
