package ui

import (
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/command"
)

// playerCommands is the commands that a player has anywhere, but for the replay, which here has files.
func (a *app) playerCommands() []*cobra.Command {
	commands := []*cobra.Command{a.replayCommand()}
	for _, c := range command.List() {
		if c.Name != "replay" {
			commands = append(commands, a.forCobra(c))
		}
	}
	return commands
}

func (a *app) forCobra(c command.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: c.Name, Short: c.Short, Long: c.Long, Example: c.Example,
		Args: func(_ *cobra.Command, words []string) error { return c.CheckWords(words) },
		RunE: func(cmd *cobra.Command, _ []string) error { return c.Run(a.seat, cmd.Flags().Changed) },
	}
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return c.ExplainFlagError(err) })
	for _, o := range c.Flags {
		if o.IsDate {
			addFlag(cmd, o, a.completeToday)
		} else {
			addOption(cmd, o)
		}
	}
	for _, sub := range c.Subcommands {
		cmd.AddCommand(a.forCobra(sub))
	}
	if len(c.Subcommands) == 0 {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	if c.Game != nil && c.Game.Export != nil {
		cmd.Flags().String("export", "", "write the quest to a new tracker `file` when it ends or you quit")
		cmd.PreRunE = func(cmd *cobra.Command, _ []string) error { return a.prepareExport(cmd, c.Game) }
	}
	return cmd
}

// completeToday works the date out only when asked: reading the time zone would slow every start.
func (a *app) completeToday(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{a.Now().Format(time.DateOnly)}, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) prepareExport(cmd *cobra.Command, g *catalog.Game) error {
	path, _ := cmd.Flags().GetString("export")
	asJSON, _ := cmd.Flags().GetBool("json") // false for a command that has no such flag
	switch {
	case path == "":
		return nil
	case asJSON:
		return command.Conflict("export", "json")
	}
	return a.seat.Visit.ExportTo(a.expandTilde(path), g)
}
