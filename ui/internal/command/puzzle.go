package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
)

func puzzleCommand(s *session.Session) *cobra.Command {
	puzzle := &cobra.Command{
		Use: "puzzle", Short: "Climb the ladders of puzzles",
		Example: "  arcade puzzle\n  arcade puzzle caves --level 12",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("the puzzles are %s, not %q", subcommandNames(cmd), args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !s.Interactive() {
				return NeedsTerminal("the screen of the ladders", "arcade puzzle with "+subcommandNames(cmd))
			}
			return s.Open(s.Visit.Ladders(nil))
		},
	}
	puzzle.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if cmd != puzzle {
			return err
		}
		return fmt.Errorf("%w; name a puzzle first: %s", err, subcommandNames(cmd))
	})
	for _, g := range catalog.Ladders() {
		puzzle.AddCommand(ladderCommand(s, g))
	}
	return puzzle
}

func ladderCommand(s *session.Session, g *catalog.Game) *cobra.Command {
	var flags playFlags
	var level int
	var asJSON, rated bool
	cmd := flagsOnly(&cobra.Command{
		Use: g.Ladder.Command, Short: "Solve the " + g.Ladder.Title + " puzzles",
		Long:    g.Blurb + "\nWith no level it continues the saved puzzle, or opens the first unsolved level.",
		Example: "  arcade puzzle " + g.Ladder.Command + " --level 12 --seed 1",
		RunE: func(cmd *cobra.Command, _ []string) error {
			given := cmd.Flags().Changed
			request := flags.request(g, given)
			request.Level = level
			if rated {
				request.Mode = game.Rated
			}
			switch {
			case rated && !g.Ladder.Rated:
				return session.UsageError(fmt.Errorf("%s has no rated play, since a simple rule wins too much of it; --rated is for %s", g.Ladder.Title, ratedLadders()))
			case rated && given("level"):
				return fmt.Errorf("%w: your rating chooses the level", Conflict("rated", "level"))
			case rated && given("seed"):
				return fmt.Errorf("%w: a deal that you name could have been studied", Conflict("rated", "seed"))
			case asJSON && flags.plain:
				return Conflict("plain", "json")
			case asJSON:
				return s.Visit.WriteDeal(s.Out, request)
			}
			return play(s, request, flags.plain)
		},
	}, flags.options(g)...)
	AddFlags(cmd,
		option.Number("level", fmt.Sprintf("the `level`, 1 to %d", game.Levels), &level, 1, game.Levels),
		option.Switch("json", "print the deal as JSON, and play nothing", &asJSON),
		option.Switch("rated", "play for a rating, where only the first try counts ("+ratedLadders()+")", &rated),
	)
	addExportFlag(s, cmd, g)
	return cmd
}

func ratedLadders() string {
	var names []string
	for _, g := range catalog.Ladders() {
		if g.Ladder.Rated {
			names = append(names, g.Ladder.Command)
		}
	}
	return OneOf(names)
}
