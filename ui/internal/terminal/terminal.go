// Package terminal runs the router on a Device, and is the only one to write to it
// meanwhile. Bubbletea keeps its loop of messages and commands, but neither reads nor
// draws: its renderer wakes on a timer, and its reader cannot wait for the rest of a key.
package terminal

import (
	"fmt"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/router"
)

// Run shows the router until it quits or the device has gone. Each wake makes it update.
// One goroutine goes on reading until the device's owner closes it.
func Run(device Device, arcade *router.Model, wake <-chan struct{}) error {
	d := newDisplay(device, arcade.WantsMouse())
	if err := d.enter(arcade.WantsBackground()); err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer d.stop()
	arcade.UseClipboard(d.copy)

	// Otherwise the first frame would be drawn before the size is known.
	arcade.Resize(device.Size())
	program := tea.NewProgram(painted{arcade, d}, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithInput(nil), tea.WithOutput(io.Discard))
	go d.paintFrames()
	go readInput(d, program)
	go forward(wake, device.Events(), d.stopped, program)
	_, err := program.Run()
	return err
}

func forward(wake <-chan struct{}, events <-chan Event, until <-chan struct{}, program *tea.Program) {
	for {
		select {
		case woken := <-wake:
			program.Send(woken)
		case event := <-events:
			program.Send(event)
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
	afresh := true
	switch msg := msg.(type) {
	case router.Suspend:
		err = p.display.suspend()
	case Event:
		if msg == Continued {
			err = p.display.enter(false)
		}
	case router.Repaint:
	default:
		afresh = false
	}
	if err != nil { // the terminal went away meanwhile
		return p, tea.Quit
	}
	if afresh {
		width, height := p.display.device.Size()
		msg = tea.WindowSizeMsg{Width: width, Height: height}
	}
	_, cmd := p.router.Update(msg)
	if afresh {
		p.display.showAfresh(p.router.Frame())
	} else {
		p.display.show(p.router.Frame())
	}
	return p, cmd
}

// View is never shown, and so is spared the work.
func (p painted) View() string { return "" }
