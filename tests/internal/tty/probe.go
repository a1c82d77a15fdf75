package tty

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

// lockedWriter serialises writes. Keys and the terminal's replies share an SSH channel, which
// allows one write at a time.
type lockedWriter struct {
	mutex sync.Mutex
	to    io.Writer
}

func (w *lockedWriter) Write(bytes []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.to.Write(bytes)
}

// Probe is an 80×24 SSH session without an emulator, cheap enough for a benchmark to open a
// thousand. It replies to the flow-control queries as a terminal would, and records when
// output arrives.
type Probe struct {
	keys lockedWriter
	// output holds the time of the first read since it was last drained. It is closed when the session ends.
	output chan time.Time
}

// BeginProbe runs a command, or the menu if command is "", and returns once the output contains ready.
func BeginProbe(client *ssh.Client, command, ready string) (*Probe, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	keys, _ := session.StdinPipe() // these fail only after Start
	output, _ := session.StdoutPipe()
	if err := errors.Join(session.RequestPty("xterm-256color", 24, 80, nil), session.Start(command)); err != nil {
		return nil, err
	}
	p, seen := &Probe{keys: lockedWriter{to: keys}, output: make(chan time.Time, 1)}, make(chan struct{})
	go p.read(output, []byte(ready), seen)
	select {
	case <-seen:
		return p, nil
	case <-time.After(timeout):
		return nil, errors.New("gave up waiting for " + ready)
	}
}

func (p *Probe) read(output io.Reader, ready []byte, seen chan<- struct{}) {
	defer close(p.output)
	for buffer := make([]byte, 32<<10); ; { // holds a whole packet, so no query is split
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.output <- time.Now():
		default:
		}
		for range bytes.Count(buffer[:n], []byte(ansi.RequestPrimaryDeviceAttributes)) {
			p.Type("\x1b[?62c")
		}
		if seen != nil && bytes.Contains(buffer[:n], ready) {
			close(seen)
			seen = nil
		}
	}
}

// Type sends keys.
func (p *Probe) Type(keys string) { _, _ = io.WriteString(&p.keys, keys) }

// TimeToOutput calls act, and returns the time from then until the next output.
func (p *Probe) TimeToOutput(act func()) (time.Duration, error) {
	select {
	case <-p.output:
	default:
	}
	began := time.Now()
	act()
	select {
	case at, open := <-p.output:
		if !open {
			return 0, io.EOF
		}
		return at.Sub(began), nil
	case <-time.After(timeout):
		return 0, errors.New("gave up waiting for output")
	}
}

// Wait waits for the visit to end.
func (p *Probe) Wait() {
	for range p.output {
	}
}
