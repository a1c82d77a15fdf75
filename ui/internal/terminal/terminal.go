// Package terminal runs the router on a Device, and is the only one to write to it
// meanwhile. Bubbletea keeps its loop of messages and commands, but neither reads nor
// draws: its renderer wakes on a timer, and its reader cannot wait for the rest of a key.
package terminal

import (
	"errors"
	"fmt"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/router"
)

// ErrStalled says that the visit had to end while the terminal took no output.
// Whoever writes to it next would wait for ever.
var ErrStalled = errors.New("the terminal takes no output")

// Run shows the router until it quits or the device has gone. Each wake makes it update.
// One goroutine goes on reading until the device's owner closes it.
func Run(device Device, arcade *router.Model, wake <-chan struct{}) (err error) {
	d := newDisplay(device, arcade)
	if err := d.enter(); err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer func() {
		if flowing := d.stop(); !flowing {
			err = ErrStalled
		}
	}()
	arcade.UseClipboard(d.copy)
	if !device.Abilities().Suspends {
		arcade.CannotSuspend()
	}

	// Otherwise the first frame would be drawn before the size is known.
	arcade.Resize(device.Size())
	program := tea.NewProgram(painted{arcade, d}, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithInput(nil), tea.WithOutput(io.Discard))
	go guarded(program, d.paintFrames)
	go guarded(program, func() { readInput(d, program) })
	go forward(wake, device.Events(), d.stopped, program)
	_, err = program.Run()
	return err
}

// guarded has a panic end this visit alone, and not the process that it may share with others.
func guarded(program *tea.Program, job func()) {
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
			time.Sleep(time.Second / 60) // each repaints everything, and the sizes meanwhile become one
		case <-until:
			return
		}
	}
}

// painted is the router, with each of its frames handed to the display.
type painted struct {
	router  *router.Model
	display *display
}

func (p painted) Init() tea.Cmd {
	cmd := p.router.Init()
	p.display.show(p.router.Frame())
	return cmd
}

func (p painted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var err error
	switch msg := msg.(type) {
	case router.Suspend:
		err = p.display.suspend()
	case router.Repaint:
		p.display.askBackground.Store(true) // for a terminal that does not tell of a change
	case Event:
		switch msg {
		case AskedToStop:
			err = p.display.suspend()
		case Continued:
			err = p.display.enter()
		}
	default:
		_, cmd := p.router.Update(msg)
		p.display.show(p.router.Frame())
		return p, cmd
	}
	if err != nil { // the terminal went away meanwhile
		return p, tea.Quit
	}
	width, height := p.display.device.Size()
	_, cmd := p.router.Update(tea.WindowSizeMsg{Width: width, Height: height})
	p.display.showAfresh(p.router.Frame())
	return p, cmd
}

// View is never shown, and so is spared the work.
func (p painted) View() string { return "" }
