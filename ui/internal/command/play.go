package command

import (
	"bufio"
	"math"

	"github.com/spf13/cobra"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
	"arcade/ui/internal/visit"
)

// playFlags is what the flags of a game's command ask for.
type playFlags struct {
	seed                 uint64
	harder, coach, plain bool
	// deal holds the values of the game's own options, by name.
	deal map[string]string
}

func (f *playFlags) options(g *catalog.Game) []option.Option {
	options := []option.Option{seedFlag(&f.seed)}
	if g.Harder.Mode != "" {
		options = append(options, option.Switch(string(g.Harder.Mode), g.Harder.Help, &f.harder))
	}
	if g.Hint.Max > 0 {
		f.coach = g.Hint.Default > 0
		options = append(options, option.Switch("coach", "show the hint", &f.coach))
	}
	if g.Lines != nil {
		options = append(options, plainFlag(&f.plain))
	}
	if g.DealFlags == nil {
		return options
	}
	f.deal = map[string]string{}
	for _, o := range g.DealFlags() {
		check := o.Set
		o.Set = func(text string) error {
			f.deal[o.Name] = text
			return check(text)
		}
		options = append(options, o)
	}
	return options
}

func seedFlag(seed *uint64) option.Option {
	return option.Number("seed", "deal from this `number`, the same on every system", seed, 0, math.MaxUint64)
}

func plainFlag(plain *bool) option.Option {
	return option.Switch("plain", "play in line mode, with no full screen", plain)
}

func (f *playFlags) request(g *catalog.Game, given func(flag string) bool) visit.Request {
	request := visit.Request{Game: g, Flags: f.deal}
	if f.harder {
		request.Mode = g.Harder.Mode
	}
	if given("seed") {
		request.Seed = &f.seed
	}
	if given("coach") {
		request.Coach = &f.coach
	}
	return request
}

func gameCommand(s *session.Session, g *catalog.Game) *cobra.Command {
	var flags playFlags
	cmd := flagsOnly(&cobra.Command{
		Use: g.Name, Short: "Play " + g.Title, Long: g.Title + ". " + g.Blurb,
		Example: "  arcade " + g.Name + " " + g.Example,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given := cmd.Flags().Changed
			if flags.harder && given(g.Harder.Excludes) {
				return Conflict(string(g.Harder.Mode), g.Harder.Excludes)
			}
			return play(s, flags.request(g, given), flags.plain)
		},
	}, flags.options(g)...)
	addExportFlag(s, cmd, g)
	return cmd
}

// addExportFlag adds --export to the command of a game that has it, unless the player may write no files.
func addExportFlag(s *session.Session, cmd *cobra.Command, g *catalog.Game) {
	if g.Export == nil || !s.Visit.CanExport() {
		return
	}
	path := cmd.Flags().String("export", "", "write the quest to a new tracker `file` when it ends or you quit")
	cmd.Example += " --export my-quest.txt"
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		asJSON, _ := cmd.Flags().GetBool("json") // false for a command that has no such flag
		switch {
		case *path == "":
			return nil
		case asJSON:
			return Conflict("export", "json")
		}
		return s.Visit.ExportTo(*path, g)
	}
}

func play(s *session.Session, request visit.Request, plain bool) error {
	if !plain && s.Interactive() {
		if request.Game.Ladder != nil { // so that Esc leads to the ladder
			return s.Open(s.Visit.Ladders(request.Game), s.Visit.Open(request))
		}
		return s.Open(s.Visit.Open(request))
	}
	if request.Game.Lines == nil {
		return NeedsTerminal(request.Game.Title, lineModeGames())
	}
	return s.Visit.PlayLines(request, console(s))
}

// console returns a session's console for line mode.
func console(s *session.Session) *line.Console {
	s.Visit.PrintHallNotices(s.Err)
	return &line.Console{
		In: bufio.NewReader(s.In), Out: s.Out, Echoed: s.InIsTerminal && s.OutIsTerminal,
		Flush: func() {
			// A closed pipe could end the program at the next line, so the game is stored now.
			release := s.CatchSignals()
			defer release()
			s.Visit.Sync()
		},
	}
}

// lineModeGames names the commands that need no terminal.
func lineModeGames() string {
	var names []string
	for _, g := range catalog.Classics() {
		if g.Lines != nil {
			names = append(names, g.Name)
		}
	}
	return "arcade " + OneOf(names)
}
