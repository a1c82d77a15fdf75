package ui

import (
	"github.com/spf13/cobra"

	"arcade/ui/internal/command"
	"arcade/ui/internal/option"
)

// addOption adds a flag. The shell offers its choices, and never file names.
func addOption(cmd *cobra.Command, o option.Option) {
	addFlag(cmd, o, cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveNoFileComp))
}

func addFlag(cmd *cobra.Command, o option.Option, complete cobra.CompletionFunc) {
	command.AddFlag(cmd.PersistentFlags(), o)
	if o.On == nil {
		_ = cmd.RegisterFlagCompletionFunc(o.Name, complete) // the flag exists
	}
}

// valueFlag adds a flag that set reads.
func valueFlag(cmd *cobra.Command, name, usage string, set func(string) error, choices ...string) {
	addOption(cmd, option.Option{Name: name, Usage: usage, Set: set, Choices: choices})
}

// numberFlag adds a flag for a whole number within bounds.
func numberFlag[N int | int64 | uint64](cmd *cobra.Command, name, usage string, into *N, least, most N) {
	addOption(cmd, option.Number(name, usage, into, least, most))
}

func jsonFlag(cmd *cobra.Command, into *bool) { addOption(cmd, command.JSONFlag(into)) }

// noArguments is cobra.NoArgs with a message that suits a command without subcommands.
func noArguments(cmd *cobra.Command, args []string) error {
	return command.Command{Name: cmd.Name()}.CheckWords(args)
}
