package ui

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/ui/internal/runner"
	"arcade/ui/internal/verdict"
)

const checkHelp = `Find the mistakes in a tracker program. The command is run once for each case,
with the case on standard input, and must print the report. The cases are the
built-in ones, then your files, then random worlds.

Each cause is told once, with the smallest file that shows it. To shrink that file
takes at most %d more runs.

The command is run as it is, with your rights: there is no shell and no sandbox.`

// checkFlags is all that a call of check can set.
type checkFlags struct {
	caseFlags
	reading       tracker.Options
	timeout       time.Duration
	exact, asJSON bool
}

func (a *app) checkCommand() *cobra.Command {
	flags := checkFlags{timeout: 5 * time.Second}
	cmd := &cobra.Command{
		Use:   "check [FILE|DIR]... [flags] -- COMMAND [ARG]...",
		Short: "Find the mistakes in a tracker program", Long: fmt.Sprintf(checkHelp, check.ShrinkRuns),
		Example: "  arcade check -- java Tracker\n  arcade check mine.txt --problem 1 -- python3 tracker.py",
		Args: func(cmd *cobra.Command, args []string) error {
			dash := cmd.ArgsLenAtDash()
			if dash < 0 || dash == len(args) {
				return errors.New("check needs the command to run after --, as in: arcade check -- java Tracker")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			options := check.Options{Problem: flags.problem, Exact: flags.exact, Workers: runtime.GOMAXPROCS(0)}
			if cmd.Flags().Changed("encounter") {
				options.Rule = &flags.reading.Rule
			}
			if cmd.Flags().Changed("order") {
				options.Order = &flags.reading.Order
			}
			dash := cmd.ArgsLenAtDash()
			return a.check(args[:dash], args[dash:], flags, options)
		},
	}
	flags.caseFlags.add(cmd)
	readingFlags(cmd, &flags.reading, "default: any but none passes", "default: either passes")
	encodingFlag(cmd, &flags.reading)
	valueFlag(cmd, "timeout", "stop a run after this `time`, such as 500ms or 20s (default 5s)", flags.setTimeout, "1s", "5s", "20s")
	cmd.Flags().BoolVar(&flags.exact, "exact", false, "fail output that differs only in white space or line ends")
	jsonFlag(cmd, &flags.asJSON)
	return cmd
}

func (f *checkFlags) setTimeout(text string) error {
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 {
		return errors.New("it takes a time above 0 with its unit, such as 500ms or 20s")
	}
	f.timeout = timeout
	return nil
}

func (a *app) check(paths, command []string, flags checkFlags, options check.Options) error {
	program, err := runner.Find(command, a.Environ, flags.timeout)
	if err != nil {
		return wrongCall{err}
	}
	given, err := a.readGivenCases(paths, flags)
	if err != nil {
		// A grader takes exit code 1 to mean that the program is wrong, which this does not show.
		message, _ := describe(err)
		return wrongCall{errors.New(message)}
	}
	cases, err := check.Cases(flags.problem, given, flags.random, flags.seed)
	if err != nil {
		return err
	}
	result, err := a.runCheck(cases, program, options)
	if err != nil {
		return err
	}

	if flags.asJSON {
		err = verdict.WriteJSON(a.Out, result)
		a.printNotes("arcade", verdict.Notes(result))
	} else {
		hasMeetings := slices.ContainsFunc(cases, func(c check.Case) bool { return c.Problem() == 3 })
		err = verdict.Write(a.Out, result, a.saveFailures(result.Failures), hasMeetings)
	}
	if err == nil && result.Failed > 0 {
		return fmt.Errorf("the program failed %d of %d cases", result.Failed, result.Passed+result.Failed)
	}
	return err
}

func (a *app) runCheck(cases []check.Case, command runner.Command, options check.Options) (check.Result, error) {
	status := a.newStatusLine()
	defer status.wipe()
	if a.ErrIsTerminal {
		options.Progress = func(stage string, done, total int) { status.show(verdict.ProgressBar(stage, done, total)) }
	}
	release := a.catchSignals()
	defer release()

	result, err := check.Check(a.ctx, cases, command.Run, options)
	if a.ctx.Err() != nil {
		return result, errors.New("the check was interrupted")
	}
	if _, ok := errors.AsType[*runner.StartError](err); ok {
		return result, wrongCall{err}
	}
	return result, err
}

func (a *app) readGivenCases(paths []string, flags checkFlags) (given []check.Case, err error) {
	for _, path := range paths {
		files, err := trackerFilesAt(path)
		if err != nil {
			return nil, inFile(path, err)
		}
		for _, file := range files {
			var c check.Case
			err := a.readWithNotes([]string{file}, flags.reading, func(name string, in io.Reader, options tracker.Options) (notes []string, err error) {
				c, notes, err = check.Read(name, in, options)
				return notes, err
			})
			if err != nil {
				return nil, err
			}
			if c.Problem() > flags.problem {
				a.printNotes(file, []string{fmt.Sprintf("it is a case of problem %d, so a right program for problem %d may fail it", c.Problem(), flags.problem)})
			}
			given = append(given, c)
		}
	}
	return given, nil
}

// trackerFilesAt lists a folder's tracker files by name. Any other path stands for itself.
func trackerFilesAt(path string) (files []string, err error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, nil // opening it will tell what is wrong
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	extensions := []string{".in", ".txt", ".csv", ".tsv"}
	for _, entry := range entries {
		hidden := strings.HasPrefix(entry.Name(), ".")
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if !entry.IsDir() && !hidden && slices.Contains(extensions, extension) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder has no file that ends in %s", oneOf(extensions))
	}
	return files, nil
}

// saveFailures writes each failure as a case in a new temporary folder, and
// returns the paths of the inputs. If it cannot, it says so and returns none.
func (a *app) saveFailures(failures []check.Failure) (inputs []string) {
	if len(failures) == 0 {
		return nil
	}
	folder, err := os.MkdirTemp("", "arcade-check-")
	var files []textFile
	for i, failure := range failures {
		stem := filepath.Join(folder, fmt.Sprint("cause-", i+1))
		files = append(files, textFile{stem + ".in", failure.Input}, textFile{stem + ".out", failure.Expected})
		inputs = append(inputs, stem+".in")
	}
	if err == nil {
		err = writeNewFiles(folder, files)
	}
	if err != nil {
		a.notices.Post("the failing files were not saved: " + err.Error())
		return nil
	}
	return inputs
}
