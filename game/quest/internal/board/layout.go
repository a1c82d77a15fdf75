package board

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// Layout is a puzzle's map as it is stored. A cell is written "x y", counted from 0 at
// the bottom left.
type Layout struct {
	// Map has the rows of the ground, the top one first.
	Map   lines  `json:"map"`
	Start string `json:"start"`
	// Charms has lines such as "L 3 4 8 Lynx whisker", as in a tracker file.
	Charms lines `json:"charms"`
	// Gates has the two cells of each pair.
	Gates lines `json:"gates"`
	// Rivals has the name, start and steps of each, such as "Magpie 9 2 uull".
	Rivals lines `json:"rivals"`
}

// lines is a list of strings joined into one, so that puzzles can be compared with ==. In
// JSON it is an array.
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

func (c Cell) String() string { return fmt.Sprintf("%d %d", c.X(), c.Y()) }

// Layout returns the board's stored form.
func (b *Board) Layout() Layout {
	var rows, charms, gates, rivals []string
	for y := b.Height - 1; y >= 0; y-- {
		row := make([]byte, b.Width)
		for x := range row {
			row[x] = grid.GroundSymbols[b.Ground[CellXY(x, y)]]
		}
		rows = append(rows, string(row))
	}
	for _, charm := range b.Charms {
		charms = append(charms, fmt.Sprintf("%c %s %d %s", charm.Letter, CellAt(charm.At), charm.Effect, charm.Text))
	}
	for _, pair := range b.Gates {
		gates = append(gates, fmt.Sprintf("%s %s", pair[0], pair[1]))
	}
	for _, r := range b.Rivals {
		steps := make([]grid.Direction, r.Steps())
		for i := range steps {
			steps[i] = grid.Directions[slices.Index(offsets[:], r.Cells[i+1]-r.Cells[i])]
		}
		rivals = append(rivals, fmt.Sprintf("%s %s %s", r.Name, r.Cells[0], grid.FormatWalk(steps)))
	}
	return Layout{
		Map: joinLines(rows), Start: b.Start.String(),
		Charms: joinLines(charms), Gates: joinLines(gates), Rivals: joinLines(rivals),
	}
}

// Parse parses and validates a stored puzzle's word and map.
func Parse(word string, stored Layout) (*Board, error) {
	if err := checkWord(word); err != nil {
		return nil, err
	}
	b := &Board{Word: word}
	if err := b.readMap(stored.Map.list()); err != nil {
		return nil, err
	}
	parts := []struct {
		name  string
		lines []string
		most  int
		read  func(line string) error
	}{
		{"start", []string{stored.Start}, 1, b.readStart},
		{"charm", stored.Charms.list(), maxCharms, b.readCharm},
		{"gate pair", stored.Gates.list(), maxGatePairs, b.readGates},
		{"rival", stored.Rivals.list(), len(names.Rivals), b.readRival},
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
	b.Update()
	if err := b.Check(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Board) readMap(rows []string) error {
	if len(rows) < 3 || len(rows) > maxHeight || len(rows[0]) < 3 || len(rows[0]) > maxWidth {
		return fmt.Errorf("a map must be from 3 by 3 to %d by %d cells", maxWidth, maxHeight)
	}
	b.Width = len(rows[0])
	b.Height = len(rows)
	for i, row := range rows {
		if len(row) != b.Width {
			return fmt.Errorf("row %d of the map is not as long as the first", i+1)
		}
		for x, mark := range row {
			kind := strings.IndexRune(grid.GroundSymbols, mark)
			if kind < 0 {
				return fmt.Errorf("row %d of the map has %q, which is none of %s", i+1, mark, grid.GroundSymbols)
			}
			c := CellXY(x, b.Height-1-i)
			b.Ground[c] = grid.Ground(kind)
			if b.OnBorder(c) && b.Ground[c].Open() {
				return fmt.Errorf("row %d of the map has a gap in the border", i+1)
			}
		}
	}
	return nil
}

// readCell parses the cell of a player, a charm or a gate.
func (b *Board) readCell(xText, yText string) (Cell, error) {
	x, xErr := strconv.ParseInt(xText, 10, 64)
	y, yErr := strconv.ParseInt(yText, 10, 64)
	at := tracker.Point{X: x, Y: y}
	if xErr != nil || yErr != nil || !b.Contains(at) {
		return Nowhere, errors.New("that is no cell of the map")
	}
	if !b.Ground[CellAt(at)].IsPlain() {
		return Nowhere, fmt.Errorf("%s is neither grass nor floor", at)
	}
	return CellAt(at), nil
}

func (b *Board) readStart(line string) error {
	x, y, _ := strings.Cut(line, " ")
	start, err := b.readCell(x, y)
	b.Start = start
	return err
}

func (b *Board) readCharm(line string) error {
	fields := strings.SplitN(line, " ", 5)
	if len(fields) != 5 {
		return errors.New("it needs a letter, x, y, an effect and a name")
	}
	letter, name := fields[0], fields[4]
	if len(letter) != 1 || !strings.Contains(b.Word, letter) {
		return fmt.Errorf("its letter is not one of %s", b.Word)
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
	b.Charms = append(b.Charms, tracker.Charm{Letter: letter[0], At: at.Point(), Effect: effect, Text: name})
	return nil
}

func (b *Board) readGates(line string) error {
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
	if !SameParity(first, second) {
		return errors.New("twin gates must be an even number of steps apart")
	}
	b.Gates = append(b.Gates, [2]Cell{first, second})
	return nil
}

func (b *Board) readRival(line string) error {
	fields := strings.Split(line, " ")
	if len(fields) != 4 {
		return errors.New("it needs a name, x, y and steps")
	}
	name, steps := fields[0], fields[3]
	if !slices.Contains(names.Rivals[:], name) {
		return fmt.Errorf("the rivals are %s", strings.Join(names.Rivals[:], ", "))
	}
	at, err := b.readCell(fields[1], fields[2])
	if err != nil {
		return err
	}
	if steps == "" || len(steps) > maxRivalSteps {
		return fmt.Errorf("it must take 1 to %d steps", maxRivalSteps)
	}
	cells := []Cell{at}
	for i, step := range grid.ParseWalk(steps) {
		if step == grid.NoDirection {
			return fmt.Errorf("step %d is none of u, d, l and r", i+1)
		}
		at = CellAt(step.From(at.Point()))
		if !b.Ground[at].Open() {
			return fmt.Errorf("step %d is into a wall or water", i+1)
		}
		cells = append(cells, at)
	}
	b.Rivals = append(b.Rivals, Rival{Name: name, Cells: cells})
	return nil
}
