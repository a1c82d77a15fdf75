// Package catalog is the list of games, and how each becomes a record and back.
//
// Every game has types of its own for its deal, state and moves, and the rest of the
// program should not have to know them. So it sees only these:
//
//	Game   an entry of the list (games.go, ladders.go); its adapter hides the types
//	Match  one deal of a game, being played; it gives a record, a screen or line mode
//	Host   what a match on screen calls to be saved or replaced; a visit provides it
package catalog

import (
	"slices"
	"time"

	"arcade/screens/kit"
	"arcade/ui/internal/option"
	"arcade/ui/internal/solve"
	"arcade/ui/internal/store"
)

// Game is one entry of the list.
type Game struct {
	// Name is the game's command, and its name in records.
	Name, Title, Blurb, Example string
	Harder                      Harder
	Hint                        Hint
	Score                       Score
	// Daily tells that the game is a challenge on the dates that have no puzzles.
	Daily bool
	// Exports tells that a game can be written as a tracker file.
	Exports bool
	Preview func(kit.Canvas)
	// Solver, if not nil, makes a call of `arcade solve`.
	Solver func() solve.Solver

	// Ladder is nil for any game that is not a ladder of puzzles.
	Ladder *Ladder

	adapter adapter
}

// Ladder is what a game of puzzles has besides.
type Ladder struct {
	// Command is the word after `arcade puzzle`, and Title the ladder's name among the others.
	Command, Title  string
	LevelName, Idea func(level int) string
	// DealHasSolution tells that the deal as JSON gives the puzzle away.
	DealHasSolution bool
	// Rated tells that the ladder has rated play too.
	Rated bool
	// DailyFrom is the first date whose daily has the ladder in it. From then on it takes
	// the place of the game named by Replaces, if any. What a date deals never changes.
	DailyFrom time.Time
	Replaces  string

	// version is that of the ladder's records.
	version int
}

// Harder is a game's harder mode, and its flag.
type Harder struct {
	Name, Help string
	// Excludes is the flag that it cannot go with.
	Excludes         string
	HidesHint, Daily bool
}

// Hint tells how many levels of hint a game has above off, and which it starts with.
type Hint struct{ Most, First int }

// Score tells how a game's results are shown. With no unit, the game has no scores.
type Score struct {
	Unit string
	// Best is the format of the best winning score, which may be the lowest.
	Best              string
	Lowest, Histogram bool
	// Ties tells that a game can end level, and Luck that winning it takes no skill.
	Ties, Luck bool
}

// DealSpec names a deal.
type DealSpec struct {
	Seed uint64
	// Level is a puzzle's.
	Level  int
	harder bool
	// Flags holds the values given for the game's DealOptions, by name.
	Flags map[string]string
}

// Games is the games that are not puzzles. Callers only read them.
func Games() []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Ladder != nil })
}

// Ladders is the games that are.
func Ladders() []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Ladder == nil })
}

// Find is the game that records know by a name.
func Find(name string) (*Game, bool) {
	for _, g := range games {
		if g.Name == name {
			return g, true
		}
	}
	return nil, false
}

// DealOptions is the flags that change the game's deal. Their Set only checks a value.
func (g *Game) DealOptions() []option.Option { return g.adapter.dealOptions() }

// HasLineMode reports whether the game can be played by printed lines.
func (g *Game) HasLineMode() bool { return g.adapter.hasLineMode() }

// Begin deals a match for a new record.
func (g *Game) Begin(record store.Record, spec DealSpec) Match {
	return g.adapter.begin(g, record, spec)
}
