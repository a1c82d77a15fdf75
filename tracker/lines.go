package tracker

import (
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/internal/text"
)

// fileLine is a line that can be kept while the reader goes on.
type fileLine struct {
	number int64
	text   string
}

// blame pins an error on the line.
func (l fileLine) blame(cause error) error {
	return &FileError{Line: l.number, Text: l.text, cause: cause}
}

func (r *reader) current() fileLine { return fileLine{r.lines.Number, string(r.lines.Text)} }

// lineFault pins a fault in the bytes on its line, but lets a comment in another
// encoding pass. Any other error, such as io.EOF, stays as it is.
func (r *reader) lineFault(err error) error {
	fault, isFault := errors.AsType[text.Fault](err)
	switch {
	case fault.Readable && syntax.Skippable(string(r.lines.Text)):
		return nil
	case isFault || errors.Is(err, text.ErrLongLine):
		return r.current().blame(err)
	}
	return err
}

// nextData reads on to a line that holds something.
func (r *reader) nextData() error {
	for {
		if err := r.lineFault(r.lines.Next()); err != nil {
			return err
		}
		if r.holdsData() {
			r.lastData = r.lines.Number
			return nil
		}
	}
}

// peek gives the line that nextData will read, or "" at the end of the file.
func (r *reader) peek() (string, error) {
	last := r.lastData
	err := r.nextData()
	if err == io.EOF {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	r.lines.Unread()
	r.lastData = last
	return string(r.lines.Text), nil
}

// holdsData reports whether the current line is more than blank or a comment. A
// quoted # starts a comment too, unless the line is a row that belongs here.
func (r *reader) holdsData() bool {
	first, _ := utf8.DecodeRune(r.lines.Text)
	if unicode.IsLetter(first) || unicode.IsDigit(first) { // nearly every line, and much quicker to see
		return true
	}
	line, p := string(r.lines.Text), &r.part
	wantsName := p.Noun != "charm" && p.read < p.count
	switch {
	case syntax.Skippable(line):
		if wantsName && p.rowLikeComment == 0 && p.CouldBeRow(line, r.separator) {
			p.rowLikeComment = r.lines.Number
		}
		return false
	case !syntax.StartsWithQuotedHash(line):
		return true
	case !wantsName && p.Noun != "move":
		return false
	}
	_, err := p.Read(line, r.separator)
	return err == nil
}
