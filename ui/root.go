package ui

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"arcade/ui/internal/command"
)

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "arcade",
		Short:   "A terminal arcade",
		Long:    "A terminal arcade of puzzles, duels and classic games, with a player tracker\nand its checker. With no command it opens the menu.",
		Example: "  arcade\n  arcade puzzle caves\n  arcade treasure --hard\n  arcade replay moves.txt",
		Version: version(),
		RunE:    func(*cobra.Command, []string) error { return command.Menu(a.session, "track", "stats") },
	}
	root.SetVersionTemplate("arcade {{.Version}}\n")
	root.SetOut(a.Out) // the completion command keeps the writer that it finds
	command.AddFlags(root, a.session.Display.Flags()...)
	root.AddCommand(command.PlayerCommands(a.session)...)
	root.AddCommand(a.solveCommand(), a.serveCommand(), a.replayCommand())
	root.AddCommand(a.trackerCommands()...)
	root.AddCommand(a.markCommand())
	a.addCompletions(root)
	refuseUnknownShells(root)
	return root
}

// refuseUnknownShells changes cobra's completion command, which would print its help and exit 0.
func refuseUnknownShells(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Args = func(_ *cobra.Command, shell []string) error {
		if len(shell) > 0 {
			return fmt.Errorf("completion takes bash, zsh, fish or powershell, not %q", shell[0])
		}
		return nil
	}
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() } // or Args is never checked
}

// Commands returns the tree of commands, from which the man pages are made.
func Commands() *cobra.Command { return newApp(System{Out: io.Discard, Err: io.Discard}).rootCommand() }
