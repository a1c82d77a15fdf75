// Package terminal runs a model on the real terminal.
package terminal

import (
	"errors"
	"os"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// framesPerSecond trades the delay from key to output against the renderer's
// idle cost; see docs/performance.md.
const framesPerSecond = 120

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// Run shows the model until it quits or a signal ends it. Each wake makes it update.
func Run(model tea.Model, wake <-chan struct{}) error {
	// Otherwise the first frame would be drawn before the size is known.
	if width, height, err := term.GetSize(os.Stdout.Fd()); err == nil {
		model, _ = model.Update(tea.WindowSizeMsg{Width: width, Height: height})
	}
	program := tea.NewProgram(model, tea.WithAltScreen(), tea.WithFPS(framesPerSecond), tea.WithoutSignalHandler())

	go func() {
		for woken := range wake {
			program.Send(woken)
		}
	}()
	if _, err := program.Run(); !errors.Is(err, syscall.EIO) { // EIO is a terminal that was closed
		return err
	}
	return nil
}
