package ui

import (
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/ui/internal/command"
	"arcade/ui/internal/option"
)

// valueFlag adds a flag that set reads.
func valueFlag(cmd *cobra.Command, name, usage string, set func(string) error, choices ...string) {
	command.AddFlags(cmd, option.Option{Name: name, Usage: usage, Set: set, Choices: choices})
}

// numberFlag adds a flag for a whole number within bounds.
func numberFlag[N int | int64 | uint64](cmd *cobra.Command, name, usage string, into *N, least, most N) {
	command.AddFlags(cmd, option.Number(name, usage, into, least, most))
}

func jsonFlag(cmd *cobra.Command, into *bool) { command.AddFlags(cmd, command.JSONFlag(into)) }

// addCompletions has the shell offer each flag's choices, and never file names.
func (a *app) addCompletions(cmd *cobra.Command) {
	cmd.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		choices, takesValue := flag.Annotations[command.Choices]
		complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
		if flag.Name == "date" {
			complete = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
				return []string{a.Now().Format(time.DateOnly)}, cobra.ShellCompDirectiveNoFileComp
			}
		}
		if takesValue {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete) // the flag exists
		}
	})
	for _, sub := range cmd.Commands() {
		a.addCompletions(sub)
	}
}
