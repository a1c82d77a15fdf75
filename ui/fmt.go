package ui

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/ui/internal/session"
)

const fmtHelp = `Print a tracker file in the plain form, which a beginner's program can read: no
comments or blank lines, one space between fields, and one-word names. Apart
from the renamed players, the file gives the same report.`

func (a *app) fmtCommand() *cobra.Command {
	var options tracker.Options
	cmd := &cobra.Command{
		Use: "fmt [FILE|-]", Short: "Print a tracker file in the plain form", Long: fmtHelp,
		Example: "  arcade fmt sheet.csv | java Tracker", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 && a.InIsTerminal {
				return session.UsageError(errors.New("fmt needs a file, or piped input"))
			}
			return a.readWithNotes(args, options, func(_ string, in io.Reader, options tracker.Options) ([]string, error) {
				// Main reports write errors. They must not be blamed on the input file.
				return check.Format(ignoreErrorsWriter{a.Out}, in, options)
			})
		},
	}
	encodingFlag(cmd, &options)
	return cmd
}

// ignoreErrorsWriter is a writer that discards write errors.
type ignoreErrorsWriter struct{ to io.Writer }

func (w ignoreErrorsWriter) Write(p []byte) (int, error) {
	_, _ = w.to.Write(p)
	return len(p), nil
}

// fileReader reads a tracker file, and returns its notes on it.
type fileReader func(name string, in io.Reader, options tracker.Options) (notes []string, err error)

// readWithNotes reads the file that the arguments name, and prints the notes on it.
func (a *app) readWithNotes(args []string, options tracker.Options, read fileReader) error {
	name, in, err := a.openInput(args)
	if err != nil {
		return err
	}
	defer in.Close()
	notes, err := read(name, in, options)
	if err != nil {
		return inFile(name, err)
	}
	a.printNotes(name, notes)
	return nil
}
