//go:build unix

// Package tty runs a program on a real pseudo-terminal, or visits it over SSH, and
// reads its screen through an emulator.
package tty

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/termios"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Terminal is a program and its screen.
type Terminal struct {
	*Screen
	Cmd *exec.Cmd
	// Started is the time at which the program was started.
	Started time.Time

	master, slave *os.File
	before        *term.State
}

// Start runs cmd on a new terminal. Any of its streams that is already set stays as it is.
func Start(cmd *exec.Cmd, options Options) (*Terminal, error) {
	master, slave, err := pty.Open()
	if err != nil {
		return nil, err
	}
	t := &Terminal{Cmd: cmd, master: master, slave: slave, Screen: newScreen(master, master, options)}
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
	t.Started = time.Now()
	return t, cmd.Start()
}

// Freeze stops the terminal from accepting output, as Ctrl+S or a dead connection does.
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
	t.resize(width, height)
	_ = pty.Setsize(t.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// WaitForExit waits for the program to end, and returns its exit code.
func (t *Terminal) WaitForExit() (code int, err error) {
	watchdog := time.AfterFunc(timeout, func() { _ = t.Cmd.Process.Kill() })
	_ = t.Cmd.Wait()
	if !watchdog.Stop() {
		return 0, errors.New("the program did not end")
	}
	return t.Cmd.ProcessState.ExitCode(), nil
}

// Wait is like WaitForExit, but also waits for all the program's output.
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

// HangUp closes the terminal, as closing its window would.
func (t *Terminal) HangUp() {
	_ = t.master.Close()
	_, _ = t.slave.WriteString(" ") // unblocks the read that holds the master open
}

// Close ends the program, if it is still running, and frees the terminal.
func (t *Terminal) Close() {
	_ = t.Cmd.Process.Kill()
	_ = t.Cmd.Wait()
	_, _ = t.slave.Close(), t.master.Close()
	t.close()
}
