package ui

import (
	"bufio"
	"math"

	"github.com/spf13/cobra"

	"arcade/screens/menu"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/line"
	"arcade/ui/internal/visit"
)

// playFlags is what the flags of a game's command ask for.
type playFlags struct {
	seed                 uint64
	harder, coach, plain bool
	export               string
	// deal holds the values of the game's own options, by name.
	deal map[string]string
}

func (f *playFlags) addTo(cmd *cobra.Command, g *catalog.Game) {
	numberFlag(cmd, "seed", "deal from this `number`, the same on every system", &f.seed, 0, math.MaxUint64)
	if g.Harder.Name != "" {
		cmd.Flags().BoolVar(&f.harder, g.Harder.Name, false, g.Harder.Help)
	}
	if g.Hint.Most > 0 {
		cmd.Flags().BoolVar(&f.coach, "coach", g.Hint.First > 0, "show the hint")
	}
	if g.HasLineMode() {
		cmd.Flags().BoolVar(&f.plain, "plain", false, "play by printed lines")
	}
	if g.Exports {
		cmd.Flags().StringVar(&f.export, "export", "", "write the quest to a new tracker `file` when it ends or you quit")
	}
	f.deal = map[string]string{}
	for _, o := range g.DealOptions() {
		valueFlag(cmd, o.Name, o.Usage, func(text string) error {
			f.deal[o.Name] = text
			return o.Set(text)
		}, o.Choices...)
	}
}

func (f *playFlags) request(cmd *cobra.Command, g *catalog.Game) visit.Request {
	request := visit.Request{Game: g, Flags: f.deal}
	if f.harder {
		request.Mode = menu.Harder
	}
	if cmd.Flags().Changed("seed") {
		request.Seed = &f.seed
	}
	if cmd.Flags().Changed("coach") {
		request.Coach = &f.coach
	}
	return request
}

func (a *app) gameCommand(g *catalog.Game) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use: g.Name, Short: "Play " + g.Title, Long: g.Title + ". " + g.Blurb,
		Example: "  arcade " + g.Name + " " + g.Example,
		Args:    noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if flags.harder && cmd.Flags().Changed(g.Harder.Excludes) {
				return conflict(g.Harder.Name, g.Harder.Excludes)
			}
			return a.play(flags.request(cmd, g), flags)
		},
	}
	flags.addTo(cmd, g)
	return cmd
}

func (a *app) play(request visit.Request, flags playFlags) error {
	if flags.export != "" {
		if err := a.visit.ExportTo(a.expandTilde(flags.export), request.Game); err != nil {
			return err
		}
	}
	if !flags.plain && a.interactive() {
		if request.Game.Ladder != nil { // so that Esc leads to the ladder
			return a.show(a.visit.Ladders(request.Game), a.visit.Open(request))
		}
		return a.show(a.visit.Open(request))
	}
	if !request.Game.HasLineMode() {
		return needsTerminal(request.Game.Title, lineModeGames())
	}
	return a.visit.PlayLines(request, line.Console{
		In: bufio.NewReader(a.In), Out: a.Out, Echoed: a.InIsTerminal && a.OutIsTerminal,
		Finished: func() {
			// A closed pipe could end the program at the next line, so the result is stored now.
			release := a.catchSignals()
			defer release()
			a.visit.Flush()
		},
	})
}

// lineModeGames names the commands that need no terminal.
func lineModeGames() string {
	var names []string
	for _, g := range catalog.Games() {
		if g.HasLineMode() {
			names = append(names, g.Name)
		}
	}
	return "arcade " + oneOf(names)
}
