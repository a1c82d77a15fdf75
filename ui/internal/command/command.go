// Package command has the commands that a player has anywhere. The local program adds the
// commands that touch its files. A server's visitor gets these and nothing else.
package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
)

// PlayerCommands makes the commands for one call, since their flags write to variables of their own.
func PlayerCommands(s *session.Session) (commands []*cobra.Command) {
	for _, g := range catalog.Classics() {
		commands = append(commands, gameCommand(s, g))
	}
	return append(commands, puzzleCommand(s), dailyCommand(s), duelCommand(s), statsCommand(s))
}

// Execute runs the command that the arguments name. It calls started, if that is not nil, once the call has been accepted.
func Execute(s *session.Session, root *cobra.Command, args []string, started func(*cobra.Command) error) error {
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(s.Out)
	root.SetErr(s.Err)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read the process's own
	// Cobra runs this hook once it has accepted the command, its flags and its arguments.
	// So any error that comes without it is about the call.
	accepted := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		accepted = true
		if started == nil {
			return nil
		}
		return started(cmd)
	}
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error { // or an unknown topic would exit 0
		_, _, err := root.Find(topic)
		return err
	}

	err := root.Execute()
	if err != nil && !accepted {
		return session.UsageError(errors.New(oneLine(err)))
	}
	return err
}

// oneLine folds cobra's suggestion for a mistyped command into its error.
func oneLine(err error) string {
	cause, suggestions, suggests := strings.Cut(err.Error(), "\n\nDid you mean this?")
	if suggests {
		cause += "; did you mean " + strings.Join(strings.Fields(suggestions), " or ") + "?"
	}
	return cause
}

func init() { cobra.EnableCommandSorting = false } // the games come first, in the catalog's order

// Choices is the annotation that lists the values a shell may offer for a flag.
const Choices = "choices"

// AddFlags adds options to a command.
func AddFlags(cmd *cobra.Command, options ...option.Option) {
	flags := cmd.PersistentFlags()
	for _, o := range options {
		if o.On != nil {
			flags.BoolVar(o.On, o.Name, *o.On, o.Usage)
			continue
		}
		flags.Func(o.Name, o.Usage, o.Set)
		_ = flags.SetAnnotation(o.Name, Choices, o.Choices) // the flag exists
	}
}

// flagsOnly finishes a command that takes flags but no arguments.
func flagsOnly(cmd *cobra.Command, options ...option.Option) *cobra.Command {
	cmd.Args, cmd.ValidArgsFunction = NoArguments, cobra.NoFileCompletions
	AddFlags(cmd, options...)
	return cmd
}

// NoArguments is cobra.NoArgs with a message that suits a command without subcommands.
func NoArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}

func subcommandNames(cmd *cobra.Command) string {
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return OneOf(names)
}

// Conflict is the error for two flags that exclude each other.
func Conflict(a, b string) error {
	return session.UsageError(fmt.Errorf("--%s and --%s cannot be used together", a, b))
}

// ErrNoTerminal is in every error of NeedsTerminal.
var ErrNoTerminal = errors.New("needs a terminal and has no line mode")

// NeedsTerminal is the error for a screen that cannot be shown.
func NeedsTerminal(what, instead string) error {
	return session.UsageError(fmt.Errorf("%s %w; use %s instead", what, ErrNoTerminal, instead))
}

// OneOf lists choices as "a, b or c".
func OneOf(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// JSONFlag is the flag of a command that prints for people unless it is told otherwise.
func JSONFlag(on *bool) option.Option { return option.Switch("json", "print JSON, for programs", on) }
