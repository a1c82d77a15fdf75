package ui

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
)

// valueFlag adds a flag that set reads. The shell offers the choices, and never file names.
func valueFlag(cmd *cobra.Command, name, usage string, set func(string) error, choices ...string) {
	cmd.PersistentFlags().Func(name, usage, set)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// numberFlag adds a flag for a whole number within bounds. Unlike pflag's own, it
// does not take 010 for eight.
func numberFlag[N int | int64 | uint64](cmd *cobra.Command, name, usage string, into *N, least, most N) {
	var choices []string
	for n := least; n <= most && most-least < 10; n++ {
		choices = append(choices, fmt.Sprint(n))
	}
	valueFlag(cmd, name, usage, func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return fmt.Errorf("it takes a whole number from %d to %d", least, most)
		}
		*into = N(n)
		return nil
	}, choices...)
}

func conflict(a, b string) error { return fmt.Errorf("--%s and --%s cannot be used together", a, b) }

// noArguments is cobra.NoArgs with a message that suits a command without subcommands.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}

func jsonFlag(cmd *cobra.Command, into *bool) {
	cmd.Flags().BoolVar(into, "json", false, "print JSON, for programs")
}
