// Package runner runs a program on one input, with limits on time and output, and makes
// sure that it and its children exit. It does not use a shell.
package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"arcade/tracker/check"
)

// Command is a program, and how to run it.
type Command struct {
	path    string
	args    []string
	environ []string
	timeout time.Duration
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
	p, err := c.start(input, stdout, stderr)
	if err != nil {
		return check.Run{}, &StartError{c.args[0], whyNotStarted(c.path, err)}
	}

	timedOut := p.wait(ctx, stdout.full, c.timeout)
	p.finish(ctx)

	run := check.Run{Stdout: string(stdout.data), Stderr: stderr.String(), Warning: c.warning}
	switch {
	case ctx.Err() != nil:
		return check.Run{}, ctx.Err()
	case stdout.isFull():
		run.Exit = check.TooMuchOutput
		run.Detail = fmt.Sprintf("stopped after %d MiB of output", stdout.limit>>20)
	case timedOut:
		run.Exit = check.TimedOut
		run.Detail = fmt.Sprintf("stopped after %s", c.timeout)
	case p.exitError != nil:
		run.Exit = check.Crashed
		run.Detail = p.exitError.Error()
	}
	return run, nil
}

// process is a program that has been started.
type process struct {
	group     processGroup
	exited    chan struct{}
	exitError error // to be read once exited is closed
	outputs   []*os.File
	copying   sync.WaitGroup
}

// start makes the output pipes itself. With those of os/exec, waiting for the
// program would also wait for any child that it leaves running.
func (c Command) start(input string, stdout, stderr io.Writer) (*process, error) {
	p := &process{exited: make(chan struct{})}
	toStdout, err := p.pipeTo(stdout)
	if err != nil {
		return nil, err
	}
	defer toStdout.Close()
	toStderr, err := p.pipeTo(stderr)
	if err != nil {
		return nil, err
	}
	defer toStderr.Close()

	cmd := exec.Command(c.path)
	cmd.Args = c.args
	cmd.Env = c.environ
	cmd.Stdout = toStdout
	cmd.Stderr = toStderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	p.group, err = startGroup(cmd)
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.WriteString(stdin, input) // a program need not read all of it
		stdin.Close()
	}()
	go func() {
		p.exitError = cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// pipeTo returns a file whose content is copied to a writer until all have closed it.
func (p *process) pipeTo(writer io.Writer) (*os.File, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p.outputs = append(p.outputs, readEnd)
	p.copying.Go(func() {
		defer readEnd.Close()
		// Hiding the file's own WriteTo makes the copy use this small buffer.
		_, _ = io.CopyBuffer(writer, struct{ io.Reader }{readEnd}, make([]byte, 4096))
	})
	return writeEnd, nil
}

// wait returns when the program exits, prints too much or times out, or the context is
// cancelled.
//
// It waits in twenty short steps, so that time spent suspended by Ctrl+Z or asleep uses up
// only one step.
func (p *process) wait(ctx context.Context, outputFull <-chan struct{}, timeout time.Duration) (timedOut bool) {
	const parts = 20
	for range parts {
		select {
		case <-p.exited:
			return false
		case <-outputFull:
			return false
		case <-ctx.Done():
			return false
		case <-time.After(timeout / parts):
		}
	}
	return true
}

// finish stops whatever still runs, and reads the rest of the output.
func (p *process) finish(ctx context.Context) {
	p.group.kill()
	<-p.exited
	// A child that left the process group could keep the pipes open forever.
	grace, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	context.AfterFunc(grace, func() {
		for _, output := range p.outputs {
			output.Close()
		}
	})
	p.copying.Wait()
}
