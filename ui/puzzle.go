package ui

import (
	"fmt"

	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/ui/internal/catalog"
)

func (a *app) puzzleCommand() *cobra.Command {
	var names []string
	cmd := &cobra.Command{
		Use: "puzzle", Short: "Climb the ladders of puzzles",
		Example: "  arcade puzzle\n  arcade puzzle treasure --level 12",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("the puzzles are %s, not %q", oneOf(names), args[0])
			}
			return nil
		},
		RunE: func(*cobra.Command, []string) error {
			if !a.interactive() {
				return needsTerminal("the screen of the ladders", "arcade puzzle with "+oneOf(names))
			}
			return a.show(a.visit.Ladders(nil))
		},
	}
	cmd.SetFlagErrorFunc(func(failed *cobra.Command, err error) error {
		if failed != cmd {
			return err
		}
		return fmt.Errorf("%w; name a puzzle first: %s", err, oneOf(names))
	})
	for _, g := range catalog.Ladders() {
		cmd.AddCommand(a.ladderCommand(g))
		names = append(names, g.Ladder.Command)
	}
	return cmd
}

func (a *app) ladderCommand(g *catalog.Game) *cobra.Command {
	var flags playFlags
	var level int
	var asJSON bool
	cmd := &cobra.Command{
		Use: g.Ladder.Command, Short: "Solve a " + g.Title,
		Long:    g.Blurb + "\nWith no level it continues the saved puzzle, or opens the first unsolved level.",
		Example: "  arcade puzzle " + g.Ladder.Command + " --level 12 --seed 1",
		Args:    noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			request := flags.request(cmd, g)
			request.Level = level
			switch {
			case asJSON && flags.plain:
				return conflict("plain", "json")
			case asJSON && flags.export != "":
				return conflict("export", "json")
			case asJSON:
				return a.visit.WriteDeal(a.Out, request)
			}
			return a.play(request, flags)
		},
	}
	flags.addTo(cmd, g)
	numberFlag(cmd, "level", fmt.Sprintf("the `level`, 1 to %d", game.Levels), &level, 1, game.Levels)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the deal as JSON, and play nothing")
	return cmd
}
