package tracker

import (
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
	noun        string
	count, read int64
	line        int64
	text        string
}

// reader reads a file's setup at once, and then its moves one at a time.
type reader struct {
	*lines
	roster
	separator          separator
	part               part
	listedOn           []int64 // each player's line
	titleFrom, titleTo int64
}

// newReader reads up to the first move.
func newReader(in io.Reader, maxMoves int64) (*reader, error) {
	lines, err := newLines(in)
	if err != nil {
		return nil, err
	}
	r := &reader{lines: lines, roster: newRoster()}
	if err := r.readSetup(maxMoves); err != nil {
		return nil, r.noteTitle(err)
	}
	return r, nil
}

func (r *reader) readSetup(maxMoves int64) error {
	if err := r.skipTitle(); err != nil {
		return err
	}
	if err := r.readPart("charm", maxCharms, r.addCharm); err != nil {
		return err
	}
	if err := r.findCount("player"); err != nil {
		return err
	}
	if err := r.readPart("player", maxPlayers, r.addPlayer); err != nil {
		return err
	}
	if err := r.findCount("move"); err != nil {
		return err
	}
	return r.beginPart("move", maxMoves)
}

func (r *reader) addCharm(row fields) error {
	charm, err := row.charm()
	if err == nil {
		r.setup.Charms = append(r.setup.Charms, charm)
	}
	return err
}

func (r *reader) addPlayer(row fields) error {
	name, at, err := row.named("player", "x", "y")
	if err != nil {
		return err
	}
	if twin := r.add(Start{name, at}); twin != nobody {
		return fmt.Errorf("the player %s is already on line %d", quote(name), r.listedOn[twin])
	}
	r.listedOn = append(r.listedOn, r.number)
	return nil
}

// nextData reads on to a line that holds something.
func (r *reader) nextData() error {
	for {
		if err := r.next(); err != nil || !skippable(string(r.text)) {
			return err
		}
	}
}

// count reads the current line as a count. One too large to hold is still a count.
func (r *reader) count() (n int64, ok bool) {
	n, err := parseNumber(bare(string(r.text)))
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

func (r *reader) skipTitle() error {
	const start = "a tracker file starts with the number of charms, alone on a line"
	for {
		err := r.nextData()
		switch _, isCount := r.count(); {
		case err == io.EOF && r.titleTo == 0:
			return &FileError{cause: errors.New("the file is empty; " + start)}
		case err == io.EOF:
			return &FileError{Line: r.titleFrom, cause: errors.New("there is no count; " + start)}
		case strings.ContainsRune(string(r.text), 0):
			r.titleTo = 0
			return &FileError{cause: errNotText}
		case err != nil || isCount:
			return err
		case r.titleTo == 0:
			r.titleFrom = r.number
		}
		r.titleTo = r.number
	}
}

// noteTitle adds which lines were passed over: the real fault may be among them.
func (r *reader) noteTitle(err error) error {
	if fault, ok := errors.AsType[*FileError](err); ok && r.titleTo > 0 {
		which := fmt.Sprintf("lines %d to %d were", r.titleFrom, r.titleTo)
		if r.titleFrom == r.titleTo {
			which = fmt.Sprintf("line %d was", r.titleTo)
		}
		fault.cause = fmt.Errorf("%w (%s taken as a title)", fault.cause, which)
	}
	return err
}

func (r *reader) findCount(noun string) error {
	last := r.number
	if err := r.nextData(); err == io.EOF {
		return &FileError{Line: last, cause: fmt.Errorf("the file ends here, before the number of %ss", noun)}
	} else if err != nil {
		return err
	}
	if _, ok := r.count(); !ok {
		return r.blame(fmt.Errorf("expected the number of %ss, not %s: the count on line %d says %s",
			noun, quote(trim(string(r.text))), r.part.line, plural(r.part.count, r.part.noun)))
	}
	return nil
}

func (r *reader) beginPart(noun string, limit int64) error {
	count, _ := r.count()
	switch {
	case count < 0:
		return r.blame(fmt.Errorf("the number of %ss cannot be negative", noun))
	case count > limit || count == math.MaxInt64:
		return r.blame(fmt.Errorf("%s %ss is over the limit of %s", bare(string(r.text)), noun, Grouped(limit)))
	}
	r.part = part{noun: noun, count: count, line: r.number, text: string(r.text)}
	return nil
}

func (r *reader) readPart(noun string, limit int64, add func(fields) error) error {
	if err := r.beginPart(noun, limit); err != nil {
		return err
	}
	for r.part.read < r.part.count {
		if err := r.nextData(); err != nil {
			return r.cutShort(err)
		}
		if err := r.readRow(add); err != nil {
			return err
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

// readRow hands the current line's fields to use. The first row settles the separator.
func (r *reader) readRow(use func(fields) error) error {
	r.part.read++
	choices := []separator{r.separator}
	if r.separator == undecided {
		choices = []separator{spaces, ',', ';'}
	}
	var likeliest error
	for _, choice := range choices {
		row, err := choice.split(string(r.text))
		if err == nil {
			err = use(row)
		}
		if err == nil {
			r.separator = choice
			return nil
		}
		if likeliest == nil || strings.Count(string(r.text), string(rune(choice))) >= 2 {
			likeliest = err
		}
	}
	if _, isCount := r.count(); isCount {
		likeliest = fmt.Errorf("expected %s %d of the %d that line %d promises, but found a lone number",
			r.part.noun, r.part.read, r.part.count, r.part.line)
	}
	return r.blame(likeliest)
}

// eachMove hands every move to use, and pins its errors on the move's line.
func (r *reader) eachMove(progress Progress, use func(Move) error) error {
	for r.part.read < r.part.count {
		if err := progress.report(r.part.read, r.part.count); err != nil {
			return err
		}
		move, err := r.nextMove()
		if err != nil {
			return r.noteTitle(err)
		}
		if err := use(move); err != nil {
			return r.blame(err)
		}
	}
	switch err := r.nextData(); err {
	case io.EOF:
		return nil
	case nil:
		return r.noteTitle(r.blame(fmt.Errorf("this would be move %d, but the count on line %d says %d",
			r.part.count+1, r.part.line, r.part.count)))
	default:
		return r.noteTitle(err)
	}
}

func (r *reader) nextMove() (Move, error) {
	for {
		if err := r.next(); err != nil {
			return Move{}, r.cutShort(err)
		}
		if move, ok := r.plainMove(); ok {
			r.part.read++
			return move, nil
		}
		if !skippable(string(r.text)) {
			return r.anyMove()
		}
	}
}

// plainMove reads an exact name and two plain numbers without allocating.
func (r *reader) plainMove() (Move, bool) {
	line := r.text
	for len(line) > 0 && r.separator.is(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	line, dy, okY := r.separator.cutNumber(line)
	name, dx, okX := r.separator.cutNumber(line)
	if !okY || !okX || len(name) == 0 || name[0] == '#' || name[0] == '"' {
		return Move{}, false
	}
	player := *r.slotOf(name)
	return Move{int(player), Point{dx, dy}}, player != nobody
}

func (r *reader) anyMove() (move Move, err error) {
	err = r.readRow(func(row fields) (err error) {
		var name string
		if name, move.By, err = row.named("move", "the change in x", "the change in y"); err == nil {
			move.Player, err = r.roster.find(name)
		}
		return err
	})
	return move, err
}
