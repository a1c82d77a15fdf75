package tracker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

const maxCharms, maxPlayers = 1_000_000, 1_000_000

// part is one of a file's three parts: a count, then that many lines.
type part struct {
	shape
	count, read int64
	line        int64 // of the count
	text        string
}

// reader reads a file's setup at once, and then its moves one at a time.
//
// It works in layers. lines turns bytes into lines of UTF-8. A shape turns a line
// into a row of values, by way of its fields. The roster turns a name into a
// player. The reader itself counts the rows, and knows which part they are in.
type reader struct {
	*lines
	*roster
	meter              *meter
	separator          separator
	part               part
	listedOn           []int64 // each player's line
	titleFrom, titleTo int64
}

func newReader(in io.Reader, encoding Encoding, meter *meter) (*reader, error) {
	lines, err := newLines(in, encoding, meter)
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
	if err := r.readPart(charmShape(), maxCharms, r.addCharm); err != nil {
		return err
	}
	if err := r.findCount("player"); err != nil {
		return err
	}
	if err := r.readPart(playerShape(), maxPlayers, r.addPlayer); err != nil {
		return err
	}
	if err := r.findCount("move"); err != nil {
		return err
	}
	return r.beginPart(moveShape(r.roster), maxMoves)
}

func (r *reader) addCharm(charm row) error {
	r.setup.Charms = append(r.setup.Charms, Charm{charm.label[0], charm.point(), charm.numbers[2], charm.text})
	return nil
}

func (r *reader) addPlayer(player row) error {
	twin := r.add(Start{player.label, player.point()})
	if twin != nobody {
		return fmt.Errorf("the player %s is already on line %d", quote(player.label), r.listedOn[twin])
	}
	r.listedOn = append(r.listedOn, r.number)
	return nil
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
	line := string(r.text)
	if !startsWithQuotedHash(line) {
		return !skippable(line)
	}
	wantsPlayer := r.part.noun == "player" && r.part.read < r.part.count
	if !wantsPlayer && r.part.noun != "move" {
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
		case r.isBinary(err):
			r.titleTo = 0
			return &FileError{cause: errNotText}
		case err != nil || isCount(string(r.text)):
			return err
		case r.titleTo == 0:
			r.titleFrom = r.number
		}
		r.titleTo = r.number
	}
}

// isBinary judges a line above the first count, with the error from reading it.
// A NUL there is no text, unless UTF-16 was added below a title.
func (r *reader) isBinary(err error) bool {
	if bytes.IndexByte(r.text, 0) < 0 {
		return false
	}
	followsText := r.number > 1 && !r.decoder.isGuess()
	return !followsText || !errors.Is(causeOf(err), errEntersUTF16)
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
	last := r.number
	err := r.nextData()
	switch {
	case err == io.EOF:
		return &FileError{Line: last, cause: fmt.Errorf("the file ends here, before the number of %ss", noun)}
	case err != nil:
		return err
	case !isCount(string(r.text)):
		return r.blame(fmt.Errorf("expected the number of %ss, not %s: the count on line %d says %s",
			noun, quote(trim(string(r.text))), r.part.line, plural(r.part.count, r.part.noun)))
	}
	return nil
}

// beginPart takes the current line as the count of a part.
func (r *reader) beginPart(shape shape, limit int64) error {
	line := string(r.text)
	count, err := parseCount(line)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return r.blame(numberError("the number of "+shape.noun+"s", bare(line), err))
	case count < 0:
		return r.blame(fmt.Errorf("the number of %ss cannot be negative", shape.noun))
	case count > limit || count == math.MaxInt64:
		return r.blame(fmt.Errorf("%s %ss is over the limit of %s", bare(line), shape.noun, Grouped(limit)))
	}
	if strings.HasSuffix(line, "\t") {
		shape.sheetWidth = strings.Count(line, "\t") + 1
	}
	r.part = part{shape: shape, count: count, line: r.number, text: line}
	return nil
}

func (r *reader) readPart(shape shape, limit int64, add func(row) error) error {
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
		plural(r.part.count, r.part.noun), r.part.read)}
}

// parseRow reads the current line, without counting it.
func (r *reader) parseRow() (row, separator, error) {
	line := string(r.text)
	if r.part.noun == "move" { // of all rows, only a move can end the file
		line = strings.TrimRight(line, string(ctrlZ))
	}
	if r.separator == undecided {
		return r.part.readFirstLine(line)
	}
	parsed, err := r.part.readLine(line, r.separator)
	return parsed, r.separator, err
}

// readRow takes the current line as the part's next row. The first row of the
// file settles the separator.
func (r *reader) readRow() (row, error) {
	r.part.read++
	parsed, separator, err := r.parseRow()
	if err == nil {
		r.separator = separator
		return parsed, nil
	}
	if isCount(string(r.text)) {
		err = fmt.Errorf("expected %s %d of the %d that line %d promises, but found a lone number",
			r.part.noun, r.part.read, r.part.count, r.part.line)
	}
	return row{}, r.blame(r.withSuggestion(err))
}
