package tracker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"unicode"
	"unicode/utf8"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/internal/text"
)

const maxCharms, maxPlayers = 1_000_000, 1_000_000

// part is one of a file's three parts: a count, then that many lines.
type part struct {
	syntax.Shape
	count, read int64
	line        int64 // of the count
	text        string
}

// reader reads a file's setup at once, and then its moves one at a time.
//
// It works in layers. Package text turns bytes into lines of UTF-8. Package syntax
// turns a line into a row of values. The roster turns a name into a player.
// The reader itself counts the rows, and knows which part they are in.
type reader struct {
	*roster
	lines              *text.Lines
	meter              *meter
	separator          syntax.Separator
	part               part
	listedOn           []int64 // each player's line
	titleFrom, titleTo int64
}

func newReader(in io.Reader, encoding Encoding, meter *meter) (*reader, error) {
	lines, err := text.Open(in, text.Encoding(encoding), meter.report)
	if errors.Is(err, text.ErrNotText) {
		return nil, &FileError{cause: err}
	}
	if err != nil {
		return nil, err
	}
	return &reader{lines: lines, roster: newRoster(meter), meter: meter}, nil
}

// readSetup reads up to the first move.
func (r *reader) readSetup(maxMoves int64) error {
	if err := r.skipTitle(); err != nil {
		return err
	}
	if err := r.readPart(syntax.Charms(), maxCharms, r.addCharm); err != nil {
		return err
	}
	if err := r.findCount("player"); err != nil {
		return err
	}
	if err := r.readPart(syntax.Players(), maxPlayers, r.addPlayer); err != nil {
		return err
	}
	if err := r.findCount("move"); err != nil {
		return err
	}
	return r.beginPart(syntax.Moves(r.find), maxMoves)
}

func pointOf(row syntax.Row) Point { return Point{row.Numbers[0], row.Numbers[1]} }

func (r *reader) addCharm(charm syntax.Row) error {
	r.setup.Charms = append(r.setup.Charms, Charm{charm.Label[0], pointOf(charm), charm.Numbers[2], charm.Text})
	return nil
}

func (r *reader) addPlayer(player syntax.Row) error {
	twin := r.add(Start{player.Label, pointOf(player)})
	if twin != nobody {
		return fmt.Errorf("the player %s is already on line %d", syntax.Quote(player.Label), r.listedOn[twin])
	}
	r.listedOn = append(r.listedOn, r.lines.Number)
	return nil
}

// blame pins an error on the current line.
func (r *reader) blame(cause error) *FileError {
	return &FileError{Line: r.lines.Number, Text: string(r.lines.Text), cause: cause}
}

// next reads a line. It returns io.EOF after the last one.
func (r *reader) next() error {
	if err := r.lines.Next(); err != nil {
		return r.lineFault(err)
	}
	return nil
}

// lineFault pins a fault in the bytes on its line, but lets a comment in another encoding pass.
func (r *reader) lineFault(err error) error {
	fault, isFault := errors.AsType[text.Fault](err)
	switch {
	case fault.Readable && syntax.Skippable(string(r.lines.Text)):
		return nil
	case isFault || errors.Is(err, text.ErrLongLine):
		return r.blame(err)
	}
	return err
}

// nextData reads on to a line that holds something.
func (r *reader) nextData() error {
	for {
		if err := r.next(); err != nil {
			return err
		}
		if r.holdsData() {
			return nil
		}
	}
}

// holdsData reports whether the current line is more than blank or a comment. A
// quoted # starts a comment too, unless the line is a row that belongs here.
func (r *reader) holdsData() bool {
	first, _ := utf8.DecodeRune(r.lines.Text)
	if unicode.IsLetter(first) || unicode.IsDigit(first) { // nearly every line, and much quicker to see
		return true
	}
	line := string(r.lines.Text)
	if !syntax.StartsWithQuotedHash(line) {
		return !syntax.Skippable(line)
	}
	wantsPlayer := r.part.Noun == "player" && r.part.read < r.part.count
	if !wantsPlayer && r.part.Noun != "move" {
		return false
	}
	_, _, err := r.parseRow()
	return err == nil
}

// skipTitle reads on to the first count.
func (r *reader) skipTitle() error {
	const start = "a tracker file starts with the number of charms, alone on a line"
	for {
		err := r.nextData()
		switch {
		case err == io.EOF && r.titleTo == 0:
			return &FileError{cause: errors.New("the file is empty; " + start)}
		case err == io.EOF:
			return &FileError{Line: r.titleFrom, cause: errors.New("there is no count; " + start)}
		case bytes.IndexByte(r.lines.Text, 0) >= 0:
			r.titleTo = 0
			return &FileError{cause: text.ErrNotText}
		case err != nil || syntax.IsCount(string(r.lines.Text)):
			return err
		case r.titleTo == 0:
			r.titleFrom = r.lines.Number
		}
		r.titleTo = r.lines.Number
	}
}

// noteTitle adds which lines were passed over: the real fault may be among them.
func (r *reader) noteTitle(err error) error {
	fault, isFault := errors.AsType[*FileError](err)
	if !isFault || r.titleTo == 0 {
		return err
	}
	which := fmt.Sprintf("lines %d to %d were", r.titleFrom, r.titleTo)
	if r.titleFrom == r.titleTo {
		which = fmt.Sprintf("line %d was", r.titleTo)
	}
	fault.cause = fmt.Errorf("%w (%s taken as a title)", fault.cause, which)
	return err
}

func (r *reader) findCount(noun string) error {
	last := r.lines.Number
	err := r.nextData()
	switch {
	case err == io.EOF:
		return &FileError{Line: last, cause: fmt.Errorf("the file ends here, before the number of %ss", noun)}
	case err != nil:
		return err
	case !syntax.IsCount(string(r.lines.Text)):
		return r.blame(fmt.Errorf("expected the number of %ss, not %s: the count on line %d says %s",
			noun, syntax.Quote(syntax.Trim(string(r.lines.Text))), r.part.line, plural(r.part.count, r.part.Noun)))
	}
	return nil
}

// beginPart takes the current line as the count of a part.
func (r *reader) beginPart(shape syntax.Shape, limit int64) error {
	line := string(r.lines.Text)
	count, asWritten, err := shape.ReadCount(line)
	if err != nil {
		return r.blame(err)
	}
	if count > limit || count == math.MaxInt64 {
		return r.blame(fmt.Errorf("%s %ss is over the limit of %s", asWritten, shape.Noun, Grouped(limit)))
	}
	r.part = part{Shape: shape, count: count, line: r.lines.Number, text: line}
	return nil
}

func (r *reader) readPart(shape syntax.Shape, limit int64, add func(syntax.Row) error) error {
	if err := r.beginPart(shape, limit); err != nil {
		return err
	}
	for r.part.read < r.part.count {
		if err := r.nextData(); err != nil {
			return r.cutShort(err)
		}
		row, err := r.readRow()
		if err != nil {
			return err
		}
		if err := add(row); err != nil {
			return r.blame(err)
		}
	}
	return nil
}

func (r *reader) cutShort(err error) error {
	if err != io.EOF {
		return err
	}
	return &FileError{r.part.line, r.part.text, fmt.Errorf("the count promises %s, but the file ends after %d",
		plural(r.part.count, r.part.Noun), r.part.read)}
}

// parseRow reads the current line, without counting it.
func (r *reader) parseRow() (syntax.Row, syntax.Separator, error) {
	line := string(r.lines.Text)
	if r.separator == syntax.Undecided {
		return r.part.ReadFirst(line)
	}
	parsed, err := r.part.Read(line, r.separator)
	return parsed, r.separator, err
}

// readRow takes the current line as the part's next row. The first row of the
// file settles the separator.
func (r *reader) readRow() (syntax.Row, error) {
	r.part.read++
	parsed, separator, err := r.parseRow()
	if err == nil {
		r.separator = separator
		return parsed, nil
	}
	if syntax.IsCount(string(r.lines.Text)) {
		err = fmt.Errorf("expected %s %d of the %d that line %d promises, but found a lone number",
			r.part.Noun, r.part.read, r.part.count, r.part.line)
	}
	return syntax.Row{}, r.blame(r.withSuggestion(err))
}
