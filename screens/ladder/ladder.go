// Package ladder draws the ladders of puzzles, each as a path up a mountain.
package ladder

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Ladder is one game's levels.
type Ladder struct {
	Title           string
	LevelName, Idea func(level int) string
	Open            func(level int) kit.Screen
	// OpenRated is nil for a ladder with no rated play.
	OpenRated func() kit.Screen
}

// Stars is what each level has earned, from level 1 on.
type Stars [game.Levels]int

// Total counts the stars.
func (s Stars) Total() (total int) {
	for _, stars := range s {
		total += stars
	}
	return total
}

// Solved counts the levels that have any.
func (s Stars) Solved() (levels int) {
	for _, stars := range s {
		if stars > 0 {
			levels++
		}
	}
	return levels
}

// FirstUnsolved is the lowest level with no star, or else the top one.
func (s Stars) FirstUnsolved() int {
	if i := slices.Index(s[:], 0); i >= 0 {
		return i + 1
	}
	return game.Levels
}

// Progress is how far the player has come on a ladder.
type Progress struct {
	Stars Stars
	// UnderWay is the level of the saved puzzle, and LastSolved that of the latest solved. Either may be 0.
	UnderWay, LastSolved int
	// Rating counts only if Rated, which tells that a rated deal has been played.
	Rating game.Rating
	Rated  bool
}

// here is where the player stands.
func (p Progress) here() int {
	switch next := p.LastSolved + 1; {
	case p.UnderWay > 0:
		return p.UnderWay
	case p.LastSolved > 0 && next <= game.Levels && p.Stars[next-1] == 0:
		return next
	}
	return p.Stars.FirstUnsolved()
}

type screen struct {
	kit.Still
	ladders []Ladder
	fetch   func() []Progress
	// progress is nil until it has been fetched.
	progress []Progress
	tab      int
	// chosen is the level under the cursor, or 0 for the one where the player stands.
	chosen int
}

// New makes the screen with one of the ladders in front. It fetches the progress on
// each, in the background, whenever it is shown.
func New(ladders []Ladder, first int, fetch func() []Progress) kit.Screen {
	return &screen{ladders: ladders, tab: first, fetch: fetch}
}

func (s *screen) Title() (string, []string) {
	if s.progress == nil {
		return "Puzzles", nil
	}
	total := 0
	for _, progress := range s.progress {
		total += progress.Stars.Total()
	}
	return "Puzzles", []string{fmt.Sprintf("★ %d of %d", total, len(s.ladders)*game.Levels*game.MostStars)}
}

func (s *screen) Rules() string {
	return play.PuzzleHelp("Every puzzle can be won, and none has any luck in it. Each level has endless deals, and no level is locked.") +
		"\n" + play.RatedHelp
}

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown {
		return kit.Next{}
	}
	return kit.Fetch(s.fetch, func(progress []Progress) {
		if s.progress != nil && progress[s.tab] != s.progress[s.tab] { // the player has moved on
			s.chosen = 0
		}
		s.progress = progress
	})
}

func (s *screen) shown() Progress {
	if s.progress == nil {
		return Progress{}
	}
	return s.progress[s.tab]
}

func (s *screen) level() int {
	if s.chosen > 0 {
		return s.chosen
	}
	return s.shown().here()
}

func (s *screen) step(by int) { s.chosen = 1 + kit.Clamp(s.level()-1, by, game.Levels) }

func (s *screen) show(tab int) { s.tab, s.chosen = tab, 0 }

func (s *screen) open() kit.Next {
	level := s.level()
	if s.progress == nil { // whoever deals knows where the player stands
		level = s.chosen
	}
	return kit.Next{Open: s.ladders[s.tab].Open(level)}
}

func (s *screen) Keys() []kit.Key {
	action := "play"
	if s.progress != nil && s.level() == s.shown().UnderWay {
		action = "continue"
	}
	rated := s.ladders[s.tab].OpenRated
	return []kit.Key{
		kit.Bind("enter space", "enter", action).Navigate(s.open),
		kit.Bind("left right", "←→", "level").OnDirection(s.step),
		kit.Bind("up down shift+tab tab", "↑↓", "ladder").OnDirection(func(by int) { s.show(kit.Cycle(s.tab, by, len(s.ladders))) }),
		kit.Bind("r", "r", "rated play").If(rated != nil).Navigate(func() kit.Next { return kit.Next{Open: rated()} }),
		kit.Bind("home end", "home end", "foot or summit").OnDirection(func(by int) { s.step(by * game.Levels) }).Quiet(),
	}
}
