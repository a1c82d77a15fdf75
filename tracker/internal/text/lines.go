// Package text decodes a stream of bytes into lines of UTF-8. It knows nothing of what
// the lines mean.
package text

import (
	"bufio"
	"bytes"
	"cmp"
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

	in       io.Reader // decoded
	err      error     // from the last read
	encoding Encoding
	afterCR  bool // whether the last byte read was a CR

	// All line endings in the buffer have been converted to LF.
	buffer       []byte
	rest         []byte // the part of buffer after the current line
	previousRest []byte // the part of buffer from the current line on
	// These are offsets in the stream: the end of rest, and the end of the last line
	// that Lookahead yielded.
	end, lookedTo int64
}

// NewLines decodes a stream in the encoding that its byte-order mark names, or else
// in the given one.
func NewLines(in io.Reader, given Encoding) *Lines {
	codec := cmp.Or(given.codec, encoding.Nop) // Check validates UTF-8
	decoded := transform.NewReader(bufio.NewReaderSize(in, readSize), unicode.BOMOverride(codec.NewDecoder()))
	return &Lines{in: decoded, encoding: given}
}

// fill appends one read to rest. It may overwrite the current line.
func (l *Lines) fill() {
	if len(l.rest) == cap(l.rest) {
		l.buffer = slices.Grow(append(l.buffer[:0], l.rest...), readSize)
		l.rest = l.buffer
	}
	free := l.rest[len(l.rest):cap(l.rest)]
	n, err := l.in.Read(free)
	n = l.convertEndings(free[:n])
	l.rest, l.end, l.err = l.rest[:len(l.rest)+n], l.end+int64(n), err
}

// convertEndings replaces CR LF and CR with LF, in place, and returns the new length.
func (l *Lines) convertEndings(data []byte) (n int) {
	if !l.afterCR && bytes.IndexByte(data, '\r') < 0 {
		return len(data)
	}
	for _, b := range data {
		switch {
		case b == '\r':
			data[n] = '\n'
			n++
		case b != '\n' || !l.afterCR:
			data[n] = b
			n++
		}
		l.afterCR = b == '\r'
	}
	return n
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
	length := bytes.IndexByte(l.rest, '\n')
	for length < 0 {
		switch {
		case len(l.rest) > maxLine, l.err == io.EOF && len(l.rest) > 0:
			length = len(l.rest)
		case l.err != nil:
			return l.err
		default:
			l.fill()
			length = bytes.IndexByte(l.rest, '\n')
		}
	}
	l.Text, l.previousRest = l.rest[:length], l.rest
	l.rest = l.rest[min(length+1, len(l.rest)):]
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
	l.rest = l.previousRest
}

// Lookahead reads about maxLookahead bytes past the current line, and yields the lines
// that it has not yielded before. Next still returns them all.
func (l *Lines) Lookahead(yield func(line string) bool) {
	l.Text = bytes.Clone(l.Text)
	for len(l.rest) < maxLookahead && l.err == nil {
		l.fill()
	}
	l.lookedTo = max(l.lookedTo, l.end-int64(len(l.rest)))
	for line := range bytes.Lines(l.rest[len(l.rest)-int(l.end-l.lookedTo):]) {
		text, isComplete := bytes.CutSuffix(line, []byte("\n"))
		if !isComplete && l.err != io.EOF {
			return
		}
		l.lookedTo += int64(len(line))
		if !yield(string(text)) {
			return
		}
	}
}
