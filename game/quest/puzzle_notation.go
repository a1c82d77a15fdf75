package quest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/tracker"
)

// lines is a list of texts kept as one string, so that a Puzzle can be compared
// with ==. In JSON it is a list.
type lines string

func joinLines(list []string) lines { return lines(strings.Join(list, "\n")) }

func (l lines) list() []string {
	if l == "" {
		return []string{}
	}
	return strings.Split(string(l), "\n")
}

// MarshalJSON writes the lines as a list.
func (l lines) MarshalJSON() ([]byte, error) { return json.Marshal(l.list()) }

// UnmarshalJSON reads a list of lines.
func (l *lines) UnmarshalJSON(data []byte) error {
	var list []string
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	for _, line := range list {
		if line == "" || strings.Contains(line, "\n") {
			return fmt.Errorf("%q is not one line of a puzzle", line)
		}
	}
	*l = joinLines(list)
	return nil
}

func (c cell) String() string { return fmt.Sprintf("%d %d", c.x(), c.y()) }

// written is a Puzzle that has the board's word and map, and nothing else.
func (b *board) written() Puzzle {
	var rows, charms, gates, rivals []string
	for y := b.height - 1; y >= 0; y-- {
		row := make([]byte, b.width)
		for x := range row {
			row[x] = groundMarks[b.ground[cellXY(x, y)]]
		}
		rows = append(rows, string(row))
	}
	for _, charm := range b.charms {
		charms = append(charms, fmt.Sprintf("%c %s %d %s", charm.Letter, cellAt(charm.At), charm.Effect, charm.Text))
	}
	for _, pair := range b.gates {
		gates = append(gates, fmt.Sprintf("%s %s", pair[0], pair[1]))
	}
	for _, r := range b.rivals {
		steps := make([]Direction, r.steps())
		for i := range steps {
			steps[i] = directions[slices.Index(strides[:], r.cells[i+1]-r.cells[i])]
		}
		rivals = append(rivals, fmt.Sprintf("%s %s %s", r.name, r.cells[0], Spell(steps)))
	}
	return Puzzle{
		Word: b.word, Map: joinLines(rows), Start: b.start.String(),
		Charms: joinLines(charms), Gates: joinLines(gates), Rivals: joinLines(rivals),
	}
}

// board reads the puzzle's word and map, which nobody has vouched for.
func (p Puzzle) board() (*board, error) {
	if err := checkWord(p.Word); err != nil {
		return nil, err
	}
	b := &board{word: p.Word}
	if err := b.readMap(p.Map.list()); err != nil {
		return nil, err
	}
	parts := []struct {
		name  string
		lines []string
		most  int
		read  func(line string) error
	}{
		{"start", []string{p.Start}, 1, b.readStart},
		{"charm", p.Charms.list(), maxCharms, b.readCharm},
		{"gate pair", p.Gates.list(), maxGatePairs, b.readGates},
		{"rival", p.Rivals.list(), len(rivalNames), b.readRival},
	}
	for _, part := range parts {
		if len(part.lines) > part.most {
			return nil, fmt.Errorf("a puzzle has at most %d %ss, not %d", part.most, part.name, len(part.lines))
		}
		for _, line := range part.lines {
			if err := part.read(line); err != nil {
				return nil, fmt.Errorf("the %s %q: %w", part.name, line, err)
			}
		}
	}
	b.link()
	if err := b.check(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *board) readMap(rows []string) error {
	if len(rows) < 3 || len(rows) > maxHeight || len(rows[0]) < 3 || len(rows[0]) > maxWidth {
		return fmt.Errorf("a map must be from 3 by 3 to %d by %d cells", maxWidth, maxHeight)
	}
	b.width = len(rows[0])
	b.height = len(rows)
	for i, row := range rows {
		if len(row) != b.width {
			return fmt.Errorf("row %d of the map is not as long as the first", i+1)
		}
		for x, mark := range row {
			kind := strings.IndexRune(groundMarks, mark)
			if kind < 0 {
				return fmt.Errorf("row %d of the map has %q, which is none of %s", i+1, mark, groundMarks)
			}
			c := cellXY(x, b.height-1-i)
			b.ground[c] = Ground(kind)
			if b.onBorder(c) && b.ground[c].Open() {
				return fmt.Errorf("row %d of the map has a gap in the border", i+1)
			}
		}
	}
	return nil
}

// readCell reads a cell on which something starts.
func (b *board) readCell(xText, yText string) (cell, error) {
	x, xErr := strconv.ParseInt(xText, 10, 64)
	y, yErr := strconv.ParseInt(yText, 10, 64)
	at := tracker.Point{X: x, Y: y}
	if xErr != nil || yErr != nil || !b.contains(at) {
		return nowhere, errors.New("that is no cell of the map")
	}
	if !b.ground[cellAt(at)].plain() {
		return nowhere, fmt.Errorf("%s is neither grass nor floor", at)
	}
	return cellAt(at), nil
}

func (b *board) readStart(line string) error {
	x, y, _ := strings.Cut(line, " ")
	start, err := b.readCell(x, y)
	b.start = start
	return err
}

func (b *board) readCharm(line string) error {
	fields := strings.SplitN(line, " ", 5)
	if len(fields) != 5 {
		return errors.New("it needs a letter, x, y, an effect and a name")
	}
	letter, name := fields[0], fields[4]
	if len(letter) != 1 || !strings.Contains(b.word, letter) {
		return fmt.Errorf("its letter is not one of %s", b.word)
	}
	at, err := b.readCell(fields[1], fields[2])
	if err != nil {
		return err
	}
	effect, err := strconv.ParseInt(fields[3], 10, 64)
	if err != nil || effect < -maxEffect || effect > maxEffect {
		return fmt.Errorf("its effect must be from %d to %d", -maxEffect, maxEffect)
	}
	if err := checkCharmName(name); err != nil {
		return err
	}
	b.charms = append(b.charms, tracker.Charm{Letter: letter[0], At: at.point(), Effect: effect, Text: name})
	return nil
}

func (b *board) readGates(line string) error {
	fields := strings.Split(line, " ")
	if len(fields) != 4 {
		return errors.New("it needs the x and y of two cells")
	}
	first, err := b.readCell(fields[0], fields[1])
	if err != nil {
		return err
	}
	second, err := b.readCell(fields[2], fields[3])
	if err != nil {
		return err
	}
	if !sameColour(first, second) {
		return errors.New("twin gates must be an even number of steps apart")
	}
	b.gates = append(b.gates, [2]cell{first, second})
	return nil
}

func (b *board) readRival(line string) error {
	fields := strings.Split(line, " ")
	if len(fields) != 4 {
		return errors.New("it needs a name, x, y and steps")
	}
	name, steps := fields[0], fields[3]
	if !slices.Contains(rivalNames[:], name) {
		return fmt.Errorf("the rivals are %s", strings.Join(rivalNames[:], ", "))
	}
	at, err := b.readCell(fields[1], fields[2])
	if err != nil {
		return err
	}
	if steps == "" || len(steps) > maxRivalSteps {
		return fmt.Errorf("it must take 1 to %d steps", maxRivalSteps)
	}
	cells := []cell{at}
	for i, step := range ReadWalk(steps) {
		if step == noDirection {
			return fmt.Errorf("step %d is none of u, d, l and r", i+1)
		}
		at = cellAt(step.from(at.point()))
		if !b.ground[at].Open() {
			return fmt.Errorf("step %d is into a wall or water", i+1)
		}
		cells = append(cells, at)
	}
	b.rivals = append(b.rivals, rivalRoute{name: name, cells: cells})
	return nil
}
