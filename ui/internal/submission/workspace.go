package submission

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arcade/tracker/check"
	"arcade/ui/internal/runner"
)

// buildTimeout limits a compiler. It is generous, because an autograder may have half a CPU.
const buildTimeout = 2 * time.Minute

// workspace is the temporary copy of one submission.
type workspace struct {
	checker *Checker
	root    string // the temporary folder
	dir     string // where commands run: root, or the project folder inside it
	notes   []string
}

func newWorkspace(c *Checker) (*workspace, error) {
	root, err := os.MkdirTemp("", "arcade-build-")
	if err != nil {
		return nil, err
	}
	root, err = filepath.Abs(root)
	return &workspace{checker: c, root: root, dir: root}, err
}

func (w *workspace) remove() {
	_ = os.RemoveAll(w.root) // a leftover in the temporary folder does not affect the result
}

func (w *workspace) note(format string, args ...any) {
	w.notes = append(w.notes, fmt.Sprintf(format, args...))
}

func (w *workspace) path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

func (w *workspace) check(ctx context.Context, path string, options check.Options) (check.Result, error) {
	if err := w.copyFrom(ctx, path); err != nil {
		return check.Result{}, err
	}
	w.enterProjectFolder()
	build := w.build
	if len(w.checker.Command) > 0 {
		build = w.givenCommand
	}
	command, err := build(ctx)
	if err != nil {
		return check.Result{}, err
	}
	program := func(ctx context.Context, input string) (check.Run, error) { return w.run(ctx, command, input) }
	result, err := check.Check(ctx, w.checker.Cases, program, options)
	if err != nil || len(w.checker.Command) == 0 {
		return result, err
	}
	return result, neverStarted(result)
}

// enterProjectFolder steps into a folder that only wraps the project, as a zip usually
// has. It stops at a Python package, and where a word of the command names a file.
func (w *workspace) enterProjectFolder() {
	exists := func(name string) bool {
		_, err := os.Stat(w.path(name))
		return err == nil && filepath.Clean(name) != "."
	}
	for !slices.ContainsFunc(w.checker.Command, exists) {
		entries, err := os.ReadDir(w.dir)
		if err != nil || len(entries) != 1 || !entries[0].IsDir() || exists(entries[0].Name()+"/__init__.py") {
			return
		}
		w.dir = w.path(entries[0].Name())
	}
}

// handOver lets the sandbox write to the copy. Call it after the last change to the files.
func (w *workspace) handOver() error {
	if w.checker.Sandbox == nil {
		return nil
	}
	return w.checker.Sandbox.HandOver(w.root)
}

// command returns a command that runs a tool in the copy.
func (w *workspace) command(t tool, timeout time.Duration, args ...string) runner.Command {
	cmd := runner.Command{Path: t.path, Args: append([]string{t.path}, args...), Dir: w.dir, Timeout: timeout}
	if w.checker.Sandbox == nil {
		cmd.Environ = slices.Clone(w.checker.Environ)
		return cmd
	}
	return w.checker.Sandbox.Wrap(cmd, w.root, t.needs)
}

// run runs a command, and removes the copy's path from its error messages.
func (w *workspace) run(ctx context.Context, cmd runner.Command, input string) (check.Run, error) {
	run, err := cmd.Run(ctx, input)
	run.Stderr = strings.NewReplacer(w.dir+"/./", "", w.dir+string(filepath.Separator), "").Replace(run.Stderr)
	return run, err
}

// compile runs a compiler, and returns its message if it rejects the source. Any other
// failure is an error.
func (w *workspace) compile(ctx context.Context, compiler tool, args ...string) (message string, err error) {
	run, err := w.run(ctx, w.command(compiler, buildTimeout, args...), "")
	switch {
	case err != nil || run.Exit == check.Finished:
		return "", err
	case run.Exit == check.Crashed && run.ExitCode == 1 && run.Stderr != "":
		return run.Stderr, nil
	}
	return "", fmt.Errorf("%s did not finish (%s): %s", filepath.Base(compiler.path), run.Detail, firstLine(run.Stderr+run.Stdout))
}

// givenCommand prepares the teacher's command.
func (w *workspace) givenCommand(context.Context) (runner.Command, error) {
	name, args := w.checker.Command[0], w.checker.Command[1:]
	t := tool{path: w.path(name)}
	if isInSubmission(name) {
		if _, err := os.Stat(t.path); err != nil {
			return runner.Command{}, noProgram("the submission has no %s", name)
		}
	} else {
		var err error
		if t, err = w.checker.installedTool(name); err != nil {
			return runner.Command{}, err
		}
	}
	return w.command(t, w.checker.Timeout, args...), w.handOver()
}

// isInSubmission reports whether a command's name is a relative path, such as ./tracker.
func isInSubmission(name string) bool { return !filepath.IsAbs(name) && filepath.Base(name) != name }

// neverStarted returns an error if every run of the teacher's command ended with the exit
// code that a shell, or the sandbox's launcher, gives for a command that it cannot run.
// That is more likely a missing tool than a wrong program.
func neverStarted(result check.Result) error {
	if result.Passed > 0 || len(result.Failures) != 1 {
		return nil
	}
	for _, c := range result.Cases {
		if c.Failure != nil && c.Failure.Got.ExitCode != 126 && c.Failure.Got.ExitCode != 127 {
			return nil
		}
	}
	failure := result.Failures[0]
	return fmt.Errorf("the program could not be started: %s", cmp.Or(failure.ErrorLine, failure.Got.Detail))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(line)
}
