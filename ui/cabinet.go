package ui

import (
	"bufio"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

// about is what is known of a game apart from its types.
type about struct {
	name, title, blurb, example string
	harder                      harder
	hint                        hint
	daily                       bool
	score                       score
	preview                     func(kit.Canvas)
	solve                       func(*app) *cobra.Command
}

// harder is a game's harder mode, and its flag.
type harder struct {
	name, help string
	// excludes is the flag that it cannot go with.
	excludes         string
	hidesHint, daily bool
}

// hint is whether a game has a hint, and how it starts out.
type hint int

const (
	noHint hint = iota
	hintOff
	hintOn
)

// score tells how a game's scores are shown. With no unit, the game has none.
type score struct {
	unit string
	// best is the format of the best winning score, which may be the lowest.
	best              string
	lowest, histogram bool
}

// entry is a game as the rest of the program sees it.
type entry interface {
	facts() about
	command(*app) *cobra.Command
	// start opens a new game, and resume one that the store has judged.
	start(a *app, record store.Record, seed uint64) play.Screen
	resume(*app, store.Record) play.Screen
	judge(store.Record) (game.Result, error)
	movesMade(store.Record) int
}

func (g about) facts() about { return g }

// cabinet puts a game's core, screen and line mode together.
type cabinet[D game.Deal[S, M], S game.State[M], M comparable] struct {
	about
	deal   func(seed uint64, harder bool) D
	flags  func(*app, *cobra.Command) []dealFlag[D]
	result func(*game.Play[D, S, M]) game.Result
	screen func(*app, *play.Table[D, S, M]) play.Screen
	line   func(*line.Console, *game.Play[D, S, M]) error
	// spell and read, if set, store the moves as one text in place of a JSON list,
	// which for a long game is easier on the eye and quicker to load.
	spell func([]M) string
	read  func(string) []M
}

// dealFlag is a flag that, when given, changes the deal.
type dealFlag[D comparable] struct {
	name  string
	apply func(*D)
}

// alone adapts a screen that needs nothing from outside.
func alone[D game.Deal[S, M], S game.State[M], M comparable](screen func(*play.Table[D, S, M]) play.Screen) func(*app, *play.Table[D, S, M]) play.Screen {
	return func(_ *app, table *play.Table[D, S, M]) play.Screen { return screen(table) }
}

// call is what a game's flags ask for.
type call struct {
	seed                 uint64
	harder, coach, plain bool
}

func (c cabinet[D, S, M]) command(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: c.name, Short: "Play " + c.title, Long: c.title + ". " + c.blurb,
		Example: "  arcade " + c.name + " " + c.example,
		Args:    noArguments, ValidArgsFunction: cobra.NoFileCompletions,
	}
	var call call
	numberFlag(cmd, "seed", "deal from this `number`, the same on every system", &call.seed, 0, math.MaxUint64)
	if c.harder.name != "" {
		cmd.Flags().BoolVar(&call.harder, c.harder.name, false, c.harder.help)
	}
	if c.hint != noHint {
		cmd.Flags().BoolVar(&call.coach, "coach", c.hint == hintOn, "show the hint")
	}
	if c.line != nil {
		cmd.Flags().BoolVar(&call.plain, "plain", false, "play by printed lines")
	}
	var dealFlags []dealFlag[D]
	if c.flags != nil {
		dealFlags = c.flags(a, cmd)
	}
	cmd.RunE = func(*cobra.Command, []string) error { return c.run(a, call, dealFlags, cmd.Flags().Changed) }
	return cmd
}

func (c cabinet[D, S, M]) run(a *app, call call, dealFlags []dealFlag[D], given func(flag string) bool) error {
	if call.harder && given(c.harder.excludes) {
		return conflict(c.harder.name, c.harder.excludes)
	}
	record := a.newRecord(c.about, call.harder)
	dealFlags = slices.DeleteFunc(slices.Clone(dealFlags), func(flag dealFlag[D]) bool { return !given(flag.name) })
	record.Given = given("seed") || len(dealFlags) > 0
	if !given("seed") {
		call.seed = a.Seed()
	}
	begin := func() *game.Play[D, S, M] {
		deal := c.deal(call.seed, call.harder)
		for _, flag := range dealFlags {
			flag.apply(&deal)
		}
		return game.Begin(deal)
	}
	level := c.firstHint(record)
	if given("coach") {
		level = 0
		if call.coach {
			level = 1
		}
	}
	if call.plain || !a.interactive() {
		return c.playLines(a, record, begin(), level)
	}
	var table *play.Table[D, S, M]
	if saved, found := a.store.Saved(c.name, ""); found && !record.Given && (!call.harder || c.isHarder(saved)) {
		table = c.table(a, saved, c.restore(saved))
	} else {
		table = c.table(a, record, begin())
	}
	if given("coach") {
		table.HintLevel = level
	}
	return a.show(c.screen(a, table))
}

func (c cabinet[D, S, M]) playLines(a *app, record store.Record, current *game.Play[D, S, M], hintLevel int) error {
	if c.line == nil {
		return needsTerminal(c.title, "arcade treasure, hotcold or cards")
	}
	return failed(c.line(&line.Console{
		In: bufio.NewReader(a.In), Out: a.Out, Echoed: a.InIsTerminal && a.OutIsTerminal, HintLevel: hintLevel,
		Finished: func() {
			c.save(a, record, current)
			a.store.Flush() // a closed pipe could end the program at the next line
		},
	}, current))
}
