package tracker

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"arcade/tracker/internal/syntax"
)

// skipTitle skips lines until the first count, and returns it.
func (r *reader) skipTitle() (fileLine, error) {
	const start = "a tracker file starts with the number of charms, alone on a line"
	for {
		err := r.nextData()
		switch {
		case err == io.EOF && r.titleTo == 0:
			return fileLine{}, &FileError{cause: errors.New("the file is empty; " + start)}
		case err == io.EOF:
			return fileLine{}, &FileError{Line: r.titleFrom, cause: errors.New("there is no count; " + start)}
		case r.lines.Number == 1 && !LooksLikeText(r.lines.Text):
			return fileLine{}, &FileError{cause: errNotText}
		case err != nil:
			return fileLine{}, err
		}
		line := r.current()
		if syntax.IsCount(line.text) {
			return line, nil
		}
		if r.countsHaveLabels, err = r.isFirstCountWithLabel(line.text); r.countsHaveLabels || err != nil {
			return line, err
		}
		if syntax.Charms.Fits(line.text) {
			return line, line.wrap(errors.New("this line is ambiguous. Either it is a charm; if so, put the number of charms above it, alone on a line. Or it is a title; if so, start it with #"))
		}
		if err := syntax.Diagnose(line.text, syntax.IsCount); err != nil {
			return line, line.wrap(err)
		}
		if r.titleTo == 0 {
			r.titleFrom = line.number
		}
		r.titleTo = line.number
	}
}

// isFirstCountWithLabel tells a count such as `Charms,2` from a title such as
// `Week 3`, by the line that follows it.
func (r *reader) isFirstCountWithLabel(line string) (bool, error) {
	_, count, hasLabel := syntax.CutLabel(line)
	if !hasLabel {
		return false, nil
	}
	next, err := r.peek()
	if err != nil {
		return false, err
	}
	if syntax.Charms.IsLabelledCount(line) {
		isZero := strings.Trim(count, "0.,;\"\t ") == ""
		return isZero || !syntax.IsCount(next), nil
	}
	return syntax.Charms.Fits(next), nil
}

// withTitleHint adds to an error which lines were skipped as a title, since one of them
// may be the real cause.
func (r *reader) withTitleHint(err error) error {
	fileErr, ok := errors.AsType[*FileError](err)
	if !ok || r.titleTo == 0 {
		return err
	}
	which := fmt.Sprintf("lines %d to %d were", r.titleFrom, r.titleTo)
	if r.titleFrom == r.titleTo {
		which = fmt.Sprintf("line %d was", r.titleTo)
	}
	fileErr.cause = fmt.Errorf("%w (%s taken as a title)", fileErr.cause, which)
	return err
}

// findCount returns a part's count line, skipping the labels and headings above it.
func (r *reader) findCount(shape *syntax.Shape) (fileLine, error) {
	if shape == syntax.Charms {
		return r.skipTitle()
	}
	for {
		last := r.lastData
		err := r.nextData()
		if err == io.EOF {
			return fileLine{}, &FileError{Line: last, cause: fmt.Errorf("the file ends here, before the number of %ss", shape.Noun)}
		}
		if err != nil {
			return fileLine{}, err
		}
		line := r.current()
		_, _, hasLabel := syntax.CutLabel(line.text)
		labelsOtherPart := func(other *syntax.Shape) bool { return other != shape && other.IsLabelledCount(line.text) }
		switch {
		case slices.ContainsFunc([]*syntax.Shape{syntax.Charms, syntax.Players, syntax.Moves}, labelsOtherPart):
			return fileLine{}, line.wrap(fmt.Errorf("expected the number of %ss, not %s: the order is charms, players, moves",
				shape.Noun, syntax.Quote(syntax.Trim(line.text))))
		case syntax.IsCount(line.text), shape.IsLabelledCount(line.text), hasLabel && r.countsHaveLabels:
			return line, nil
		case !shape.IsLabel(line.text) && !r.parser.IsHeading(shape, line.text):
			if err := syntax.Diagnose(line.text, syntax.IsCount); err != nil {
				return fileLine{}, line.wrap(err)
			}
			return fileLine{}, line.wrap(withHeadingHint(line.text, fmt.Errorf("expected the number of %ss, not %s: the count on line %d says %s",
				shape.Noun, syntax.Quote(syntax.Trim(line.text)), r.part.countLine.number, plural(r.part.count, r.part.Noun))))
		}
	}
}

// withHeadingHint helps with a comment, label or heading that the reader does not recognize.
func withHeadingHint(line string, err error) error {
	if strings.HasPrefix(syntax.Trim(line), "＃") {
		return errors.New("`＃` (U+FF03) does not start a comment; use `#` instead")
	}
	if syntax.HasDigit(line) {
		return err
	}
	return fmt.Errorf("%w; if this line is a heading, start it with #", err)
}

// beginPart reads a part's count, and skips the headings below it.
func (r *reader) beginPart(shape *syntax.Shape, limit int64) error {
	countLine, err := r.findCount(shape)
	if err != nil {
		return err
	}
	count, asWritten, err := r.parser.ParseCount(shape, countLine.text)
	if err != nil {
		return countLine.wrap(err)
	}
	if count > limit || count == math.MaxInt64 {
		return countLine.wrap(fmt.Errorf("%s %ss is over the limit of %s", asWritten, shape.Noun, Grouped(limit)))
	}
	r.part = part{Shape: shape, count: count, countLine: countLine}
	next, err := r.peek()
	if err == nil && r.parser.IsHeading(shape, next) {
		return r.nextData()
	}
	return err
}

// unexpectedEOF turns io.EOF where a row is expected into a FileError.
func (r *reader) unexpectedEOF(err error) error {
	if err != io.EOF {
		return err
	}
	return r.part.countLine.wrap(r.part.withCommentHint(
		fmt.Errorf("the count promises %s, but the file ends after %d", plural(r.part.count, r.part.Noun), r.part.read)))
}

// withCommentHint points out a comment that may be the missing row.
func (p *part) withCommentHint(err error) error {
	if p.rowLikeComment == 0 {
		return err
	}
	return fmt.Errorf("%w; line %d was skipped as a comment: if it is a %s, put the name in quotes or remove its #",
		err, p.rowLikeComment, p.Noun)
}
