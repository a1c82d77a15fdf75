package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
)

// Call is a visitor's words, once they have been found on the list.
type Call struct {
	// Name is the words that name the command, and empty for the menu.
	Name string
	Run  func() error
}

// Parse reads a visitor's words. Whatever is not on the list is a wrong call.
//
// It uses pflag alone. Cobra's tree has the local commands in it, and cobra never
// frees what it keeps of a tree for completion.
func Parse(s *seat.Seat, words []string) (Call, error) {
	current := Command{
		Long:        "A terminal arcade. With no command it opens the menu.",
		Example:     "  ssh -t HOST puzzle treasure\n  ssh HOST stats --json",
		Subcommands: List(),
		Run:         func(s *seat.Seat, _ Given) error { return Menu(s, "stats") },
	}
	words, _ = cutWord(words, "arcade") // as the examples and the messages have it
	words, helping := cutWord(words, "help")
	var path []string
	for {
		flags := flagSet(current, s)
		err := flags.Parse(words)
		helping = helping || errors.Is(err, pflag.ErrHelp)
		if err != nil && !helping {
			return Call{}, seat.WrongCall(wrongFlag(current, err))
		}
		words = flags.Args()
		if len(words) == 0 {
			call := Call{Name: strings.Join(path, " "), Run: func() error { return current.Run(s, flags.Changed) }}
			if helping {
				call.Run = func() error { return printHelp(s.Out, current, flags) }
			}
			return call, nil
		}
		next := slices.IndexFunc(current.Subcommands, func(sub Command) bool { return sub.Name == words[0] })
		if next < 0 {
			return Call{}, seat.WrongCall(wrongWords(current, words))
		}
		current, path, words = current.Subcommands[next], append(path, words[0]), words[1:]
	}
}

func cutWord(words []string, first string) (rest []string, found bool) {
	if len(words) > 0 && words[0] == first {
		return words[1:], true
	}
	return words, false
}

func (c Command) isMenu() bool { return c.Name == "" }

func wrongFlag(c Command, err error) error {
	if c.isMenu() {
		return err
	}
	return c.ExplainFlagError(err)
}

func wrongWords(c Command, words []string) error {
	if c.isMenu() {
		return fmt.Errorf("this server has no command %q; it has %s", words[0], c.subcommandNames())
	}
	return c.CheckWords(words)
}

func flagSet(c Command, s *seat.Seat) *pflag.FlagSet {
	flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetInterspersed(len(c.Subcommands) == 0) // the flags after a subcommand are its own
	for _, o := range slices.Concat(c.Flags, s.Looks.Flags()) {
		AddFlag(flags, o)
	}
	return flags
}

// AddFlag hands an option to the library that parses it.
func AddFlag(flags *pflag.FlagSet, o option.Option) {
	if o.On != nil {
		flags.BoolVar(o.On, o.Name, *o.On, o.Usage)
	} else {
		flags.Func(o.Name, o.Usage, o.Set)
	}
}

func printHelp(out io.Writer, c Command, flags *pflag.FlagSet) error {
	example, _, _ := strings.Cut(c.Example, " --export") // which a visitor has not
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "%s\n\nExamples:\n%s\n", cmp.Or(c.Long, c.Short), strings.ReplaceAll(example, "  arcade ", "  ssh -t HOST "))
	if len(c.Subcommands) > 0 {
		fmt.Fprintln(table, "\nCommands:")
	}
	for _, sub := range c.Subcommands {
		fmt.Fprintf(table, "  %s\t%s\n", sub.Name, sub.Short)
	}
	fmt.Fprint(table, "\nFlags:\n", flags.FlagUsages())
	return table.Flush()
}
