// Package catalog is the list of games. An entry ties a game's rules to its screen and
// its line mode. The menu, the commands, saving and the statistics all follow from the list.
package catalog

import (
	"io"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/solve"
)

// Game is one entry of the list. Deal, Decode and Screen are required, and so is a
// classic game's Preview. The rest is for games that have such a thing.
type Game struct {
	game.Info
	// Example is some flags, for the command's help.
	Example string
	Harder  Harder
	Hint    Hint

	Deal func(DealSpec) game.Deal
	// Decode reads a record's deal. It is usually decodeAs[T].
	Decode  func(game.Record) (game.Deal, error)
	Screen  func(*play.Base) play.Screen
	Preview func(kit.Canvas)
	Lines   func(*line.Console, *game.Match) error

	// DealFlags returns the flags that change a deal. Their Set only checks a value.
	DealFlags func() []option.Option
	// Solver makes the game's subcommand of `arcade solve`.
	Solver func() solve.Solver
	// WriteDeal prints a puzzle for --json. DealHasSolution means that this gives it away.
	WriteDeal       func(io.Writer, game.Deal) error
	DealHasSolution bool
	// Export writes a match as a tracker file.
	Export func(to io.Writer, match *game.Match, title string) error

	// version is the format of the game's unrated records. 0 stands for the first format of their mode.
	version int
}

// Harder is a game's harder mode, which is also the name of a flag.
type Harder struct {
	Mode game.Mode
	// Blurb is for the menu, and Help for the flag.
	Blurb, Help string
	// Excludes is the flag that it cannot be used with.
	Excludes string
}

// Hint is how many levels of hint a classic game has above off, and which it starts with.
type Hint struct{ Max, Default int }

// DealSpec names a deal.
type DealSpec struct {
	game.Origin
	Mode game.Mode
	// Flags holds the values given for the game's DealFlags, by name.
	Flags map[string]string
}

// apply gives each option the value that was typed for it.
func (spec DealSpec) apply(options []option.Option) {
	for _, o := range options {
		if value, given := spec.Flags[o.Name]; given {
			_ = o.Set(value) // it was checked when the flag was parsed
		}
	}
}

// Classics returns the games that are not puzzles.
func Classics() []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Ladder != nil })
}

// Ladders returns the games that are.
func Ladders() []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Ladder == nil })
}

// Infos returns the descriptions of some games.
func Infos(games []*Game) (infos []*game.Info) {
	for _, g := range games {
		infos = append(infos, &g.Info)
	}
	return infos
}

// Find returns the game that records know by a name, or nil.
func Find(name string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.Name == name }); i >= 0 {
		return games[i]
	}
	return nil
}
