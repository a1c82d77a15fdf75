package tracker

import (
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/internal/text"
)

// fileLine is a copy of a line, which stays valid as the reader advances.
type fileLine struct {
	number int64
	text   string
}

// wrap returns a FileError for this line.
func (l fileLine) wrap(cause error) error {
	return &FileError{Line: l.number, Text: l.text, cause: cause}
}

func (r *reader) current() fileLine { return fileLine{r.lines.Number, string(r.lines.Text)} }

// lineError turns an error about the current line's bytes into a FileError. It returns
// other errors, such as io.EOF, unchanged.
func (r *reader) lineError(err error) error {
	if _, ok := errors.AsType[*EncodingError](err); ok || errors.Is(err, text.ErrLongLine) {
		return r.current().wrap(err)
	}
	return err
}

// nextData advances to the next line that is not blank or a comment.
func (r *reader) nextData() error {
	for {
		if err := r.lines.Next(); err != nil {
			return r.lineError(err)
		}
		if r.isData() {
			r.lastData = r.lines.Number
			return nil
		}
	}
}

// peek returns the line that nextData will read, or "" at the end of the file.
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

// isData reports whether the current line is neither blank nor a comment. A quoted #
// starts a comment too, unless the line could be a row that is expected here.
func (r *reader) isData() bool {
	first, _ := utf8.DecodeRune(r.lines.Text)
	if unicode.IsLetter(first) || unicode.IsDigit(first) { // fast path for nearly every line
		return true
	}
	line, p := string(r.lines.Text), &r.part
	wantsName := p.Shape != syntax.Charms && p.read < p.count
	switch {
	case syntax.Skippable(line):
		if wantsName && p.rowLikeComment == 0 && syntax.IsRowLikeComment(line) {
			p.rowLikeComment = r.lines.Number
		}
		return false
	case syntax.StartsWithQuotedHash(line):
		return (wantsName || p.Shape == syntax.Moves) && r.parser.CouldBeRow(line)
	}
	return true
}
