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

// A client that has asked for a terminal makes its own raw. So what a system's terminal
// driver does for plain text is done here: new lines, echo and rubbing out.

// newLines starts each new line at the left edge.
type newLines struct{ io.Writer }

func (w newLines) Write(text []byte) (int, error) {
	if _, err := w.Writer.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(text), nil
}

var errInterrupted = errors.New("interrupted")

// typing turns keys into whole lines.
type typing struct {
	keys io.Reader
	echo io.Writer
	line []rune
	// entered is the lines that have not been read yet, and ended what follows them.
	entered bytes.Buffer
	ended   error
}

func (t *typing) Read(buffer []byte) (int, error) {
	for t.entered.Len() == 0 && t.ended == nil {
		var read [256]byte
		n, err := t.keys.Read(read[:])
		input.Read(bytes.NewReader(read[:n]), func(message tea.Msg) {
			if key, isKey := message.(tea.KeyMsg); isKey && t.ended == nil {
				_, _ = io.WriteString(t.echo, t.press(key))
			}
		})
		if t.ended == nil {
			t.ended = err
		}
	}
	if t.entered.Len() == 0 {
		return 0, t.ended
	}
	return t.entered.Read(buffer)
}

func (t *typing) press(key tea.KeyMsg) (echo string) {
	const longestLine = 1 << 10
	switch key.Type {
	case tea.KeyRunes, tea.KeySpace:
		if len(t.line) < longestLine && !key.Paste {
			t.line = append(t.line, key.Runes...)
			return string(key.Runes)
		}
	case tea.KeyBackspace, tea.KeyCtrlH:
		return t.keep(max(0, len(t.line)-1))
	case tea.KeyCtrlU:
		return t.keep(0)
	case tea.KeyEnter, tea.KeyCtrlJ:
		t.entered.WriteString(string(t.line) + "\n")
		t.line = nil
		return "\n"
	case tea.KeyCtrlC:
		t.ended = errInterrupted
	case tea.KeyCtrlD:
		if len(t.line) == 0 {
			t.ended = io.EOF
		}
	}
	return ""
}

// keep rubs out all of the line but its start.
func (t *typing) keep(length int) (echo string) {
	columns := ansi.StringWidth(string(t.line[length:]))
	t.line = t.line[:length]
	return strings.Repeat("\b \b", columns)
}
