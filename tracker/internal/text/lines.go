// Package text decodes a stream of bytes into lines of UTF-8. It knows nothing of what
// the lines mean.
package text

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine      = 64 << 10
	maxLookahead = 256 << 10
	readSize     = 32 << 10 // a larger buffer would push the world out of the CPU cache
)

// ErrLongLine is the error for a line that is over the limit.
var ErrLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", maxLine>>10)

// EncodingError is the error for a line that is not valid in the file's encoding.
type EncodingError struct {
	// Given is the encoding that the caller named, if any.
	Given string
	// HasNUL is set if the line has a NUL byte, as UTF-16 does.
	HasNUL bool
}

// Suggestion returns a likely value for --encoding, and the files that it suits.
func (e *EncodingError) Suggestion() (name, suits string) {
	if e.HasNUL {
		return "utf-16le", "a file that is all UTF-16"
	}
	return "windows-1252", "Excel in Western languages"
}

func (e *EncodingError) Error() string {
	cause := "this is not UTF-8"
	if e.Given != "" {
		cause = "this is not valid " + e.Given
	}
	if e.HasNUL {
		cause += " (it has a NUL byte)"
	}
	if e.Given != "" {
		return cause + ": save the whole file as UTF-8, or give another --encoding (which a byte-order mark overrides)"
	}
	name, suits := e.Suggestion()
	return fmt.Sprintf("%s: save it as CSV UTF-8, or give --encoding %s (%s)", cause, name, suits)
}

// Lines reads a stream one line at a time. A line ends in LF, CR LF or CR.
type Lines struct {
	// Number and Text describe the current line. Text is valid until the next call of Next.
	Number int64
	Text   []byte

	scanner  *bufio.Scanner
	encoding Encoding
	afterCR  bool

	queue      [][]byte // lines that Unread or Lookahead has set aside for Next
	queueBytes int
}

// NewLines decodes a stream in the encoding that its byte-order mark names, or else
// in the given one.
func NewLines(in io.Reader, given Encoding) *Lines {
	codec := cmp.Or(given.codec, encoding.Nop) // Check validates UTF-8
	decoded := transform.NewReader(bufio.NewReaderSize(in, readSize), unicode.BOMOverride(codec.NewDecoder()))
	l := &Lines{scanner: bufio.NewScanner(decoded), encoding: given}
	l.scanner.Buffer(nil, maxLine+len("\r\n"))
	l.scanner.Split(l.split)
	return l
}

// split is a bufio.SplitFunc. It ends a line at a CR without waiting for the next byte,
// and skips an LF that follows.
func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	line = data[start:]
	if lf := bytes.IndexByte(line, '\n'); lf >= 0 {
		line = line[:lf]
	}
	cr := bytes.IndexByte(line, '\r')
	if cr >= 0 {
		line = line[:cr]
	}
	if end := start + len(line); end < len(data) {
		l.afterCR = cr >= 0
		return end + 1, line, nil
	}
	// After a failed read, the last line is incomplete and must not be used.
	if atEOF && len(line) > 0 && l.scanner.Err() == nil {
		return len(data), line, nil
	}
	return 0, nil, nil
}

// Next advances to the next line, and returns io.EOF after the last. It also advances
// if it returns ErrLongLine or an *EncodingError.
func (l *Lines) Next() error {
	if err := l.NextUnchecked(); err != nil {
		return err
	}
	return l.Check()
}

// NextUnchecked is like Next, but leaves it to the caller to call Check.
func (l *Lines) NextUnchecked() error {
	switch {
	case len(l.queue) > 0:
		l.Text, l.queue = l.queue[0], l.queue[1:]
		l.queueBytes -= len(l.Text) + 1
	case l.scanner.Scan():
		l.Text = l.scanner.Bytes()
	case errors.Is(l.scanner.Err(), bufio.ErrTooLong):
		l.Number++
		l.Text = nil
		return ErrLongLine
	default:
		return cmp.Or(l.scanner.Err(), io.EOF)
	}
	l.Number++
	if len(l.Text) > maxLine {
		return ErrLongLine
	}
	return nil
}

// Check refuses a line with invalid UTF-8, with the U+FFFD that decoders substitute for
// invalid input, or with a NUL, which shows that the bytes are UTF-16 or are not text.
func (l *Lines) Check() error {
	hasNUL := bytes.IndexByte(l.Text, 0) >= 0
	if hasNUL || bytes.ContainsRune(l.Text, utf8.RuneError) { // RuneError matches invalid UTF-8 too
		return &EncodingError{Given: l.encoding.name, HasNUL: hasNUL}
	}
	return nil
}

// Unread makes the next call of Next return the current line again.
func (l *Lines) Unread() {
	l.Number--
	l.queue = slices.Insert(l.queue, 0, bytes.Clone(l.Text))
	l.queueBytes += len(l.Text) + 1
}

// Lookahead reads up to maxLookahead bytes past the current line, and yields the lines
// that it has not yielded before. Next still returns them all.
func (l *Lines) Lookahead(yield func(line string) bool) {
	l.Text = bytes.Clone(l.Text) // scanning overwrites it
	for l.queueBytes < maxLookahead && l.scanner.Scan() {
		line := bytes.Clone(l.scanner.Bytes())
		l.queue = append(l.queue, line)
		l.queueBytes += len(line) + 1
		if !yield(string(line)) {
			return
		}
	}
}
