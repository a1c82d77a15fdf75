// Package catalog is the list of games, and how each becomes a record and back.
// Every game has types of its own for its deal, state and moves. Here they are
// hidden behind Game and Match, so that the rest of the program treats all alike.
package catalog

import (
	"context"
	"fmt"
	"io"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/ui/internal/line"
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

	parts parts
}

// Ladder is what a game of puzzles has besides.
type Ladder struct {
	// Command is the word after `arcade puzzle`, and Title the ladder's name among the others.
	Command, Title  string
	LevelName, Idea func(level int) string
	// DealHasSolution tells that the deal as JSON gives the puzzle away.
	DealHasSolution bool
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

// parts is a cabinet of any types.
type parts interface {
	dealOptions() []option.Option
	hasLineMode() bool
	begin(*Game, store.Record, Dealing) Match
	restore(*Game, store.Record) (Match, error)
}

// Dealing names a new deal.
type Dealing struct {
	Seed uint64
	// Level is a puzzle's.
	Level  int
	harder bool
	// Flags holds the values given for the game's DealOptions, by name.
	Flags map[string]string
}

// Match is one deal of a game, being played.
type Match interface {
	Game() *Game
	// Record is the match as it now stands.
	Record() store.Record
	// Result is the zero value until the match has reached an end that counts.
	Result() game.Result
	MovesMade() int
	Screen(Ties) play.Screen
	PlayLines(*line.Console) error
	// Export writes a tracker file, if the game Exports.
	Export(io.Writer) error
	// Label names the deal by its seed or, for a daily, by its date.
	Label() string
	// Level is 0 unless the match is a puzzle.
	Level() int
	// WriteDeal writes a puzzle as JSON, for programs.
	WriteDeal(io.Writer) error
}

// Ties is what a match on screen needs from the visit that it is part of.
type Ties struct {
	HintLevel int
	Save      func(Match)
	SaveHint  func(level int)
	// Redeal, if not nil, gives a match up for a new one, and says which hint level that starts with.
	// The level is the new puzzle's.
	Redeal func(old Match, level, hintLevel int) (Match, int)
	// Overtaken, if not nil, gives the match as another copy of the program has played it further.
	Overtaken func(Match) (theirs Match, overtaken bool)
	// Export saves a tracker file, and says where.
	Export func(Match) (path string, err error)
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
func (g *Game) DealOptions() []option.Option { return g.parts.dealOptions() }

// HasLineMode reports whether the game can be played by printed lines.
func (g *Game) HasLineMode() bool { return g.parts.hasLineMode() }

// Begin deals a match for a new record.
func (g *Game) Begin(record store.Record, dealing Dealing) Match {
	return g.parts.begin(g, record, dealing)
}

// Resume rebuilds the match of a record that came from the store, and so has been judged.
func Resume(record store.Record) Match {
	match, err := restore(record)
	if err != nil {
		panic(fmt.Sprint("the store let a bad record through: ", err))
	}
	return match
}

// OpenStore opens a data folder, with the games' rules as the judge of its records.
func OpenStore(ctx context.Context, folder string, warn func(message string)) *store.Store {
	return store.Open(ctx, folder, judge, warn)
}
