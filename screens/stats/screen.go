// Package stats draws the statistics.
package stats

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/screens/kit"
)

// Game is one game's statistics.
type Game struct {
	Title string
	game.Tally
	// Best is the best score in words, or empty.
	Best string
	// Unit is that of the scores, if there are any, and Histogram asks for the wins by score.
	Unit      string
	Histogram bool
	// Ties tells that the game can end level, and Luck that winning it takes no skill.
	Ties, Luck bool
	// Ladders, with their Ratings, or else Rivals, take the place of the totals and the charts.
	Ladders []Ladder
	Ratings []Rating
	Rivals  []Rival
	// Recent is newest first.
	Recent []Finished
}

// Ladder is the stars of each level of one.
type Ladder struct {
	Title string
	Stars []int
}

// Finished is a game that can be reviewed.
type Finished struct {
	game.Result
	Started time.Time
	Tags    string
	Review  func() kit.Screen
}

type screen struct {
	kit.Still
	fetch       func() []Game
	games       []Game
	tab, cursor int
}

// New makes the screen, which fetches the statistics in the background.
func New(fetch func() []Game) kit.Screen { return &screen{fetch: fetch} }

func (s *screen) Title() (string, []string) { return "Statistics", nil }

func (s *screen) Rules() string {
	return "The totals cover every finished game, line mode's too, but no practice. Unaided leaves out games with a hint or an undo, and deals given by flag.\n" +
		"A streak is wins in a row. A best move is one that gave up no chance to win. The recent chart has the newest game on the right: W won, T tied, L lost.\n" +
		"Under Puzzles, each bar is a level's stars, and a rating's chart has a step for each rated deal."
}

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown || s.games != nil {
		return kit.Next{}
	}
	return kit.Fetch(s.fetch, func(games []Game) {
		s.games = games
		s.tab = max(0, slices.IndexFunc(games, func(g Game) bool { return len(g.Recent) > 0 })) // the first with something to show
	})
}

func (s *screen) Keys() []kit.Key {
	if s.games == nil {
		return nil
	}
	recent := s.games[s.tab].Recent
	return []kit.Key{
		kit.Bind("left right shift+tab tab", "←→", "game").OnDirection(func(by int) { s.tab, s.cursor = kit.Cycle(s.tab, by, len(s.games)), 0 }),
		kit.Bind("enter v", "enter", "review").If(len(recent) > 0).Navigate(func() kit.Next { return kit.Next{Open: recent[s.cursor].Review()} }),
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
