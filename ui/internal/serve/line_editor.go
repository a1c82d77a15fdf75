package serve

import (
	"bytes"
	"errors"
	"io"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/input"
)

// A client that requests a terminal puts its own terminal in raw mode. In line mode the
// server must therefore do the terminal driver's work: newline translation, echo and erasing.

// crlfWriter translates LF to CR LF.
type crlfWriter struct{ io.Writer }

func (w crlfWriter) Write(text []byte) (int, error) {
	if _, err := w.Writer.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(text), nil
}

var errInterrupted = errors.New("interrupted")

// lineEditor reads key presses, echoes them, and returns complete lines.
type lineEditor struct {
	keys    io.Reader
	echo    io.Writer
	decoder input.Decoder
	line    []rune
	// entered holds complete lines that have not been read yet. Read returns err after them.
	entered bytes.Buffer
	err     error
}

func (e *lineEditor) Read(buffer []byte) (int, error) {
	for e.entered.Len() == 0 && e.err == nil {
		var chunk [256]byte
		n, err := e.keys.Read(chunk[:])
		for _, message := range e.decoder.Feed(chunk[:n]) {
			if key, isKey := message.(tea.KeyMsg); isKey && e.err == nil {
				_, _ = io.WriteString(e.echo, e.handleKey(key))
			}
		}
		if e.err == nil {
			e.err = err
		}
	}
	if e.entered.Len() == 0 {
		return 0, e.err
	}
	return e.entered.Read(buffer)
}

func (e *lineEditor) handleKey(key tea.KeyMsg) (echo string) {
	const maxLineLength = 1 << 10
	switch key.Type {
	case tea.KeyRunes, tea.KeySpace:
		if len(e.line) < maxLineLength && !key.Paste {
			e.line = append(e.line, key.Runes...)
			return string(key.Runes)
		}
	case tea.KeyBackspace, tea.KeyCtrlH:
		return e.eraseFrom(max(0, len(e.line)-1))
	case tea.KeyCtrlU:
		return e.eraseFrom(0)
	case tea.KeyEnter, tea.KeyCtrlJ:
		e.entered.WriteString(string(e.line) + "\n")
		e.line = nil
		return "\n"
	case tea.KeyCtrlC:
		e.err = errInterrupted
	case tea.KeyCtrlD:
		if len(e.line) == 0 {
			e.err = io.EOF
		}
	}
	return ""
}

// eraseFrom shortens the line to length, and returns the output that erases the rest on screen.
func (e *lineEditor) eraseFrom(length int) (echo string) {
	columns := ansi.StringWidth(string(e.line[length:]))
	e.line = e.line[:length]
	return strings.Repeat("\b \b", columns)
}
