package tracker

import (
	"fmt"
	"io"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/internal/text"
)

const maxCharms, maxPlayers = 1_000_000, 1_000_000

// part is one of a file's three parts: a count followed by that many rows.
type part struct {
	*syntax.Shape
	count, read int64
	countLine   fileLine
	// rowLikeComment is the line number of the first comment that could be a row, or 0.
	rowLikeComment int64
}

// reader reads a file's charms and players at once, and then its moves one at a time.
//
// It works in layers. Package text turns bytes into lines, package syntax turns a line
// into a row, and nameIndex turns a name into a player. The reader itself counts the
// rows, and knows which part they are in.
type reader struct {
	*nameIndex
	lines  *text.Lines
	parser *syntax.Parser
	meter  *meter

	part        part
	playerLines []int64 // the line number of each player
	lastData    int64   // the number of the last line that nextData returned

	titleFrom, titleTo int64 // the lines skipped as a title
	// countsHaveLabels is set if the first count has a label. The later counts may then
	// have labels in any language.
	countsHaveLabels bool
}

func newReader(in io.Reader, encoding Encoding, meter *meter) *reader {
	names := newNameIndex(meter)
	lines := text.NewLines(meteredReader{in, meter}, encoding)
	parser := &syntax.Parser{FindPlayer: names.find, Lookahead: lines.Lookahead}
	return &reader{nameIndex: names, lines: lines, parser: parser, meter: meter}
}

// readSetup reads up to the first move.
func (r *reader) readSetup(maxMoves int64) error {
	if err := r.beginPart(syntax.Charms, maxCharms); err != nil {
		return err
	}
	if err := r.readRows(r.addCharm); err != nil {
		return err
	}
	if err := r.beginPart(syntax.Players, maxPlayers); err != nil {
		return err
	}
	if err := r.readRows(r.addPlayer); err != nil {
		return err
	}
	return r.beginPart(syntax.Moves, maxMoves)
}

func (r *reader) readRows(add func(syntax.Row) error) error {
	for r.part.read < r.part.count {
		if err := r.nextData(); err != nil {
			return r.unexpectedEOF(err)
		}
		row, err := r.parseRow()
		if err != nil {
			return err
		}
		if err := add(row); err != nil {
			return r.current().wrap(err)
		}
	}
	return nil
}

func pointOf(row syntax.Row) Point { return Point{row.Numbers[0], row.Numbers[1]} }

func (r *reader) addCharm(charm syntax.Row) error {
	r.setup.Charms = append(r.setup.Charms, Charm{charm.Name[0], pointOf(charm), charm.Numbers[2], charm.Text})
	return nil
}

func (r *reader) addPlayer(player syntax.Row) error {
	if duplicate := r.add(Start{player.Name, pointOf(player)}); duplicate != noIndex {
		return fmt.Errorf("the player %s is already on line %d", syntax.Quote(player.Name), r.playerLines[duplicate])
	}
	r.playerLines = append(r.playerLines, r.lines.Number)
	return nil
}

// parseRow parses the current line as the part's next row.
func (r *reader) parseRow() (syntax.Row, error) {
	p, line := &r.part, r.current()
	p.read++
	row, err := r.parser.Parse(line.text)
	if err == nil {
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
	next := syntax.Moves
	if r.part.Shape == syntax.Charms {
		next = syntax.Players
	}
	return next.IsLabel(line) || next.IsLabelledCount(line)
}
