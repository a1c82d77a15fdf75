// Package runner runs a program on one input, with limits on time and output, and makes
// sure that it and its children exit. It does not use a shell.
package runner

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"arcade/tracker/check"
)

// Command is a program, and how to run it.
type Command struct {
	Path string
	// Args starts with the program's name.
	Args, Environ []string
	// Dir is the working folder, or empty for the current one.
	Dir     string
	Timeout time.Duration

	warning string
}

// Run gives the program its input, and waits for it. However the run ends, the
// program's children are stopped too. It fails if the context is cancelled.
func (c Command) Run(ctx context.Context, input string) (check.Run, error) {
	if ctx.Err() != nil {
		return check.Run{}, ctx.Err()
	}
	// A correct report is never near this size, since each of its lines comes from a line of
	// the input.
	stdout := newCappedBuffer(1<<20 + 16*int64(len(input)))
	stderr := &headTailBuffer{}
	cmd := exec.Command(c.Path)
	cmd.Args, cmd.Env, cmd.Dir = c.Args, c.Environ, c.Dir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	// A child that outlives the program would otherwise keep its pipes open, and Wait waiting.
	cmd.WaitDelay = time.Second

	start := time.Now()
	group, err := startGroup(cmd)
	if err != nil {
		return check.Run{}, &StartError{c.Args[0], whyNotStarted(c.Path, err)}
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait() // ProcessState has the exit status
	}()
	timedOut := wait(ctx, exited, stdout.full, c.Timeout)
	group.kill()
	<-exited

	run := check.Run{Stdout: string(stdout.data), Stderr: stderr.String(), Warning: c.warning, Seconds: time.Since(start).Seconds()}
	switch {
	case ctx.Err() != nil:
		return check.Run{}, ctx.Err()
	case stdout.isFull():
		run.Exit = check.TooMuchOutput
		run.Detail = fmt.Sprintf("stopped after %d MiB of output", stdout.limit>>20)
	case cmd.ProcessState.Success():
		run.Exit = check.Finished // even if the time ran out during WaitDelay
	case timedOut:
		run.Exit = check.TimedOut
		run.Detail = fmt.Sprintf("stopped after %s", c.Timeout)
	default:
		run.Exit = check.Crashed
		run.Detail, run.ExitCode = cmd.ProcessState.String(), cmd.ProcessState.ExitCode()
	}
	return run, nil
}

// wait returns when the program exits, prints too much or times out, or the context is
// cancelled.
//
// It waits in twenty short steps, so that time spent suspended by Ctrl+Z or asleep uses up
// only one step.
func wait(ctx context.Context, exited, outputFull <-chan struct{}, timeout time.Duration) (timedOut bool) {
	const steps = 20
	for range steps {
		select {
		case <-exited:
			return false
		case <-outputFull:
			return false
		case <-ctx.Done():
			return false
		case <-time.After(timeout / steps):
		}
	}
	return true
}
