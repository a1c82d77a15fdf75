package ui

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/tracker/printable"
)

const casesHelp = `Write the cases of arcade check into a folder, as NAME.in and NAME.out, which is
what judges and autograders take. No file is ever overwritten.`

// caseFlags holds the flags that select the cases.
type caseFlags struct {
	problem, random int
	seed            uint64
}

func (f *caseFlags) add(cmd *cobra.Command) {
	*f = caseFlags{problem: 3, random: 100}
	numberFlag(cmd, "problem", "the last `problem` to cover: 1 one player, 2 no meetings, 3 everything (default 3)", &f.problem, 1, 3)
	numberFlag(cmd, "random", "the `number` of random cases (default 100)", &f.random, 0, 10_000)
	numberFlag(cmd, "seed", "generate other random cases, from this `number` (default 0)", &f.seed, 0, math.MaxUint64)
}

func (a *app) casesCommand() *cobra.Command {
	var flags caseFlags
	var options tracker.Options
	cmd := &cobra.Command{
		Use: "cases DIR", Short: "Write test cases for a tracker program", Long: casesHelp,
		Example: "  arcade cases tests --problem 2 --random 5",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("cases takes one folder to write into")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			cases, err := check.Cases(flags.problem, nil, flags.random, flags.seed)
			if err != nil {
				return err
			}
			files, err := caseFiles(args[0], cases, check.RuleVariant{Rule: options.Rule, Order: options.Order})
			if err != nil {
				return err
			}
			if err := writeNewFiles(args[0], files); err != nil {
				return err
			}
			fmt.Fprintf(a.Out, "Wrote %d cases to %s, each as NAME.in and NAME.out.\n", len(cases), printable.Text(args[0]))
			return nil
		},
	}
	flags.add(cmd)
	readingFlags(cmd, &options, "default effects", "default collect-first")
	return cmd
}

// textFile is a file that is yet to be written.
type textFile struct{ path, text string }

func caseFiles(folder string, cases []check.Case, variant check.RuleVariant) (files []textFile, err error) {
	for _, c := range cases {
		expected, err := c.Expected(variant)
		if err != nil {
			return nil, err
		}
		stem := filepath.Join(folder, c.Name)
		files = append(files, textFile{stem + ".in", c.Input()}, textFile{stem + ".out", expected})
	}
	return files, nil
}

// writeNewFiles writes all the files or none, because a mix of old and new cases could
// follow different rule variants.
func writeNewFiles(folder string, files []textFile) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return inFile(folder, err)
	}
	for i, file := range files {
		err := writeNewFile(file)
		if err == nil {
			continue
		}
		for _, written := range files[:i] {
			_ = os.Remove(written.path) // report the first error
		}
		if errors.Is(err, os.ErrExist) {
			err = errors.New("it exists already and is never overwritten, so no case was written")
		}
		return inFile(file.path, err)
	}
	return nil
}

func writeNewFile(file textFile) error {
	out, err := diskFiles{}.CreateNew(file.path)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, file.text)
	err = errors.Join(err, out.Close())
	if err != nil {
		_ = os.Remove(file.path) // don't leave a partial file
	}
	return err
}
