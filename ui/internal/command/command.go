// Package command is the commands that a player has anywhere, at home or as a server's
// visitor. Each is a plain value. The local program hands the list to cobra, and adds
// the commands that touch its files. A visitor gets this list and nothing else.
package command

import (
	"errors"
	"fmt"
	"strings"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
)

// Command is one word of a call, and what it does. Its flags write to variables that
// only its Run reads, so a Command serves one call.
type Command struct {
	Name string
	// Short is the line in a list of commands. Long, if not empty, opens the command's own help.
	Short, Long, Example string
	Flags                []option.Option
	Subcommands          []Command
	// Game is the game that the command deals, if it deals one.
	Game *catalog.Game
	Run  func(s *seat.Seat, given Given) error
}

// Given reports whether a call has a flag.
type Given func(flag string) bool

// List makes the commands afresh, for one call.
func List() []Command {
	var list []Command
	for _, g := range catalog.Classics() {
		list = append(list, gameCommand(g))
	}
	return append(list,
		puzzleCommand(),
		dailyCommand(),
		duelCommand(),
		statsCommand(),
		replayCommand(),
	)
}

// CheckWords refuses any word that is left once the command and its flags have been read.
func (c Command) CheckWords(words []string) error {
	switch {
	case len(words) == 0:
		return nil
	case len(c.Subcommands) > 0:
		return fmt.Errorf("the %ss are %s, not %q", c.Name, c.subcommandNames(), words[0])
	}
	return fmt.Errorf("%s takes only flags, not %q", c.Name, words[0])
}

// ExplainFlagError adds to the error for a bad flag that it may be a subcommand's.
func (c Command) ExplainFlagError(err error) error {
	if len(c.Subcommands) == 0 {
		return err
	}
	return fmt.Errorf("%w; name a %s first: %s", err, c.Name, c.subcommandNames())
}

func (c Command) subcommandNames() string {
	var names []string
	for _, sub := range c.Subcommands {
		names = append(names, sub.Name)
	}
	return OneOf(names)
}

// Conflict is the error for two flags that exclude each other.
func Conflict(a, b string) error {
	return seat.WrongCall(fmt.Errorf("--%s and --%s cannot be used together", a, b))
}

// ErrNoTerminal is in every error of NeedsTerminal.
var ErrNoTerminal = errors.New("needs a terminal and has no line mode")

// NeedsTerminal is the error for a screen that cannot be shown.
func NeedsTerminal(what, instead string) error {
	return seat.WrongCall(fmt.Errorf("%s %w; use %s instead", what, ErrNoTerminal, instead))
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
