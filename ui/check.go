package ui

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/ui/internal/command"
	"arcade/ui/internal/feedback"
	"arcade/ui/internal/runner"
	"arcade/ui/internal/seat"
)

const checkHelp = `Find the mistakes in a tracker program. The command is run once for each case,
with the case on standard input, and must print the report. The cases are the
built-in ones, then your files, then random worlds.

Each cause is told once, with the smallest file that shows it. To shrink that file
takes at most %d more runs. The score, from 0 to 100, counts the built-in cases.

The command is run as it is, with your rights: there is no shell and no sandbox.`

// checkFlags holds the flags of check.
type checkFlags struct {
	caseFlags
	input             tracker.Options
	timeout, deadline time.Duration
	jobs              int
	format            feedback.Format
	exact, asJSON     bool
}

func (a *app) checkCommand() *cobra.Command {
	flags := checkFlags{timeout: 5 * time.Second, jobs: runtime.GOMAXPROCS(0), format: feedback.Text}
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
			if flags.asJSON && cmd.Flags().Changed("format") && flags.format != feedback.JSON {
				return command.Conflict("json", "format "+string(flags.format))
			}
			if flags.asJSON {
				flags.format = feedback.JSON
			}
			options := check.Options{Problem: flags.problem, Exact: flags.exact, Workers: flags.jobs}
			if cmd.Flags().Changed("encounter") {
				options.Rule = &flags.input.Rule
			}
			if cmd.Flags().Changed("order") {
				options.Order = &flags.input.Order
			}
			dash := cmd.ArgsLenAtDash()
			return a.check(args[:dash], args[dash:], flags, options)
		},
	}
	flags.caseFlags.add(cmd)
	readingFlags(cmd, &flags.input, "default: any but none passes", "default: either passes")
	encodingFlag(cmd, &flags.input)
	timeFlag(cmd, "timeout", "stop a run after this `time`, such as 500ms or 20s (default 5s)", &flags.timeout, "1s", "5s", "20s")
	timeFlag(cmd, "deadline", "end the whole check within this `time`, and skip the cases that are left", &flags.deadline, "1m", "8m")
	numberFlag(cmd, "jobs", "the `number` of runs at once (default: one for each core)", &flags.jobs, 1, 256)
	cmd.Flags().BoolVar(&flags.exact, "exact", false, "forgive neither white space nor another way with several charms on a cell")
	valueFlag(cmd, "format", "print the result in this `format`: "+command.OneOf(feedback.Formats)+" (default text)", flags.setFormat, feedback.Formats...)
	jsonFlag(cmd, &flags.asJSON)
	return cmd
}

func timeFlag(cmd *cobra.Command, name, usage string, into *time.Duration, choices ...string) {
	set := func(text string) (err error) {
		*into, err = time.ParseDuration(text)
		if err != nil || *into <= 0 {
			return errors.New("it takes a time above 0 with its unit, such as 500ms or 20s")
		}
		return nil
	}
	valueFlag(cmd, name, usage, set, choices...)
}

func (f *checkFlags) setFormat(name string) error {
	if !slices.Contains(feedback.Formats, name) {
		return errors.New("it takes " + command.OneOf(feedback.Formats))
	}
	f.format = feedback.Format(name)
	return nil
}

func (a *app) check(paths, command []string, flags checkFlags, options check.Options) error {
	ctx := a.seat.Context()
	if flags.deadline > 0 {
		// Stop running cases early enough to leave time for the diagnosis.
		margin := min(flags.deadline/10+200*time.Millisecond, flags.deadline/2, 5*time.Second)
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, flags.deadline-margin, check.ErrDeadline)
		defer cancel()
	}
	program, err := runner.Find(command, a.Environ, flags.timeout)
	if err != nil {
		return seat.WrongCall(err)
	}
	given, err := a.readGivenCases(paths, flags)
	if err != nil {
		// Exit with 2, because graders take 1 to mean that the program is wrong.
		message, _ := describe(err)
		return seat.WrongCall(errors.New(message))
	}
	cases, err := check.Cases(flags.problem, given, flags.random, flags.seed)
	if err != nil {
		return err
	}
	result, err := a.runCheck(ctx, cases, program, options)
	if err != nil {
		return err
	}
	return a.printResult(result, flags.format)
}

func (a *app) printResult(result check.Result, format feedback.Format) error {
	var saved []string
	if format == feedback.Text {
		saved = a.saveFailures(result.Failures)
	}
	if err := feedback.Write(a.Out, format, result, saved); err != nil {
		return err
	}
	if format == feedback.JSON {
		a.printNotes("arcade", result.Notes)
	}
	switch {
	case result.Skipped > 0:
		return fmt.Errorf("the program failed %d of %d cases, and %d more were skipped", result.Failed, result.Passed+result.Failed, result.Skipped)
	case result.Failed > 0:
		return fmt.Errorf("the program failed %d of %d cases", result.Failed, result.Passed+result.Failed)
	}
	return nil
}

func (a *app) runCheck(ctx context.Context, cases []check.Case, command runner.Command, options check.Options) (check.Result, error) {
	status := a.newStatusLine()
	if a.ErrIsTerminal {
		options.Progress = func(stage string, done, total int) {
			if a.seat.Context().Err() == nil {
				status.show(feedback.ProgressBar(stage, done, total))
			}
		}
	}
	release := a.seat.CatchSignals()
	defer release()

	var result check.Result
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer status.wipe()
		defer func() {
			// A panic on this goroutine would bypass the caller's recover.
			if cause := recover(); cause != nil {
				err = fmt.Errorf("internal error: %v", cause)
			}
		}()
		result, err = check.Check(ctx, cases, command.Run, options)
	}()
	select {
	case <-done:
	case <-a.seat.Context().Done():
		// The programs are killed at once. Don't wait for the diagnosis of a huge input.
		select {
		case <-done:
		case <-time.After(500 * time.Millisecond):
		}
	}
	if a.seat.Context().Err() != nil {
		return check.Result{}, errors.New("the check was interrupted")
	}
	if _, ok := errors.AsType[*runner.StartError](err); ok {
		return result, seat.WrongCall(err)
	}
	return result, err
}
