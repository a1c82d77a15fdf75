package ui

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcade/ui/internal/command"
	"arcade/ui/internal/seat"
)

// execute runs the command that the arguments name.
func (a *app) execute(args []string) error {
	if len(args) == 0 { // the commonest call is spared the building of every command
		return a.menu()
	}
	root := a.rootCommand()
	root.SetArgs(args)

	// Cobra runs this hook once it has accepted the command, its flags and its
	// arguments. So any error that comes without it is about the call.
	accepted := false
	root.PersistentPreRun = func(*cobra.Command, []string) { accepted = true }
	err := root.Execute()
	if err != nil && !accepted {
		return seat.WrongCall(errors.New(oneLine(err)))
	}
	return err
}

func (a *app) menu() error { return command.Menu(a.seat, "track", "stats") }

func (a *app) rootCommand() *cobra.Command {
	var askedVersion bool
	root := &cobra.Command{
		Use:           "arcade",
		Short:         "A terminal arcade",
		Long:          "A terminal arcade: ladders of puzzles, a duel, four classic games and a\nplayer tracker. With no command it opens the menu.",
		Example:       "  arcade\n  arcade puzzle treasure\n  arcade treasure --hard\n  arcade replay moves.txt",
		SilenceErrors: true, SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error {
			if askedVersion {
				fmt.Fprintln(a.Out, "arcade", version())
				return nil
			}
			return a.menu()
		},
	}
	// Cobra's own flag needs a template for this wording. With templates in it, the linker
	// keeps every method of every type, and the program takes a megabyte more memory.
	root.Flags().BoolVarP(&askedVersion, "version", "v", false, "version for arcade")
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	for _, o := range a.seat.Looks.Flags() {
		addOption(root, o)
	}
	root.AddCommand(a.playerCommands()...)
	root.AddCommand(a.solveCommand(), a.serveCommand())
	root.AddCommand(a.markCommand())
	root.AddCommand(a.trackerCommands()...)
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics mends cobra's own commands, which would print their help and exit 0.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, _, err := root.Find(topic)
		return err
	}
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Args = func(_ *cobra.Command, shell []string) error {
		if len(shell) > 0 {
			return fmt.Errorf("completion takes bash, zsh, fish or powershell, not %q", shell[0])
		}
		return nil
	}
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() } // or Args is never asked
}
