package tracker

import (
	"errors"
	"fmt"
	"io"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/internal/text"
)

const maxCharms, maxPlayers = 1_000_000, 1_000_000

// part is one of a file's three parts: a count followed by that many rows.
type part struct {
	syntax.Shape
	count, read int64
	countLine   fileLine
	// rowLikeComment is the first comment that could be a row, or 0.
	rowLikeComment int64
}

// reader reads a file's setup at once, and then its moves one at a time.
//
// It works in layers. Package text turns bytes into lines of UTF-8. Package syntax
// turns a line into a row of values. The nameIndex turns a name into a player.
// The reader itself counts the rows, and knows which part they are in.
type reader struct {
	*nameIndex
	lines     *text.Lines
	meter     *meter
	separator syntax.Separator
	part      part
	listedOn  []int64 // each player's line
	waiting   waitingPlayers
	lastData  int64 // the last line that nextData has read

	titleFrom, titleTo int64
	// countsHaveLabels is set if the first count has one. The others' may then be any words.
	countsHaveLabels bool

	roundedNote, extraCellNote string
}

func newReader(in io.Reader, encoding Encoding, meter *meter) (*reader, error) {
	lines, err := text.Open(in, encoding, meter.report)
	if errors.Is(err, text.ErrNotText) {
		return nil, &FileError{cause: err}
	}
	if err != nil {
		return nil, err
	}
	return &reader{lines: lines, nameIndex: newNameIndex(meter), meter: meter}, nil
}

// readSetup reads up to the first move.
func (r *reader) readSetup(maxMoves int64) error {
	countLine, err := r.skipTitle()
	if err != nil {
		return err
	}
	if err := r.readPart(syntax.Charms, countLine, maxCharms, r.addCharm); err != nil {
		return err
	}

	countLine, err = r.findCount(syntax.Players)
	if err != nil {
		return err
	}
	if err := r.readPart(syntax.Players, countLine, maxPlayers, r.addPlayer); err != nil {
		return err
	}

	moves := syntax.Moves(r.find)
	countLine, err = r.findCount(moves)
	if err != nil {
		return err
	}
	if err := r.beginPart(moves, countLine, maxMoves); err != nil {
		return err
	}
	return r.settleByFirstMove()
}

func (r *reader) readPart(shape syntax.Shape, countLine fileLine, limit int64, add func(syntax.Row, fileLine) error) error {
	if err := r.beginPart(shape, countLine, limit); err != nil {
		return err
	}
	for r.part.read < r.part.count {
		if err := r.nextData(); err != nil {
			return r.unexpectedEOF(err)
		}
		line := r.current()
		if r.separator == syntax.Undecided {
			if err := r.settleSeparator(line.text); err != nil {
				return err
			}
		}
		if r.separator == syntax.Undecided && shape.Noun == "player" {
			r.waiting = waitingPlayers{r.part.Shape, append(r.waiting.lines, line)}
			r.part.read++
			continue
		}
		row, err := r.readRow(line)
		if err != nil {
			return err
		}
		if err := add(row, line); err != nil {
			return err
		}
	}
	return nil
}

func pointOf(row syntax.Row) Point { return Point{row.Numbers[0], row.Numbers[1]} }

func (r *reader) addCharm(charm syntax.Row, _ fileLine) error {
	r.setup.Charms = append(r.setup.Charms, Charm{charm.Label[0], pointOf(charm), charm.Numbers[2], charm.Text})
	return nil
}

func (r *reader) addPlayer(player syntax.Row, line fileLine) error {
	duplicate := r.add(Start{player.Label, pointOf(player)})
	if duplicate != noIndex {
		return line.wrap(fmt.Errorf("the player %s is already on line %d", syntax.Quote(player.Label), r.listedOn[duplicate]))
	}
	r.listedOn = append(r.listedOn, line.number)
	return nil
}

// readRow parses a line as the part's next row.
func (r *reader) readRow(line fileLine) (syntax.Row, error) {
	p := &r.part
	p.read++
	row, err := p.Read(line.text, r.separator)
	if err == nil {
		r.noteDoubts(row, line)
		return row, nil
	}
	found := "a lone number"
	if !syntax.IsCount(line.text) {
		if !r.beginsNextPart(line.text) {
			return row, line.wrap(withHeadingHint(line.text, r.withSuggestion(err)))
		}
		found = syntax.Quote(syntax.Trim(line.text))
	}
	return row, line.wrap(p.withCommentHint(fmt.Errorf("expected %s %d of the %d that line %d promises, but found %s",
		p.Noun, p.read, p.count, p.countLine.number, found)))
}

func (r *reader) beginsNextPart(line string) bool {
	next := syntax.Players
	if r.part.Noun != "charm" {
		next = syntax.Moves(r.find)
	}
	return next.IsLabel(line) || next.IsLabelledCount(line)
}

// noteDoubts records a note about the first row with each kind of uncertainty.
func (r *reader) noteDoubts(row syntax.Row, line fileLine) {
	if row.Rounded != "" && r.roundedNote == "" {
		r.roundedNote = fmt.Sprintf("line %d has %s, which a spreadsheet may have rounded; if so, save such numbers with all their digits",
			line.number, syntax.Quote(row.Rounded))
	}
	if row.MayHaveExtraCell && r.extraCellNote == "" {
		r.extraCellNote = fmt.Sprintf("line %d was read as the player %s, with a tab inside the name; if that is wrong, the row has a cell too many",
			line.number, syntax.Quote(row.Label))
	}
}
