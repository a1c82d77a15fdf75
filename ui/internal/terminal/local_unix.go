//go:build unix

package terminal

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
)

// localDevice is the terminal that the program was started on.
type localDevice struct {
	in, out *os.File
	events  chan Event
	closed  chan struct{}
	done    <-chan struct{}
	signals chan os.Signal
	saved   *term.State
	// keys is the current reader. It exists only in raw mode, so that it never takes the shell's input.
	keys cancelreader.CancelReader
	// readers passes each new reader from MakeRaw to Read, which keeps it in reading.
	readers chan cancelreader.CancelReader
	reading cancelreader.CancelReader
}

func openLocal(done <-chan struct{}) (*localDevice, error) {
	d := &localDevice{
		in: os.Stdin, out: os.Stdout, events: make(chan Event), closed: make(chan struct{}),
		done: done, signals: make(chan os.Signal, 4), readers: make(chan cancelreader.CancelReader, 1),
	}
	if !IsTerminal(d.in) { // standard input is redirected, so read keys from the controlling terminal
		var err error
		if d.in, err = os.Open("/dev/tty"); err != nil {
			return nil, err
		}
	}
	signal.Notify(d.signals, syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	go d.relaySignals()
	return d, nil
}

func (d *localDevice) relaySignals() {
	for sig := range d.signals {
		switch sig {
		case syscall.SIGTSTP:
			d.sendEvent(SuspendRequested)
		case syscall.SIGCONT:
			d.sendEvent(Continued)
		default:
			d.sendEvent(Resized)
		}
	}
}

func (d *localDevice) close() {
	signal.Stop(d.signals)
	close(d.signals)
	close(d.closed)
}

func (d *localDevice) Capabilities() Capabilities { return Capabilities{Suspend: true, Queries: true} }

// MakeRaw ignores its argument, because escape codes enable the mouse on Unix.
func (d *localDevice) MakeRaw(bool) error {
	if err := d.waitForForeground(); err != nil {
		return err
	}
	saved, err := term.MakeRaw(d.in.Fd())
	if err != nil || d.keys != nil {
		return err
	}
	if d.keys, err = cancelreader.NewReader(d.in); err != nil {
		_ = term.Restore(d.in.Fd(), saved)
		return err
	}
	if d.saved == nil {
		d.saved = saved
	}
	select {
	case unused := <-d.readers:
		_ = unused.Close()
	default:
	}
	d.readers <- d.keys
	return nil
}

func (d *localDevice) Restore() {
	d.keys.Cancel()
	d.keys = nil
	if !d.inBackground() { // in the background, the shell has already set its own modes
		_ = term.Restore(d.in.Fd(), d.saved) // fails only if the terminal is closed
		d.saved = nil
	}
}

func (d *localDevice) Read(buffer []byte) (int, error) {
	for {
		if d.reading == nil {
			select {
			case d.reading = <-d.readers:
			case <-d.closed:
				return 0, io.EOF
			}
		}
		n, err := d.reading.Read(buffer)
		if err != cancelreader.ErrCanceled {
			return n, err
		}
		_ = d.reading.Close()
		d.reading = nil
	}
}

// Suspend stops the job, as Ctrl+Z would in cooked mode. It sends SIGSTOP, because a Go
// program that has once caught SIGTSTP can no longer be stopped by it.
func (d *localDevice) Suspend() {
	// A shell with job control puts each job in its own process group. Without such a shell
	// nothing would ever send SIGCONT, so do not stop.
	session, _ := unix.Getsid(0)
	if group, _ := unix.Getpgid(0); group != session {
		stopJob(syscall.SIGSTOP)
	}
}

func stopJob(sig syscall.Signal) {
	const stopDelay = 100 * time.Millisecond
	_ = syscall.Kill(0, sig)
	time.Sleep(stopDelay)
}

func (d *localDevice) inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(d.in.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err == nil && foreground != group
}

// waitForForeground keeps the job stopped while it is in the background. `kill %1` sends
// SIGCONT along with SIGTERM, so it waits briefly for SIGTERM before each stop.
func (d *localDevice) waitForForeground() error {
	const signalDelay = 300 * time.Millisecond
	for d.inBackground() {
		select {
		case <-d.done:
			return errors.New("it belongs to another job")
		case <-time.After(signalDelay):
		}
		if d.inBackground() {
			stopJob(syscall.SIGTTOU)
		}
	}
	return nil
}
