// Package stats draws the statistics.
package stats

import (
	"cmp"
	"slices"
	"strings"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/kit"
)

// Deps is what the screen needs from the rest of the program.
type Deps struct {
	// Key names the SSH key whose games these are, on a server.
	Key string
	// Progress is called once, in the background.
	Progress func() *game.Progress
	// Review returns nil if the match cannot be reviewed.
	Review func(game.Summary) kit.Screen
}

// tab is one classic game, all the puzzles, or the duels.
type tab struct {
	title string
	// recent is newest first.
	recent []game.Summary
	draw   func(kit.Canvas)
}

type screen struct {
	kit.StaticScreen
	games []*game.Info
	deps  Deps
	// progress and tabs are nil until they have been fetched.
	progress    *game.Progress
	tabs        []tab
	tab, cursor int
}

// New makes the screen.
func New(games []*game.Info, deps Deps) kit.Screen { return &screen{games: games, deps: deps} }

func (s *screen) Title() (string, []string) {
	if s.deps.Key == "" {
		return "Statistics", nil
	}
	_, fingerprint, _ := strings.Cut(s.deps.Key, " ")
	return "Statistics", []string{kit.Clip("key "+fingerprint, 24)}
}

func (s *screen) Rules() string {
	return "The totals cover every finished game, line mode's too, but no practice. Unaided leaves out games with a hint or an undo, and deals given by flag.\n" +
		"A streak is wins in a row. A best move is one that gave up no chance to win. The recent chart has the newest game on the right: W won, T tied, L lost.\n" +
		"Under Puzzles, each bar is a level's stars, and a rating's chart has a step for each rated deal."
}

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown || s.tabs != nil {
		return kit.Next{}
	}
	return kit.Fetch(s.deps.Progress, s.show)
}

func (s *screen) show(progress *game.Progress) {
	s.progress = progress
	var solved []game.Summary
	rated := false
	for _, info := range s.games {
		played := progress.Of(info.Name)
		if info.Ladder != nil {
			solved = append(solved, played.Recent...)
			rated = rated || len(played.Ratings) > 0
			continue
		}
		shown := classic{info.Title, info.Scoring, played.Tally, newestFirst(played.Recent)}
		s.tabs = append(s.tabs, tab{info.Title, shown.recent, func(c kit.Canvas) { s.drawClassic(c, shown) }})
	}
	puzzlesTab := len(s.tabs)
	s.tabs = append(s.tabs, tab{"Puzzles", newestFirst(solved), s.drawLadders}, tab{"Duels", newestFirst(progress.Of(duel.Name).Recent), s.drawRivals})
	s.tab = max(0, slices.IndexFunc(s.tabs, func(t tab) bool { return len(t.recent) > 0 })) // the first with something to show
	if rated && len(s.recent()) == 0 {
		s.tab = puzzlesTab
	}
}

func newestFirst(matches []game.Summary) []game.Summary {
	sorted := slices.SortedFunc(slices.Values(matches), func(a, b game.Summary) int {
		return cmp.Or(b.Finished.Compare(a.Finished), cmp.Compare(b.ID, a.ID))
	})
	return sorted[:min(len(sorted), game.MaxRecent)]
}

func (s *screen) recent() []game.Summary { return s.tabs[s.tab].recent }

func (s *screen) Keys() []kit.Key {
	if s.tabs == nil {
		return nil
	}
	recent := s.recent()
	return []kit.Key{
		kit.Bind("left right shift+tab tab", "←→", "game").OnDirection(func(by int) { s.tab, s.cursor = kit.Cycle(s.tab, by, len(s.tabs)), 0 }),
		kit.Bind("enter v", "enter", "review").If(len(recent) > 0).Navigate(func() kit.Next { return kit.Next{Open: s.deps.Review(recent[s.cursor])} }),
		kit.Bind("up down", "↑↓", "choose").If(len(recent) > 1).OnDirection(func(by int) { s.cursor = kit.Cycle(s.cursor, by, len(recent)) }),
	}
}

// Preview draws a chart for the menu.
func Preview(c kit.Canvas) {
	c = c.Middle(35, 12).Inset(0, 1)
	for i, share := range []float64{0.2, 0.35, 0.3, 0.55, 0.45, 0.7, 0.6, 0.85, 1} {
		c.Sub(4*i, 0, 3, c.H).Column(share, kit.Heat(share))
	}
}
