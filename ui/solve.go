package ui

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/command"
	"arcade/ui/internal/session"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "solve", Short: "Rate every move of a position", Example: "  arcade solve hotcold --range 0-40 --left 5"}
	var names []string
	for _, g := range catalog.Classics() {
		if g.Solver != nil {
			cmd.AddCommand(a.solverCommand(g))
			names = append(names, g.Name)
		}
	}
	cmd.RunE = func(*cobra.Command, []string) error {
		return session.UsageError(errors.New("solve takes a game: " + command.OneOf(names)))
	}
	return cmd
}

func (a *app) solverCommand(g *catalog.Game) *cobra.Command {
	solver := g.Solver()
	var asJSON bool
	cmd := &cobra.Command{
		Use: g.Name, Short: solver.Short, Example: "  arcade solve " + g.Name + " " + solver.Example,
		Args: command.NoArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, o := range solver.Options {
				if o.Required && !cmd.Flags().Changed(o.Name) {
					return session.UsageError(fmt.Errorf("solve %s needs --%s", g.Name, o.Name))
				}
			}
			return solver.Print(a.Out, asJSON)
		},
	}
	for _, o := range solver.Options {
		command.AddFlags(cmd, o)
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}
