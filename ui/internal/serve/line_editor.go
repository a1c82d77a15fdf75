package serve

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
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

const (
	ctrlC = 0x03
	ctrlD = 0x04
	ctrlU = 0x15
)

// lineEditor reads key presses, echoes them, and returns complete lines.
type lineEditor struct {
	keys *bufio.Reader
	echo io.Writer
	line []rune
	// previous is the last key handled, so that CR LF counts as one Enter.
	previous rune
	// entered holds a complete line that has not been read yet. Read returns err after it.
	entered bytes.Buffer
	err     error
}

func newLineEditor(keys io.Reader, echo io.Writer) *lineEditor {
	return &lineEditor{keys: bufio.NewReaderSize(keys, 256), echo: echo}
}

func (e *lineEditor) Read(buffer []byte) (int, error) {
	for e.entered.Len() == 0 {
		if e.err != nil {
			return 0, e.err
		}
		var key rune
		if key, _, e.err = e.keys.ReadRune(); e.err == nil {
			_, _ = io.WriteString(e.echo, e.handleKey(key))
			e.previous = key
		}
	}
	return e.entered.Read(buffer)
}

func (e *lineEditor) handleKey(key rune) (echo string) {
	const maxLineLength = 1 << 10
	switch key {
	case '\r', '\n':
		if key == '\n' && e.previous == '\r' {
			return ""
		}
		e.entered.WriteString(string(e.line) + "\n")
		e.line = nil
		return "\n"
	case ansi.DEL, '\b':
		return e.eraseFrom(max(0, len(e.line)-1))
	case ctrlU:
		return e.eraseFrom(0)
	case ctrlD:
		if len(e.line) == 0 {
			e.err = io.EOF
		}
	case ansi.ESC:
		e.err = e.skipEscapeSequence()
	default:
		if !unicode.IsControl(key) && len(e.line) < maxLineLength {
			e.line = append(e.line, key)
			return string(key)
		}
	}
	return ""
}

// skipEscapeSequence discards what follows ESC in an arrow or function key: '[' or 'O',
// any parameters, and a final byte. After the Esc key itself it discards nothing.
func (e *lineEditor) skipEscapeSequence() error {
	b, err := e.keys.ReadByte()
	if err != nil {
		return err
	}
	if b != '[' && b != 'O' {
		return e.keys.UnreadByte()
	}
	for {
		b, err := e.keys.ReadByte()
		switch {
		case err != nil:
			return err
		case b < ' ' || b > '~': // not part of a sequence
			return e.keys.UnreadByte()
		case b >= '@': // the final byte
			return nil
		}
	}
}

// eraseFrom shortens the line to length, and returns the output that erases the rest on screen.
func (e *lineEditor) eraseFrom(length int) (echo string) {
	columns := ansi.StringWidth(string(e.line[length:]))
	e.line = e.line[:length]
	return strings.Repeat("\b \b", columns)
}
