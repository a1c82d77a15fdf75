// Package terminal runs the router on a Device, and is the only writer to it while it runs.
//
// Bubbletea provides the loop of messages and commands, but neither reads nor draws: its
// renderer wakes on a timer, and its reader cannot wait for the rest of an escape sequence.
package terminal

import (
	"errors"
	"fmt"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/router"
)

// ErrStalled means that the session ended while the terminal was not accepting output. Any
// further write to it could block for ever.
var ErrStalled = errors.New("the terminal takes no output")

// Run shows the router until it quits or the device is closed. Each value on wake causes an
// update. After Run returns, a read stays blocked on the device until its owner closes it.
func Run(device Device, arcade *router.Model, wake <-chan struct{}) (err error) {
	d := newDisplay(device, arcade)
	if err := d.enter(); err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer func() {
		if stalled := d.stop(); stalled {
			err = ErrStalled
		}
	}()
	arcade.UseClipboard(d.copy)
	arcade.UseBell(d.ringBell)
	if !device.Capabilities().Suspend {
		arcade.CannotSuspend()
	}

	// Otherwise the first frame would be drawn before the size is known.
	arcade.Resize(device.Size())
	program := tea.NewProgram(displayModel{arcade, d}, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithInput(nil), tea.WithOutput(io.Discard))
	go runRecovering(program, d.paintFrames)
	go runRecovering(program, func() { readInput(d, program) })
	go forward(wake, device.Events(), d.stopped, program)
	_, err = program.Run()
	return err
}

// runRecovering calls job. A panic in it ends this session only, and not the process, which
// may serve others.
func runRecovering(program *tea.Program, job func()) {
	defer func() {
		if cause := recover(); cause != nil {
			program.Send(router.Panic{Cause: cause})
		}
	}()
	job()
}

func forward(wake <-chan struct{}, events <-chan Event, until <-chan struct{}, program *tea.Program) {
	for {
		select {
		case woken := <-wake:
			program.Send(woken)
		case event := <-events:
			program.Send(event)
			time.Sleep(time.Second / 60) // each event repaints everything, so let a burst of resizes merge
		case <-until:
			return
		}
	}
}

// displayModel wraps the router, and hands each of its frames to the display.
type displayModel struct {
	router  *router.Model
	display *display
}

func (m displayModel) Init() tea.Cmd {
	cmd := m.router.Init()
	m.display.show(m.router.Frame())
	return cmd
}

func (m displayModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var err error
	switch msg := msg.(type) {
	case router.Suspend:
		err = m.display.suspend()
	case router.Repaint:
		m.display.queryBackground.Store(true) // for terminals that do not report theme changes
	case Event:
		switch msg {
		case SuspendRequested:
			err = m.display.suspend()
		case Continued:
			err = m.display.enter()
		}
	default:
		began := time.Now()
		_, cmd := m.router.Update(msg)
		m.display.show(m.router.Frame())
		m.display.throttle(time.Since(began))
		return m, cmd
	}
	if err != nil { // the terminal was closed meanwhile
		return m, tea.Quit
	}
	width, height := m.display.device.Size()
	_, cmd := m.router.Update(tea.WindowSizeMsg{Width: width, Height: height})
	m.display.repaint(m.router.Frame())
	return m, cmd
}

// View returns nothing, because bubbletea's renderer is off.
func (m displayModel) View() string { return "" }
