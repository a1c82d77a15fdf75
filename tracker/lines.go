package tracker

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

var errLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", maxLine>>10)

// lines cuts a stream into UTF-8 lines, whatever its encoding and line endings.
type lines struct {
	in      io.Reader
	ended   error
	meter   *meter
	decoder decoder

	buffer     []byte
	allPlain   bool // whether the whole buffer is, so that no line needs a look
	start      int  // of what has not been handed out
	lf, cr     int  // where the next of each is, or the end of the buffer
	lastEnding int  // the last CR or LF in the buffer
	afterCR    bool

	number int64
	text   []byte // valid until more of the stream is read
}

func newLines(in io.Reader, given Encoding, meter *meter) (*lines, error) {
	text, encoding, err := openText(in, given, meter)
	if err != nil {
		return nil, err
	}
	return &lines{in: text, meter: meter, decoder: newDecoder(encoding)}, nil
}

// next reads a line into text. It returns io.EOF after the last one.
func (l *lines) next() error {
	for {
		end := l.lineEnd()
		unfinished := end == len(l.buffer)
		switch {
		case end-l.start > maxLine:
			l.take(end)
			return l.blame(errLongLine)
		case unfinished && l.ended == nil:
			l.fill()
		case unfinished && (end == l.start || l.ended != io.EOF):
			return l.ended
		case l.afterCR && l.lf == l.start: // the second half of CR LF
			l.start++
			l.afterCR = false
		default:
			l.take(end)
			if l.allPlain || isPlain(l.text) {
				return nil
			}
			return l.decode()
		}
	}
}

// hasLine reports whether next is sure to read nothing from the stream. It then
// cannot block, and leaves the text of earlier lines as it is.
func (l *lines) hasLine() bool { return l.start < l.lastEnding }

// take makes the current line of all that comes before end.
func (l *lines) take(end int) {
	l.number++
	l.text = l.buffer[l.start:end]
	l.start = min(end+1, len(l.buffer))
	l.afterCR = end == l.cr
}

func (l *lines) decode() error {
	text, err := l.decoder.decode(l.text, l.number)
	if err != nil {
		return l.blame(err)
	}
	l.text = text
	return nil
}

// lineEnd searches again only for an ending that it has passed, so a file that
// lacks one kind is not searched to the end for every line.
func (l *lines) lineEnd() int {
	if l.lf < l.start {
		l.lf = l.find('\n')
	}
	if l.cr < l.start {
		l.cr = l.find('\r')
	}
	return min(l.lf, l.cr)
}

func (l *lines) find(ending byte) int {
	i := bytes.IndexByte(l.buffer[l.start:], ending)
	if i < 0 {
		return len(l.buffer)
	}
	return l.start + i
}

// fill reads more. It reports progress first, so that the work can be stopped
// whatever the stream holds, even if that is blank lines without end.
func (l *lines) fill() {
	l.ended = l.meter.report()
	if l.ended != nil {
		return
	}
	kept := copy(l.buffer, l.buffer[l.start:])
	l.buffer = slices.Grow(l.buffer[:kept], readSize)
	n, err := l.in.Read(l.buffer[kept:cap(l.buffer)])
	l.buffer = l.buffer[:kept+n]
	l.ended = err
	l.allPlain = isPlain(l.buffer)
	l.lastEnding = bytes.LastIndexAny(l.buffer, "\r\n")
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

// blame pins an error on the current line.
func (l *lines) blame(cause error) *FileError {
	if l.decoder.hasLeftUTF16(l.text) {
		cause = errLeavesUTF16
	}
	return &FileError{Line: l.number, Text: string(l.text), cause: cause}
}
