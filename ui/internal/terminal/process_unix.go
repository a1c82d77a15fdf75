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

// process is the terminal that the program was started on.
type process struct {
	in, out *os.File
	events  chan Event
	closed  chan struct{}
	ending  <-chan struct{}
	signals chan os.Signal
	before  *term.State
	// keys reads only while the terminal is raw. At other times the keys are the shell's.
	keys cancelreader.CancelReader
	// readers hands each new reader of keys to Read, which keeps it in reading.
	readers chan cancelreader.CancelReader
	reading cancelreader.CancelReader
}

func openProcess(ending <-chan struct{}) (*process, error) {
	p := &process{
		in: os.Stdin, out: os.Stdout, events: make(chan Event), closed: make(chan struct{}),
		ending: ending, signals: make(chan os.Signal, 4), readers: make(chan cancelreader.CancelReader, 1),
	}
	if !Is(p.in) { // the input is a file being read, and the keys come from the terminal
		var err error
		if p.in, err = os.Open("/dev/tty"); err != nil {
			return nil, err
		}
	}
	signal.Notify(p.signals, syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	go p.relaySignals()
	return p, nil
}

func (p *process) relaySignals() {
	for caught := range p.signals {
		switch caught {
		case syscall.SIGTSTP:
			p.tell(AskedToStop)
		case syscall.SIGCONT:
			p.tell(Continued)
		default:
			p.tell(Resized)
		}
	}
}

func (p *process) close() {
	signal.Stop(p.signals)
	close(p.signals)
	close(p.closed)
}

func (p *process) Abilities() Abilities { return Abilities{Suspends: true, Answers: true} }

// MakeRaw need not know about the mouse, which escape codes switch on.
func (p *process) MakeRaw(bool) error {
	if err := p.waitForForeground(); err != nil {
		return err
	}
	before, err := term.MakeRaw(p.in.Fd())
	if err != nil || p.keys != nil {
		return err
	}
	if p.keys, err = cancelreader.NewReader(p.in); err != nil {
		_ = term.Restore(p.in.Fd(), before)
		return err
	}
	if p.before == nil {
		p.before = before
	}
	select {
	case unused := <-p.readers:
		_ = unused.Close()
	default:
	}
	p.readers <- p.keys
	return nil
}

func (p *process) Restore() {
	p.keys.Cancel()
	p.keys = nil
	if !p.inBackground() { // or else the shell has taken the terminal back, and set its own modes
		_ = term.Restore(p.in.Fd(), p.before) // it fails only if the terminal has gone
		p.before = nil
	}
}

func (p *process) Read(buffer []byte) (int, error) {
	for {
		if p.reading == nil {
			select {
			case p.reading = <-p.readers:
			case <-p.closed:
				return 0, io.EOF
			}
		}
		n, err := p.reading.Read(buffer)
		if err != cancelreader.ErrCanceled {
			return n, err
		}
		_ = p.reading.Close()
		p.reading = nil
	}
}

// Suspend does what Ctrl+Z does at a shell's prompt. It sends SIGSTOP, since a Go program
// that has once caught SIGTSTP can no longer be stopped by that.
func (p *process) Suspend() {
	// A shell with job control gives each job a group of its own. With no such shell
	// above, nobody would ever send the signal to go on.
	session, _ := unix.Getsid(0)
	if group, _ := unix.Getpgid(0); group != session {
		stopJob(syscall.SIGSTOP)
	}
}

func stopJob(by syscall.Signal) {
	const timeToStop = 100 * time.Millisecond
	_ = syscall.Kill(0, by)
	time.Sleep(timeToStop)
}

func (p *process) inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(p.in.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err == nil && foreground != group
}

// waitForForeground stops the job while the terminal is another's, as the system would.
// But `kill %1` wakes a stopped job only for it to end, so that signal is given time to arrive.
func (p *process) waitForForeground() error {
	const timeToArrive = 300 * time.Millisecond
	for p.inBackground() {
		select {
		case <-p.ending:
			return errors.New("it belongs to another job")
		case <-time.After(timeToArrive):
		}
		if p.inBackground() {
			stopJob(syscall.SIGTTOU)
		}
	}
	return nil
}
