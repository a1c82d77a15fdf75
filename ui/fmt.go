package ui

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/check"
)

const fmtHelp = `Print a tracker file in the plain form that a beginner's program reads: no
comments or blank lines, one space between fields, and one word for each name.
The report stays the same, apart from those names.`

func (a *app) fmtCommand() *cobra.Command {
	var options tracker.Options
	cmd := &cobra.Command{
		Use: "fmt [FILE|-]", Short: "Print a tracker file in the plain form", Long: fmtHelp,
		Example: "  arcade fmt sheet.csv | java Tracker", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 && a.InIsTerminal {
				return wrongCall{errors.New("fmt needs a file, or piped input")}
			}
			c, err := a.readCase(args, options)
			if err != nil {
				return err
			}
			_, err = io.WriteString(a.Out, c.Input())
			return err
		},
	}
	encodingFlag(cmd, &options)
	return cmd
}

// readCase puts the file that the arguments name into the plain form, and prints the notes on it.
func (a *app) readCase(args []string, options tracker.Options) (check.Case, error) {
	name, in, err := a.openInput(args)
	if err != nil {
		return check.Case{}, err
	}
	defer in.Close()
	var guesses []string
	options.Note = func(note string) { guesses = append(guesses, note) }
	c, notes, err := check.Read(name, in, options)
	if err != nil {
		return check.Case{}, inFile(name, err, guesses...)
	}
	a.printNotes(name, append(guesses, notes...))
	return c, nil
}
