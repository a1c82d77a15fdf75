package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"arcade/tracker/check"
	"arcade/ui/internal/command"
	"arcade/ui/internal/feedback"
	"arcade/ui/internal/mark"
	"arcade/ui/internal/sandbox"
	"arcade/ui/internal/session"
	"arcade/ui/internal/submission"
	"arcade/ui/internal/terminal"
)

const markHelp = `Mark a whole class. Each folder, zip or file in SUBMISSIONS is one student's
submission. mark finds and builds its Java or Python program in a temporary copy,
or runs COMMAND there, and checks it as arcade check does. Any other files are
extra cases.

It writes marks.csv and each student's feedback to a new folder. With --single, it
marks one submission and prints the result instead.

The programs run in a sandbox, which needs Linux 6.7 or later. They can read only
their own copy and the installed tools, and cannot open TCP connections.`

type markFlags struct {
	checkFlags
	out               string
	single, noSandbox bool
}

// LaunchSandboxIfRequested must be the first call in main. If mark started this process to
// confine a student's program, it runs that program and never returns.
func LaunchSandboxIfRequested(args []string) { sandbox.LaunchIfRequested(args) }

func (a *app) markCommand() *cobra.Command {
	flags := markFlags{checkFlags: checkFlags{deadline: 10 * time.Minute}}
	cmd := &cobra.Command{
		Use:   "mark SUBMISSIONS [FILE|DIR]... [flags] [-- COMMAND [ARG]...]",
		Short: "Mark a class's tracker programs", Long: markHelp,
		Example: "  arcade mark submissions\n  arcade mark submissions --problem 2 --out week-2\n  arcade mark --single . --format gradescope",
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, command, err := splitAtDash(cmd, args)
			if err = cmp.Or(err, flags.resolve(cmd), flags.validate(paths)); err != nil {
				return err
			}
			ascii, _ := cmd.Flags().GetBool("ascii") // the root defines it
			return a.mark(paths, command, flags, ascii)
		},
	}
	flags.add(cmd, "give up on a submission after this `time`, with no score (default 10m)")
	cmd.Flags().StringVar(&flags.out, "out", "", "write the results to this new `folder` (default marks, then marks-2 and so on)")
	cmd.Flags().BoolVar(&flags.single, "single", false, "mark one submission, and print its result")
	valueFlag(cmd, "sandbox", "the `kind` of sandbox: auto, or none inside a container (default auto)", flags.setSandbox, "auto", "none")
	return cmd
}

func (f *markFlags) setSandbox(kind string) error {
	if kind != "auto" && kind != "none" {
		return errors.New("it takes auto or none")
	}
	f.noSandbox = kind == "none"
	return nil
}

func (f *markFlags) validate(paths []string) error {
	switch {
	case len(paths) == 0:
		return session.UsageError(errors.New("mark needs the folder of submissions, as in: arcade mark submissions"))
	case f.single && f.out != "":
		return command.Conflict("single", "out")
	case !f.single && f.format != feedback.Text:
		return session.UsageError(errors.New("--format and --json need --single; the marks of a class are written as CSV"))
	}
	info, err := os.Stat(paths[0])
	if err != nil {
		message, _ := describe(inFile(paths[0], err))
		return session.UsageError(errors.New(message))
	}
	if !f.single && !info.IsDir() {
		return session.UsageError(fmt.Errorf("%s is not a folder; unzip a class's submissions first, or give --single for one student's", paths[0]))
	}
	return nil
}

func (a *app) mark(paths, command []string, flags markFlags, ascii bool) error {
	checker, err := a.newChecker(paths[1:], command, flags.checkFlags)
	if err != nil {
		return err
	}
	checker.Sandbox, err = sandbox.New(!flags.noSandbox, paths)
	if errors.Is(err, sandbox.ErrUnavailable) {
		return session.UsageError(fmt.Errorf("%w; in a container or a virtual machine, give --sandbox none", err))
	} else if err != nil {
		return session.UsageError(err)
	}
	a.printNotes("arcade", checker.Sandbox.Notes)
	if !flags.single {
		return a.markClass(paths[0], checker, flags, ascii)
	}
	path, err := filepath.EvalSymlinks(paths[0]) // a link that the teacher names is safe to follow
	if err != nil {
		return err
	}
	_, err = a.checkOne(checker, flags.checkFlags, func(ctx context.Context, options check.Options) (check.Result, error) {
		return checker.Check(ctx, path, options)
	})
	return err
}

func (a *app) markClass(folder string, checker *submission.Checker, flags markFlags, ascii bool) error {
	students, err := mark.List(folder, a.expandTilde(flags.out))
	if err != nil {
		return session.UsageError(err)
	}
	out, err := mark.CreateOutputFolder(a.expandTilde(flags.out))
	if err != nil {
		return session.UsageError(err)
	}
	checker.Sandbox.Hide(out)

	class := mark.Class{Checker: checker, Options: flags.options, Out: out}
	hasColour := terminal.Environment(a.Environ).Colours() >= colorprofile.ANSI
	bar := &mark.ProgressBar{To: a.Err, Style: mark.Style{Colour: hasColour, ASCII: ascii}, Total: len(students)}
	if a.ErrIsTerminal {
		class.Progress = bar.Show
	}
	release := a.session.CatchSignals()
	defer release()
	err = class.Mark(a.session.Context(), students)
	bar.Erase()
	fmt.Fprint(a.Out, mark.Style{Colour: hasColour && a.OutIsTerminal, ASCII: ascii}.Summary(students, out))
	return setupErrorAsWrongCall(err)
}
