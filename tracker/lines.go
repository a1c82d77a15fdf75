package tracker

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const maxLine = 64 << 10

var (
	errNotText  = errors.New("this is not a text file; save it as plain text (UTF-8) or CSV")
	errLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", maxLine>>10)
)

type settled int

const (
	onlyASCIISoFar settled = iota
	utf8Text
	guessed1252
)

// lines cuts a stream into UTF-8 lines, whatever its encoding and line endings.
type lines struct {
	in       io.Reader
	ended    error
	encoding settled
	buffer   []byte
	start    int
	lf, cr   int // where the next of each is, or the end of the buffer
	afterCR  bool

	number int64
	text   []byte // valid until the next line is read
}

func newLines(in io.Reader) (*lines, error) {
	peeker := bufio.NewReader(in)
	l := &lines{in: peeker, buffer: make([]byte, 0, 2*maxLine)}
	head, err := peeker.Peek(5)
	if err != nil && err != io.EOF {
		return nil, err
	}
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case starts("\xef\xbb\xbf"):
		_, _ = peeker.Discard(3) // it was just peeked
		l.encoding = utf8Text
	case starts("\xff\xfe"), starts("\xfe\xff"):
		l.in = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(peeker)
		l.encoding = utf8Text
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"), starts("%PDF-"), starts(`{\rtf`):
		return nil, &FileError{cause: errNotText}
	}
	return l, nil
}

// next reads a line into text. It returns io.EOF after the last one.
func (l *lines) next() error {
	for {
		end := l.lineEnd()
		switch {
		case end-l.start > maxLine:
			l.number, l.text = l.number+1, l.buffer[l.start:end]
			return l.blame(errLongLine)
		case end == len(l.buffer) && l.ended == nil:
			l.fill()
		case end == len(l.buffer) && (end == l.start || l.ended != io.EOF):
			return l.ended
		case l.afterCR && l.lf == l.start: // the second half of CR LF
			l.start, l.afterCR = l.start+1, false
		default:
			l.number, l.text = l.number+1, l.buffer[l.start:end]
			l.start, l.afterCR = min(end+1, len(l.buffer)), end == l.cr
			if isASCII(l.text) {
				return nil
			}
			return l.decode()
		}
	}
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
	if i := bytes.IndexByte(l.buffer[l.start:], ending); i >= 0 {
		return l.start + i
	}
	return len(l.buffer)
}

func (l *lines) fill() {
	kept := copy(l.buffer, l.buffer[l.start:])
	n, err := l.in.Read(l.buffer[kept:cap(l.buffer)])
	l.buffer, l.ended = l.buffer[:kept+n], err
	l.start, l.lf, l.cr = 0, -1, -1
}

func isASCII(text []byte) bool {
	var all byte
	for _, b := range text {
		all |= b
	}
	return all < utf8.RuneSelf
}

// decode settles the encoding at the first line that is not ASCII. A file that
// then proves to be a mixture is refused: either reading would garble some of it.
func (l *lines) decode() error {
	if l.encoding == onlyASCIISoFar {
		l.encoding = guessed1252
		if utf8.Valid(l.text) {
			l.encoding = utf8Text
		}
	}
	if l.encoding == guessed1252 {
		l.text, _ = charmap.Windows1252.NewDecoder().Bytes(l.text) // every byte decodes
	} else if !utf8.Valid(l.text) {
		return l.blame(errors.New("the line is not UTF-8, as the file above it is; save the whole file as UTF-8"))
	}
	return nil
}

// blame pins an error on the current line.
func (l *lines) blame(cause error) *FileError {
	return &FileError{Line: l.number, Text: string(l.text), cause: cause}
}
