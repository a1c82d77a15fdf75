package terminal

import (
	"fmt"
	"os"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"arcade/ui/internal/router"
)

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// RunHere is Run on the process's own terminal.
func RunHere(model tea.Model, wake <-chan struct{}) error {
	arcade, isRouter := model.(*router.Model)
	if !isRouter {
		return runOther(model, wake)
	}
	device, err := openProcess(arcade.Done())
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer device.close()
	return Run(device, arcade, wake)
}

// runOther leaves a model that has no canvas to bubbletea. The arcade shows none, but
// ui.System lends RunHere to any model.
func runOther(model tea.Model, wake <-chan struct{}) error {
	program := tea.NewProgram(model, tea.WithAltScreen())
	ended := make(chan struct{})
	defer close(ended)
	go forward(wake, nil, ended, program)
	_, err := program.Run()
	return err
}

func (p *process) Write(bytes []byte) (int, error) { return p.out.Write(bytes) }
func (p *process) Events() <-chan Event            { return p.events }

// Size is the terminal's own word or, where it has none, as on a serial line, the
// environment's or the usual one.
func (p *process) Size() (width, height int) {
	width, height, _ = term.GetSize(p.out.Fd()) // both are 0 after an error
	return knownOr(width, "COLUMNS", usualWidth), knownOr(height, "LINES", usualHeight)
}

func knownOr(reported int, variable string, usual int) int {
	if reported > 0 {
		return reported
	}
	if given, err := strconv.Atoi(os.Getenv(variable)); err == nil && given > 0 {
		return given
	}
	return usual
}

// tell passes an event on, unless nobody listens any more.
func (p *process) tell(event Event) {
	select {
	case p.events <- event:
	case <-p.closed:
	}
}
