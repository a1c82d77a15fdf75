//go:build unix

package terminal

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
)

// process is the terminal that the program was started on.
type process struct {
	in, out *os.File
	events  chan Event
	closed  chan struct{}
	signals chan os.Signal
	before  *term.State
	// keys reads only while the terminal is raw. At other times the keys are the shell's.
	keys cancelreader.CancelReader
	// readers hands each new reader of keys to Read, which keeps it in reading.
	readers chan cancelreader.CancelReader
	reading cancelreader.CancelReader
}

func openProcess() (*process, error) {
	p := &process{
		in: os.Stdin, out: os.Stdout, events: make(chan Event), closed: make(chan struct{}),
		signals: make(chan os.Signal, 4), readers: make(chan cancelreader.CancelReader, 1),
	}
	if !Is(p.in) { // the input is a file being read, and the keys come from the terminal
		var err error
		if p.in, err = os.Open("/dev/tty"); err != nil {
			return nil, err
		}
	}
	signal.Notify(p.signals, syscall.SIGWINCH, syscall.SIGCONT)
	go p.relaySignals()
	return p, nil
}

func (p *process) relaySignals() {
	for caught := range p.signals {
		if caught == syscall.SIGCONT {
			p.tell(Continued)
		} else {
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
	before, err := term.MakeRaw(p.in.Fd())
	if err != nil || p.before != nil {
		return err
	}
	if p.keys, err = cancelreader.NewReader(p.in); err != nil {
		_ = term.Restore(p.in.Fd(), before)
		return err
	}
	p.before = before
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
	_ = term.Restore(p.in.Fd(), p.before) // it fails only if the terminal has gone
	p.before = nil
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

// Suspend does what Ctrl+Z does at a shell's prompt. With no job-control shell
// above, the system drops the signal, and nobody will ever send the one to go on.
func (p *process) Suspend() {
	const timeToStop = 100 * time.Millisecond
	_ = syscall.Kill(0, syscall.SIGTSTP)
	time.Sleep(timeToStop)
}
