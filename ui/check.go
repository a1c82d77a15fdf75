package ui

import (
	"cmp"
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
	"arcade/ui/internal/session"
	"arcade/ui/internal/submission"
)

const checkHelp = `Find the mistakes in a tracker program, and score it from 0 to 100.

With no command, check finds the Java or Python program in this folder and builds
it in a temporary copy. Otherwise it runs the command, without a shell. The program
gets each case on standard input, and must print the report. The cases are the
built-in ones, your files, and random ones.

Each cause is shown once, with the smallest input that triggers it. Finding that
input takes at most %d more runs.

The program runs with your rights. For other people's programs, use arcade mark.`

// checkFlags holds the flags that check and mark share.
type checkFlags struct {
	caseFlags
	input             tracker.Options
	options           check.Options
	timeout, deadline time.Duration
	format            feedback.Format
	asJSON            bool
}

func (f *checkFlags) add(cmd *cobra.Command, deadlineUsage string) {
	f.timeout, f.options.Workers, f.format = 5*time.Second, runtime.GOMAXPROCS(0), feedback.Text
	f.caseFlags.add(cmd)
	readingFlags(cmd, &f.input, "default: any but none passes", "default: either passes")
	encodingFlag(cmd, &f.input)
	timeFlag(cmd, "timeout", "stop a run after this `time`, such as 500ms or 20s (default 5s)", &f.timeout, "1s", "5s", "20s")
	timeFlag(cmd, "deadline", deadlineUsage, &f.deadline, "1m", "8m")
	numberFlag(cmd, "jobs", "the `number` of runs at once (default: one for each core)", &f.options.Workers, 1, 256)
	cmd.Flags().BoolVar(&f.options.Exact, "exact", false, "require the tracker's own white space, and its handling of 0 0 and of several charms on a cell")
	valueFlag(cmd, "format", "print the result in this `format`: "+command.OneOf(feedback.Formats)+" (default text)", f.setFormat, feedback.Formats...)
	jsonFlag(cmd, &f.asJSON)
}

// resolve completes the settings that depend on which flags were given.
func (f *checkFlags) resolve(cmd *cobra.Command) error {
	if f.asJSON && cmd.Flags().Changed("format") && f.format != feedback.JSON {
		return command.Conflict("json", "format "+string(f.format))
	}
	if f.asJSON {
		f.format = feedback.JSON
	}
	f.options.Problem = f.problem
	if cmd.Flags().Changed("encounter") {
		f.options.Rule = &f.input.Rule
	}
	if cmd.Flags().Changed("order") {
		f.options.Order = &f.input.Order
	}
	return nil
}

// splitAtDash separates the paths from the command after "--".
func splitAtDash(cmd *cobra.Command, args []string) (paths, command []string, err error) {
	dash := cmd.ArgsLenAtDash()
	switch {
	case dash < 0:
		return args, nil, nil
	case dash == len(args):
		return nil, nil, session.UsageError(errors.New("-- must be followed by the command to run, as in: -- java PlayerTracker"))
	}
	return args[:dash], args[dash:], nil
}

func (a *app) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE|DIR]... [flags] [-- COMMAND [ARG]...]",
		Short: "Find the mistakes in a tracker program", Long: fmt.Sprintf(checkHelp, check.ShrinkRuns),
		Example: "  arcade check\n  arcade check mine.txt --problem 1\n  arcade check -- ./tracker",
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, command, err := splitAtDash(cmd, args)
			if err = cmp.Or(err, flags.resolve(cmd)); err != nil {
				return err
			}
			return a.check(paths, command, flags)
		},
	}
	flags.add(cmd, "give up after this `time`, with no score")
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

func (a *app) check(paths, command []string, flags checkFlags) error {
	start := time.Now()
	checker, err := a.newChecker(paths, command, flags)
	if err != nil && len(command) == 0 {
		return session.UsageError(fmt.Errorf("%w (the arguments are input files; a command goes after --)", err))
	} else if err != nil {
		return err
	}
	if flags.deadline > 0 {
		checker.Deadline = max(flags.deadline-time.Since(start), time.Nanosecond) // reading the files counts too
	}
	result, err := a.checkOne(checker, flags, func(ctx context.Context, options check.Options) (check.Result, error) {
		if len(command) > 0 {
			return checker.CheckInPlace(ctx, options)
		}
		return checker.Check(ctx, ".", options)
	})
	switch {
	case err != nil:
		return err
	case result.State == check.NoProgram:
		return session.UsageError(fmt.Errorf("%s (to run a command, put it after --)", result.Reason))
	case result.State == check.DoesNotBuild:
		return errors.New("the program does not build")
	case result.Skipped > 0:
		return fmt.Errorf("the program failed %d of %d cases, and %d more were skipped", result.Failed, result.Passed+result.Failed, result.Skipped)
	case result.Failed > 0:
		return fmt.Errorf("the program failed %d of %d cases", result.Failed, result.Passed+result.Failed)
	}
	return nil
}

// newChecker reads the given cases, and returns a checker with no sandbox.
func (a *app) newChecker(paths, command []string, flags checkFlags) (*submission.Checker, error) {
	given, err := a.readGivenCases(paths, flags)
	if err != nil {
		// Exit with 2, because graders take 1 to mean that the program is wrong.
		message, _ := describe(err)
		return nil, session.UsageError(errors.New(message))
	}
	cases, err := check.Cases(flags.problem, given, flags.random, flags.seed)
	return &submission.Checker{Cases: cases, Timeout: flags.timeout, Deadline: flags.deadline, Command: command, Environ: a.Environ}, err
}

// checkOne runs one check with a progress bar, and prints its result. It returns an error
// if the result has no score.
func (a *app) checkOne(checker *submission.Checker, flags checkFlags, run func(context.Context, check.Options) (check.Result, error)) (check.Result, error) {
	ctx, options, status := a.session.Context(), flags.options, a.newStatusLine()
	if a.ErrIsTerminal {
		options.Progress = func(stage string, done, total int) {
			if ctx.Err() == nil {
				status.show(feedback.ProgressBar(stage, done, total))
			}
		}
	}
	release := a.session.CatchSignals()
	defer release()

	type outcome struct {
		result check.Result
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		result, err := run(ctx, options)
		status.wipe()
		done <- outcome{result, err}
	}()
	var o outcome
	select {
	case o = <-done:
	case <-ctx.Done():
		// The programs are killed at once. Don't wait long for the diagnosis of a huge input.
		select {
		case o = <-done:
		case <-time.After(time.Second):
			o.result = check.NotRun(checker.Cases, check.Unfinished, check.WhyStopped(ctx))
		}
	}

	err := cmp.Or(a.printResult(o.result, flags.format), setupErrorAsWrongCall(o.err))
	if err == nil && !o.result.HasScore() {
		err = errors.New(o.result.Reason)
	}
	return o.result, err
}

// setupErrorAsWrongCall gives exit code 2 to an error that is not the checked program's fault.
func setupErrorAsWrongCall(err error) error {
	if _, ok := errors.AsType[submission.SetupError](err); ok {
		return session.UsageError(err)
	}
	return err
}

func (a *app) printResult(result check.Result, format feedback.Format) error {
	var saved []string
	if format == feedback.Text {
		saved = a.saveFailures(result.Failures)
	}
	if format == feedback.JSON {
		a.printNotes("arcade", result.Notes)
	}
	return feedback.Write(a.Out, format, result, saved)
}
