// Package submission finds, builds and checks the program in a folder, a zip or a single
// file. It works in a temporary copy, and never changes the original.
package submission

import (
	"context"
	"errors"
	"fmt"
	"time"

	"arcade/tracker/check"
	"arcade/ui/internal/runner"
	"arcade/ui/internal/sandbox"
)

// Checker checks programs on the same cases. It is safe for concurrent use.
type Checker struct {
	Cases []check.Case
	// Timeout limits one run. Deadline, if not 0, limits one whole check.
	Timeout, Deadline time.Duration
	// Command, if not empty, is run in each submission instead of finding and building a program.
	Command []string
	// Sandbox confines the build and the runs. If it is nil, they have the user's rights
	// and Environ.
	Sandbox *sandbox.Sandbox
	Environ []string

	java, python lazyTool
}

// SetupError reports a problem with this machine or with the command, such as a missing
// compiler. It is no student's fault.
type SetupError struct{ error }

// rejection reports that a submission has no program that can be run.
type rejection struct {
	state          check.State
	reason, output string
}

func (r *rejection) Error() string { return r.reason }

func noProgram(format string, args ...any) error {
	return &rejection{state: check.NoProgram, reason: fmt.Sprintf(format, args...)}
}

// Check builds and checks the submission at path. It always returns a result. If it also
// returns an error, the result is Unfinished and has that error as its reason.
func (c *Checker) Check(ctx context.Context, path string, options check.Options) (check.Result, error) {
	return c.guard(ctx, func(ctx context.Context) (check.Result, error) {
		w, err := newWorkspace(c)
		if err != nil {
			return check.Result{}, err
		}
		defer w.remove()
		result, err := w.check(ctx, path, options)
		if rejected, ok := errors.AsType[*rejection](err); ok {
			result, err = check.NotRun(c.Cases, rejected.state, rejected.reason), nil
			result.BuildOutput = rejected.output
		}
		result.Notes = append(w.notes, result.Notes...)
		return result, err
	})
}

// CheckInPlace checks Command in the current folder, with no copy and no sandbox. Its
// results are like those of Check.
func (c *Checker) CheckInPlace(ctx context.Context, options check.Options) (check.Result, error) {
	return c.guard(ctx, func(ctx context.Context) (check.Result, error) {
		command, err := runner.Find(c.Command, c.Environ, c.Timeout)
		if err != nil {
			return check.Result{}, err
		}
		return check.Check(ctx, c.Cases, command.Run, options)
	})
}

// guard applies the deadline to a check, and gives an error or a panic an Unfinished result.
func (c *Checker) guard(ctx context.Context, run func(context.Context) (check.Result, error)) (result check.Result, err error) {
	if c.Deadline > 0 {
		// Stop running cases early enough to leave time for the diagnosis.
		margin := min(c.Deadline/10+200*time.Millisecond, c.Deadline/2, 5*time.Second)
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, c.Deadline-margin)
		defer cancel()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		if _, ok := errors.AsType[*runner.StartError](err); ok {
			err = SetupError{err}
		}
		if err != nil && ctx.Err() != nil {
			result, err = check.NotRun(c.Cases, check.Unfinished, check.WhyStopped(ctx)), nil
		} else if err != nil {
			result = check.NotRun(c.Cases, check.Unfinished, err.Error())
		}
	}()
	return run(ctx)
}
