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

// oneWriter lets keys and a terminal's answers share a channel, which takes one write at a time.
type oneWriter struct {
	mutex sync.Mutex
	to    io.Writer
}

func (w *oneWriter) Write(bytes []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.to.Write(bytes)
}

// Probe is a visit at 80×24 with no emulator, so that a benchmark can afford a thousand.
// It gives the receipts that a terminal would, and notes when output comes.
type Probe struct {
	keys oneWriter
	// output has the time of the first read since it was last emptied. It is closed when the visit ends.
	output chan time.Time
}

// BeginProbe runs a command, or with none the menu, and returns once the output has some text in it.
func BeginProbe(client *ssh.Client, command, ready string) (*Probe, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	keys, _ := session.StdinPipe() // these fail only once it has started
	output, _ := session.StdoutPipe()
	if err := errors.Join(session.RequestPty("xterm-256color", 24, 80, nil), session.Start(command)); err != nil {
		return nil, err
	}
	p, seen := &Probe{keys: oneWriter{to: keys}, output: make(chan time.Time, 1)}, make(chan struct{})
	go p.read(output, []byte(ready), seen)
	select {
	case <-seen:
		return p, nil
	case <-time.After(patience):
		return nil, errors.New("gave up waiting for " + ready)
	}
}

func (p *Probe) read(output io.Reader, ready []byte, seen chan<- struct{}) {
	defer close(p.output)
	for buffer := make([]byte, 32<<10); ; { // a packet fits, so no question is cut in two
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

// TimeToOutput is the time from the start of act, such as a key, to the next output.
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
	case <-time.After(patience):
		return 0, errors.New("gave up waiting for output")
	}
}

// Wait waits for the visit to end.
func (p *Probe) Wait() {
	for range p.output {
	}
}
