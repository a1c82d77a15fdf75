// Package text turns a stream of bytes into lines of UTF-8, whatever its encoding
// and line endings. It knows nothing of what the lines say. Open is the way in.
package text

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

const (
	maxLine  = 64 << 10
	readSize = 32 << 10 // more would push the world out of the processor's cache
)

// ErrLongLine is the error of a line that is over the limit.
var ErrLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", maxLine>>10)

// Lines hands out the lines of a stream, one at a time.
type Lines struct {
	// Number and Text are the current line's. Text is valid until more of the stream is read.
	Number int64
	Text   []byte

	in         io.Reader
	beforeRead func() error
	ended      error
	decoder    decoder

	buffer    []byte
	allPlain  bool // whether the whole buffer is, so that no line needs a look
	lineStart int  // of the current line
	start     int  // of what has not been handed out
	lf, cr    int  // where the next of each is, or the end of the buffer
	afterCR   bool
}

// Open starts on a stream. It calls beforeRead each time it needs more bytes, and an
// error from that ends the reading, even of a stream of blank lines without end.
func Open(in io.Reader, given Encoding, beforeRead func() error) (*Lines, error) {
	text, encoding, err := openText(in, given, beforeRead)
	if err != nil {
		return nil, err
	}
	return &Lines{in: text, beforeRead: beforeRead, decoder: newDecoder(encoding)}, nil
}

// Guess is a sentence that tells of the encoding if it had to be guessed, or else empty.
func (l *Lines) Guess() string { return l.decoder.guess() }

// Next reads a line, and returns io.EOF after the last one. With a DecodeError or
// ErrLongLine, Text is the line as it was in the file.
func (l *Lines) Next() error {
	for {
		end := l.lineEnd()
		unfinished := end == len(l.buffer)
		switch {
		case end-l.start > maxLine:
			l.take(end)
			return ErrLongLine
		case unfinished && l.ended == nil:
			l.fill()
		case unfinished && (end == l.start || l.ended != io.EOF):
			return l.ended
		case l.afterCR && l.lf == l.start: // the second half of CR LF
			l.start++
			l.afterCR = false
		default:
			l.take(end)
			if l.allPlain || isPlain(l.Text) {
				return nil
			}
			return l.decode()
		}
	}
}

// Unread has the next call of Next give the current line again.
func (l *Lines) Unread() {
	l.Number--
	l.start = l.lineStart
	l.lf, l.cr, l.afterCR = -1, -1, false
}

// take makes the current line of all that comes before end.
func (l *Lines) take(end int) {
	l.Number++
	l.lineStart = l.start
	l.Text = l.buffer[l.start:end]
	l.start = min(end+1, len(l.buffer))
	l.afterCR = end == l.cr
}

func (l *Lines) decode() error {
	text, err := l.decoder.decode(l.Text, l.Number)
	if err != nil {
		return err
	}
	l.Text = text
	return nil
}

// lineEnd searches again only for an ending that it has passed, so a file that
// lacks one kind is not searched to the end for every line.
func (l *Lines) lineEnd() int {
	if l.lf < l.start {
		l.lf = l.find('\n')
	}
	if l.cr < l.start {
		l.cr = l.find('\r')
	}
	return min(l.lf, l.cr)
}

func (l *Lines) find(ending byte) int {
	i := bytes.IndexByte(l.buffer[l.start:], ending)
	if i < 0 {
		return len(l.buffer)
	}
	return l.start + i
}

// fill reads more, and keeps what has not been handed out.
func (l *Lines) fill() {
	l.ended = l.beforeRead()
	if l.ended != nil {
		return
	}
	kept := copy(l.buffer, l.buffer[l.start:])
	l.buffer = slices.Grow(l.buffer[:kept], readSize)
	n, err := l.in.Read(l.buffer[kept:cap(l.buffer)])
	l.buffer = l.buffer[:kept+n]
	l.ended = err
	l.allPlain = isPlain(l.buffer)
	l.start = 0
	l.lf, l.cr = -1, -1
}

// isPlain reports whether text is ASCII with no NUL, and so needs no decoding.
// It looks at eight bytes at a time.
func isPlain(text []byte) bool {
	const highBits = 0x8080808080808080
	var seen uint64
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] {
		seen |= binary.LittleEndian.Uint64(rest)
	}
	for _, b := range rest {
		seen |= uint64(b)
	}
	return seen&highBits == 0 && bytes.IndexByte(text, 0) < 0
}
