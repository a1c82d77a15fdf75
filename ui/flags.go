package ui

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/option"
)

// addOption adds a flag. The shell offers its choices, and never file names.
func addOption(cmd *cobra.Command, o option.Option) {
	cmd.PersistentFlags().Func(o.Name, o.Usage, o.Set)
	_ = cmd.RegisterFlagCompletionFunc(o.Name, cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// valueFlag adds a flag that set reads.
func valueFlag(cmd *cobra.Command, name, usage string, set func(string) error, choices ...string) {
	addOption(cmd, option.Option{Name: name, Usage: usage, Set: set, Choices: choices})
}

// numberFlag adds a flag for a whole number within bounds.
func numberFlag[N int | int64 | uint64](cmd *cobra.Command, name, usage string, into *N, least, most N) {
	addOption(cmd, option.Number(name, usage, into, least, most))
}

func jsonFlag(cmd *cobra.Command, into *bool) {
	cmd.Flags().BoolVar(into, "json", false, "print JSON, for programs")
}

// noArguments is cobra.NoArgs with a message that suits a command without subcommands.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}

// oneOf lists choices as "a, b or c".
func oneOf(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
