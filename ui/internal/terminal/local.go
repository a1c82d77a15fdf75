package terminal

import (
	"fmt"
	"os"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"arcade/ui/internal/router"
)

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// RunLocal calls Run on the process's own terminal. The model must be a *router.Model; the
// parameter is an interface so that tests outside ui can substitute this function.
func RunLocal(model tea.Model, wake <-chan struct{}) error {
	arcade := model.(*router.Model)
	device, err := openLocal(arcade.Done())
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer device.close()
	return Run(device, arcade, wake)
}

func (d *localDevice) Write(bytes []byte) (int, error) { return d.out.Write(bytes) }
func (d *localDevice) NoteInput()                      {}
func (d *localDevice) Events() <-chan Event            { return d.events }

// Size returns the terminal's size. If it reports none, as on a serial line, COLUMNS and LINES
// are used, or else 80×24.
func (d *localDevice) Size() (width, height int) {
	width, height, _ = term.GetSize(d.out.Fd()) // both are 0 after an error
	return dimension(width, "COLUMNS", defaultWidth), dimension(height, "LINES", defaultHeight)
}

func dimension(reported int, variable string, fallback int) int {
	if reported > 0 {
		return reported
	}
	if given, err := strconv.Atoi(os.Getenv(variable)); err == nil && given > 0 {
		return given
	}
	return fallback
}

// sendEvent delivers an event, unless the device has been closed.
func (d *localDevice) sendEvent(event Event) {
	select {
	case d.events <- event:
	case <-d.closed:
	}
}
