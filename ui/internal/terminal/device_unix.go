//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
)

const canSuspend, answersQuestions = true, true

// device is the system's side of a terminal.
type device struct {
	in, out *os.File
	keys    cancelreader.CancelReader
	signals chan os.Signal
	before  *term.State
}

func openDevice() (*device, error) {
	dev := &device{in: os.Stdin, out: os.Stdout, signals: make(chan os.Signal, 2)}
	var err error
	if !Is(dev.in) { // the input is a file being read, and the keys come from the terminal
		dev.in, err = os.Open("/dev/tty")
		if err != nil {
			return nil, err
		}
	}
	dev.keys, err = cancelreader.NewReader(dev.in)
	if err != nil {
		return nil, err
	}
	signal.Notify(dev.signals, syscall.SIGWINCH, syscall.SIGCONT)
	return dev, nil
}

// makeRaw need not know about the mouse, which escape codes switch on.
func (dev *device) makeRaw(bool) error {
	before, err := term.MakeRaw(dev.in.Fd())
	if dev.before == nil {
		dev.before = before
	}
	return err
}

func (dev *device) restore() {
	_ = term.Restore(dev.in.Fd(), dev.before) // it fails only if the terminal has gone
	dev.before = nil
}

func (dev *device) stopReading() {
	signal.Stop(dev.signals)
	close(dev.signals)
	dev.keys.Cancel()
}

// read passes on input and events until the terminal is closed, or stopReading is called.
func (dev *device) read(input func([]byte), event func(tea.Msg)) {
	go func() {
		for caught := range dev.signals {
			if caught == syscall.SIGCONT {
				event(continued{})
			} else {
				event(resized{})
			}
		}
	}()
	buffer := make([]byte, 4<<10)
	for {
		n, err := dev.keys.Read(buffer)
		if err != nil {
			_ = dev.keys.Close()
			return
		}
		input(buffer[:n])
	}
}

// stopProcess does what Ctrl+Z does at a shell's prompt. With no job-control shell
// above, the system drops the signal, and nobody will ever send the one to go on.
func stopProcess() {
	const timeToStop = 100 * time.Millisecond
	_ = syscall.Kill(0, syscall.SIGTSTP)
	time.Sleep(timeToStop)
}
