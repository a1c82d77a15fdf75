// Package ladder draws the ladders of puzzles, each as a path up a mountain.
package ladder

import (
	"fmt"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Deps is what the screen needs from the rest of the program.
type Deps struct {
	// Progress is called in the background whenever the screen is shown.
	Progress func() *game.Progress
	// Open opens a level or, for 0, the one where the player stands.
	Open      func(ladder *game.Info, level int) kit.Screen
	OpenRated func(ladder *game.Info) kit.Screen
}

type screen struct {
	kit.StaticScreen
	ladders []*game.Info
	deps    Deps
	// progress is nil until it has been fetched.
	progress *game.Progress
	tab      int
	// chosen is the level under the cursor, or 0 for the one where the player stands.
	chosen int
}

// New makes the screen with one of the ladders in front.
func New(ladders []*game.Info, first int, deps Deps) kit.Screen {
	return &screen{ladders: ladders, tab: first, deps: deps}
}

func (s *screen) Title() (string, []string) {
	if s.progress == nil {
		return "Ladders", nil
	}
	total := 0
	for _, info := range s.ladders {
		total += s.progress.Of(info.Name).Stars.Total()
	}
	return "Ladders", []string{fmt.Sprintf("★ %d of %d", total, len(s.ladders)*game.Levels*game.MaxStars)}
}

func (s *screen) Rules() string {
	return play.PuzzleHelp("Every puzzle can be won, and none has any luck in it. Each level has endless deals, and no level is locked.") +
		"\n" + play.RatedHelp
}

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown {
		return kit.Next{}
	}
	return kit.Fetch(s.deps.Progress, func(progress *game.Progress) {
		before, loaded := s.shown(), s.progress != nil
		s.progress = progress
		if now := s.shown(); loaded && (now.Played != before.Played || now.UnderWay != before.UnderWay) { // the player has moved on
			s.chosen = 0
		}
	})
}

func (s *screen) shown() *game.GameProgress {
	if s.progress == nil {
		return new(game.GameProgress)
	}
	return s.progress.Of(s.ladders[s.tab].Name)
}

func (s *screen) level() int {
	if s.chosen > 0 {
		return s.chosen
	}
	return s.shown().CurrentLevel()
}

func (s *screen) step(by int) { s.chosen = 1 + kit.Clamp(s.level()-1, by, game.Levels) }

func (s *screen) show(tab int) { s.tab, s.chosen = tab, 0 }

func (s *screen) open() kit.Next {
	level := s.level()
	if s.progress == nil { // whoever deals knows where the player stands
		level = s.chosen
	}
	return kit.Next{Open: s.deps.Open(s.ladders[s.tab], level)}
}

func (s *screen) Keys() []kit.Key {
	action := "play"
	if s.progress != nil && s.level() == s.shown().UnderWay {
		action = "continue"
	}
	info := s.ladders[s.tab]
	return []kit.Key{
		kit.Bind("enter space", "enter", action).Navigate(s.open),
		kit.Bind("left right", "←→", "level").OnDirection(s.step),
		kit.Bind("up down shift+tab tab", "↑↓", "ladder").OnDirection(func(by int) { s.show(kit.Cycle(s.tab, by, len(s.ladders))) }),
		kit.Bind("r", "r", "rated play").If(info.Ladder.Rated).Navigate(func() kit.Next { return kit.Next{Open: s.deps.OpenRated(info)} }),
		kit.Bind("home end", "home end", "foot or summit").OnDirection(func(by int) { s.step(by * game.Levels) }).HideFromFooter(),
	}
}
