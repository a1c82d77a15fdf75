package command

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"arcade/game/duel"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
	"arcade/ui/internal/visit"
)

// duelFlags is what the flags of the duel's command ask for.
type duelFlags struct {
	against, room      string
	seed               uint64
	quick, plain, json bool
}

func duelCommand(s *session.Session) *cobra.Command {
	var flags duelFlags
	return flagsOnly(&cobra.Command{
		Use: "duel", Short: "Duel the computer, or a friend",
		Long: "Two players take turns at the chests of one fair cave. A match is two games.\n" +
			"With no flag it continues the saved duel, or lets you choose a rival.\n--seed and line mode play a single game.",
		Example: "  arcade duel\n  arcade duel --against 3 --quick\n  arcade duel --against friend --seed 1",
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.run(s, cmd.Flags().Changed) },
	},
		option.Option{Name: "against", Usage: "the `opponent`: a rival from 1 to 5, or friend", Choices: duel.Opponents, Set: flags.setAgainst},
		option.Switch("quick", "play on 10 chests, not 12", &flags.quick),
		roomFlag(&flags.room),
		seedFlag(&flags.seed),
		plainFlag(&flags.plain),
		option.Switch("json", "print the deal as JSON, and play nothing", &flags.json),
	)
}

func (f *duelFlags) setAgainst(text string) error {
	if !slices.Contains(duel.Opponents, text) {
		return fmt.Errorf("it takes %s", OneOf(duel.Opponents))
	}
	f.against = text
	return nil
}

func (f *duelFlags) run(s *session.Session, given func(flag string) bool) error {
	request := visit.DuelRequest{Against: f.against, Quick: f.quick}
	if given("seed") {
		request.Seed = &f.seed
	}
	switch {
	case given("room"):
		return f.runInRoom(s, request)
	case f.json && f.plain:
		return Conflict("plain", "json")
	case f.json:
		return s.Visit.WriteDuel(s.Out, request)
	case f.plain || !s.Interactive():
		return s.Visit.PlayDuelLines(request, console(s))
	}
	return s.Open(s.Visit.Duel(request)...)
}
