package catalog

import (
	"io"

	"arcade/game"
	"arcade/screens/play"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/store"
)

// cabinet puts a game's core, screen and line mode together. D is its deal, S its
// state and M its move.
type cabinet[D game.Deal[S, M], S game.State[M], M comparable] struct {
	deal func(seed uint64, harder bool) D
	seed func(D) uint64
	// options, if not nil, gives the flags that change a deal.
	options func(*D) []option.Option
	result  func(*game.Play[D, S, M]) game.Result
	screen  func(table *play.Table[D, S, M], export func() (path string, err error)) play.Screen
	line    func(*line.Console, *game.Play[D, S, M]) error
	export  func(io.Writer, *game.Play[D, S, M]) error
	// spell and read, if set, store the moves as one text in place of a JSON list,
	// which for a long game is easier on the eye and quicker to load.
	spell func([]M) string
	read  func(string) []M
}

// withoutExport adapts a screen that saves no tracker files.
func withoutExport[D game.Deal[S, M], S game.State[M], M comparable](
	screen func(*play.Table[D, S, M]) play.Screen,
) func(*play.Table[D, S, M], func() (string, error)) play.Screen {
	return func(table *play.Table[D, S, M], _ func() (string, error)) play.Screen { return screen(table) }
}

func (c *cabinet[D, S, M]) hasLineMode() bool { return c.line != nil }

func (c *cabinet[D, S, M]) dealOptions() []option.Option { return c.optionsOf(new(D)) }

func (c *cabinet[D, S, M]) optionsOf(deal *D) []option.Option {
	if c.options == nil {
		return nil
	}
	return c.options(deal)
}

func (c *cabinet[D, S, M]) begin(g *Game, record store.Record, dealing Dealing) Match {
	deal := c.deal(dealing.Seed, g.IsHarder(record))
	for _, flag := range c.optionsOf(&deal) {
		if value, given := dealing.Flags[flag.Name]; given {
			_ = flag.Set(value) // it was checked when the flag was parsed
		}
	}
	return &match[D, S, M]{cabinet: c, game: g, record: record, play: game.Begin(deal)}
}
