// Package terminal runs the router on the real terminal. Bubbletea keeps its loop of
// messages and commands, but neither reads nor draws: its renderer wakes on a timer,
// and its reader cannot wait for the rest of a key.
package terminal

import (
	"fmt"
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"arcade/ui/internal/router"
)

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// Run shows the router until it quits or the terminal is closed. Each wake makes it update.
func Run(model tea.Model, wake <-chan struct{}) error {
	arcade, isRouter := model.(*router.Model)
	if !isRouter {
		return runOther(model, wake)
	}
	dev, err := openDevice()
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	d := newDisplay(dev, arcade.WantsMouse())
	if err := d.enter(arcade.WantsBackground()); err != nil {
		dev.stopReading()
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer d.stop()

	// Otherwise the first frame would be drawn before the size is known.
	arcade.Resize(size(dev))
	program := tea.NewProgram(painted{arcade, d}, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithInput(nil), tea.WithOutput(io.Discard))
	go d.paintFrames()
	go readInput(d, program)
	go forward(wake, d.stopped, program)
	_, err = program.Run()
	return err
}

// runOther leaves a model that has no canvas to bubbletea. The arcade shows none, but
// ui.System lends this function to any model.
func runOther(model tea.Model, wake <-chan struct{}) error {
	program := tea.NewProgram(model, tea.WithAltScreen())
	ended := make(chan struct{})
	defer close(ended)
	go forward(wake, ended, program)
	_, err := program.Run()
	return err
}

func forward(wake, until <-chan struct{}, program *tea.Program) {
	for {
		select {
		case woken := <-wake:
			program.Send(woken)
		case <-until:
			return
		}
	}
}

// The things that happen to a terminal from outside.
type (
	resized struct{}
	// continued says that the program runs again after being stopped.
	continued struct{}
)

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
	switch msg.(type) {
	case router.Suspend:
		err = p.display.suspend()
	case continued:
		err = p.display.enter(false)
	case resized, router.Repaint:
	default:
		afresh = false
	}
	if err != nil { // the terminal went away meanwhile
		return p, tea.Quit
	}
	if afresh {
		width, height := size(p.display.device)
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
