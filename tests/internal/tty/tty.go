//go:build unix

// Package tty runs a program on a real pseudo-terminal, and reads its screen
// through an emulator.
package tty

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/termios"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only ends a run that has hung.
const patience = 30 * time.Second

// Options describes the terminal.
type Options struct {
	Width, Height int
	// Silent makes it answer no queries.
	Silent bool
	// ReportsNoSize makes it say that it is 0×0, as a serial console does.
	ReportsNoSize bool
	// NoAlternateScreen makes it like GNU screen as that is installed.
	NoAlternateScreen bool
	// BytesPerSecond, if not 0, makes it as slow as a distant one.
	BytesPerSecond int
}

// Terminal is a program and its screen.
type Terminal struct {
	Cmd *exec.Cmd
	// Started is when the program was, once its terminal was ready.
	Started time.Time

	master, slave *os.File
	before        *term.State
	changed       chan struct{}

	mutex    sync.Mutex
	screen   *vt.Emulator
	raw      []byte
	lastRead time.Time
}

// Start runs cmd on a new terminal. Any of its streams that is already set stays as it is.
func Start(cmd *exec.Cmd, options Options) (*Terminal, error) {
	master, slave, err := pty.Open()
	if err != nil {
		return nil, err
	}
	t := &Terminal{Cmd: cmd, master: master, slave: slave, changed: make(chan struct{}, 1), screen: vt.NewEmulator(options.Width, options.Height)}
	if t.before, err = term.GetState(slave.Fd()); err != nil {
		return nil, err
	}
	if !options.ReportsNoSize {
		t.Resize(options.Width, options.Height)
	}
	if cmd.Stdin == nil {
		cmd.Stdin = slave
	}
	if cmd.Stdout == nil {
		cmd.Stdout = slave
	}
	cmd.Stderr, cmd.SysProcAttr = slave, &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2}
	answers := io.Writer(master)
	if options.Silent {
		answers = io.Discard
	}
	go func() { _, _ = io.Copy(answers, t.screen) }()
	reads := make(chan read, 1024)
	go t.read(reads, options.BytesPerSecond)
	go t.emulate(reads, options)
	t.Started = time.Now()
	return t, cmd.Start()
}

// read is some output, and when it came. Reading does not wait for the emulator,
// whose time would be counted as the program's.
type read struct {
	bytes []byte
	at    time.Time
}

func (t *Terminal) read(reads chan<- read, bytesPerSecond int) {
	defer close(reads)
	buffer := make([]byte, 64<<10)
	if bytesPerSecond > 0 {
		buffer = buffer[:bytesPerSecond/50]
	}
	for {
		n, err := t.master.Read(buffer)
		if err != nil {
			return
		}
		if bytesPerSecond > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(bytesPerSecond))
		}
		reads <- read{at: time.Now(), bytes: slices.Clone(buffer[:n])}
	}
}

var alternateScreen = regexp.MustCompile(`\x1b\[\?1049[hl]`)

func (t *Terminal) emulate(reads <-chan read, options Options) {
	for r := range reads {
		t.mutex.Lock()
		t.raw, t.lastRead = append(t.raw, r.bytes...), r.at
		if options.NoAlternateScreen {
			r.bytes = alternateScreen.ReplaceAll(r.bytes, nil)
		}
		_, _ = t.screen.Write(r.bytes)
		t.mutex.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
	}
}

// Type sends keys.
func (t *Terminal) Type(keys string) { _, _ = t.master.WriteString(keys) }

// Freeze has the terminal take no more output, as Ctrl+S or a dead link does.
func (t *Terminal) Freeze() error {
	flowControl := map[termios.I]bool{termios.IXON: true}
	if err := termios.SetTermios(int(t.slave.Fd()), 0, 0, nil, flowControl, nil, nil, nil); err != nil {
		return err
	}
	t.Type("\x13")
	return nil
}

// Resize changes the window.
func (t *Terminal) Resize(width, height int) {
	t.Look(func(screen *vt.Emulator) { screen.Resize(max(1, width), max(1, height)) })
	_ = pty.Setsize(t.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// Look lends the emulator while nothing is written to it.
func (t *Terminal) Look(at func(*vt.Emulator)) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	at(t.screen)
}

// Text is what the screen shows.
func (t *Terminal) Text() (text string) {
	t.Look(func(screen *vt.Emulator) { text = screen.String() })
	return text
}

// Output is every byte so far, and when the last of them came.
func (t *Terminal) Output() (raw string, at time.Time) {
	t.Look(func(*vt.Emulator) { raw, at = string(t.raw), t.lastRead })
	return raw, at
}

// Written is Output for a caller that needs only the count, and no delay.
func (t *Terminal) Written() (bytes int, at time.Time) {
	t.Look(func(*vt.Emulator) { bytes, at = len(t.raw), t.lastRead })
	return bytes, at
}

// Until waits for a condition that output may bring about.
func (t *Terminal) Until(what string, holds func() bool) error {
	for timeout := time.After(patience); !holds(); {
		select {
		case <-t.changed:
		case <-timeout:
			return fmt.Errorf("gave up waiting for %s; the screen is:\n%s", what, t.Text())
		}
	}
	return nil
}

// Await waits for text to be on the screen.
func (t *Terminal) Await(text string) error {
	return t.Until(text, func() bool { return strings.Contains(t.Text(), text) })
}

// WaitForExit waits for the program to end, and gives its exit code.
func (t *Terminal) WaitForExit() (code int, err error) {
	hung := time.AfterFunc(patience, func() { _ = t.Cmd.Process.Kill() })
	_ = t.Cmd.Wait()
	if !hung.Stop() {
		return 0, errors.New("the program did not end")
	}
	return t.Cmd.ProcessState.ExitCode(), nil
}

// Wait is WaitForExit, and waits for all the program's output too.
func (t *Terminal) Wait() (code int, err error) {
	if code, err = t.WaitForExit(); err != nil {
		return 0, err
	}
	const end = "\x00"
	if _, err := t.slave.WriteString(end); err != nil {
		return 0, err
	}
	return code, t.Until("the last output", func() bool {
		raw, _ := t.Output()
		return strings.HasSuffix(raw, end)
	})
}

// Restored reports whether the terminal is as the program found it.
func (t *Terminal) Restored() (restored bool) {
	now, err := term.GetState(t.master.Fd())
	t.Look(func(screen *vt.Emulator) {
		restored = err == nil && *now == *t.before && !screen.IsAltScreen() && !screen.CursorHidden()
	})
	return restored
}

// HangUp closes the window on the program.
func (t *Terminal) HangUp() {
	_ = t.master.Close()
	_, _ = t.slave.WriteString(" ") // frees the read that holds the master open
}

// Close ends the program, if it is still running, and frees the terminal.
func (t *Terminal) Close() {
	_ = t.Cmd.Process.Kill()
	_ = t.Cmd.Wait()
	_, _ = t.slave.Close(), t.master.Close()
	if pipe, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = pipe.Close()
	}
}
