package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/tracker/printable"
	"arcade/ui/internal/session"
)

// RunForVisitor runs the command that a server's visitor gave, and first tells started its name.
// The tree has none of the host's commands. Nor has it completions, which cobra would never free.
func RunForVisitor(s *session.Session, words []string, started func(name string)) error {
	root := &cobra.Command{
		Use:               "arcade",
		Long:              "A terminal arcade. With no command it opens the menu.\nPut the word arcade before a flag, or ssh takes the flag for its own.",
		Example:           "  arcade --ascii\n  arcade puzzle caves\n  arcade stats --json",
		RunE:              func(*cobra.Command, []string) error { return Menu(s, "stats") },
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	AddFlags(root, s.Display.Flags()...)
	root.AddCommand(PlayerCommands(s)...)
	root.AddCommand(replayCommand(s), whoamiCommand(s))
	showExamplesOverSSH(root)

	if len(words) > 0 && words[0] == root.Name() {
		words = words[1:]
	}
	return Execute(s, root, words, func(cmd *cobra.Command) error {
		if cmd.Name() == cobra.ShellCompRequestCmd { // cobra adds it to every tree
			return session.UsageError(fmt.Errorf("unknown command %q", cmd.CalledAs()))
		}
		started(strings.TrimSpace(strings.TrimPrefix(cmd.CommandPath(), root.Name())))
		if cmd.Name() != "help" {
			root.ResetCommands() // or every idle visitor would hold 35 KiB of commands that they did not give
		}
		return nil
	})
}

func showExamplesOverSSH(cmd *cobra.Command) {
	cmd.Example = strings.ReplaceAll(cmd.Example, "  arcade ", "  ssh -t HOST arcade ")
	for _, sub := range cmd.Commands() {
		showExamplesOverSSH(sub)
	}
}

func whoamiCommand(s *session.Session) *cobra.Command {
	return flagsOnly(&cobra.Command{
		Use: "whoami", Short: "Print your name here, and the key that you logged in with",
		Long: "Print your name here, and the key that you logged in with. Each key has its own games.\n" +
			"If yours seem to be missing, ssh may have offered another key: choose one with\nssh -o IdentitiesOnly=yes -i FILE.",
		Example: "  arcade whoami",
		RunE: func(*cobra.Command, []string) error {
			name, key := s.Visit.Identity()
			fmt.Fprintf(s.Out, "Name: %s\nKey:  %s\n", printable.Text(name), cmp.Or(key, "none, so you are a guest"))
			return nil
		},
	})
}
