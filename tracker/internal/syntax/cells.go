package syntax

import (
	"fmt"
	"slices"
	"strings"
)

// readCells reads a row whose cells are separated by commas or semicolons.
//
// A row with too many cells may have been typed, with the separator inside a name or
// a text: `Smith, Jr,4,1`. If so, those cells are joined again. If not, cells are
// cells: each is read by its column, and one beyond the last column is an error.
func (s *Shape) readCells(line string, sep Separator) (Row, error) {
	cells, err := splitCells(line, sep)
	if err != nil {
		return Row{}, err
	}
	cells = cells[s.indentOf(cells, sep):]
	filled := cells.withoutEmptyEnd()
	row, err := s.read(filled)
	isKnownName := err == nil && s.findPlayer != nil // so it has swallowed no column
	switch {
	case len(filled) > s.columns() && !isKnownName && !s.wasTyped(filled, sep):
		return Row{}, s.tooManyCells(filled, sep)
	case err == nil:
		return row, nil
	}
	if missing := s.missingNumber(cells); missing != nil {
		return Row{}, missing
	}
	return Row{}, err
}

// indentOf counts the empty columns to the left of the table. Where a number follows
// them, it is the row's first cell that is empty, unless the count stood there too.
func (s *Shape) indentOf(cells fields, sep Separator) int {
	indent := cells.indent()
	switch {
	case indent < len(cells) && !cells[indent].looksNumeric():
		return indent
	case s.sheet.separator == sep:
		return min(indent, s.sheet.indent)
	}
	return 0
}

// wasTyped reports whether a row's surplus cells are pieces of its name or its text.
// A space after the separator shows that they are. So does the lack of anything that
// a spreadsheet would add: padding, quotes and empty cells.
func (s *Shape) wasTyped(filled fields, sep Separator) bool {
	pieces := filled[:len(filled)-len(s.numbers)]
	if s.hasText {
		pieces = filled[s.columns()-1:]
	}
	for i, piece := range pieces[1:] {
		previous := pieces[i]
		if !s.hasText && (piece.isEmpty() || piece.looksNumeric()) {
			return false // it is a column of numbers
		}
		followsSpace := strings.HasSuffix(piece.gap, " ")
		if !followsSpace && (s.isSheetOf(sep) || piece.quoted || previous.quoted || previous.isEmpty()) {
			return false
		}
	}
	return true
}

// tooManyCells is the error for a row that has something beyond its last column.
func (s *Shape) tooManyCells(cells fields, sep Separator) error {
	if _, err := s.read(cells[:s.columns()]); err != nil {
		return err
	}
	extra := cells[s.columns():].withoutEmpty()[0]
	if number := groupedNumberIn(cells); number != "" && sep == commas && !s.hasText && !s.isSheetOf(sep) {
		return fmt.Errorf("%s is ambiguous: it could be one number, or else %s is a cell too many; put the number, or the name, in quotes",
			Quote(number), extra.cite())
	}
	return extraCell{s.Noun, s.columns(), extra}
}

// groupedNumberIn finds two cells that could be one number with a comma, as 1,200.
func groupedNumberIn(cells fields) string {
	for i := 1; i < len(cells)-1; i++ {
		if number := cells[i : i+2].join(); len(cells[i+1].value) == 3 && isNumber(number) {
			return number
		}
	}
	return ""
}

// extraCell is the error for a row that is whole without one of its cells.
type extraCell struct {
	noun    string
	columns int
	cell    field
}

func (e extraCell) Error() string {
	return fmt.Sprintf("a %s has %d cells, but this row has more: %s; remove that, or move it to a line that starts with #",
		e.noun, e.columns, e.cell.cite())
}

// missingNumber names the first empty cell where a number belongs, if all the
// other cells are right for their columns.
func (s *Shape) missingNumber(cells fields) error {
	indent := cells.indent()
	if indent == len(cells) || indent > 0 && cells[indent].isNumber() {
		return nil // it is the first column that is empty
	}
	cells = cells[indent:]
	afterNumbers := 1 + len(s.numbers)
	if len(cells) < afterNumbers || !s.fitsAroundNumbers(cells[0], cells[afterNumbers:].withoutEmptyEnd()) {
		return nil
	}
	numbers := cells[1:afterNumbers]
	firstEmpty := slices.IndexFunc(numbers, field.isEmpty)
	if firstEmpty < 0 || slices.ContainsFunc(numbers, func(cell field) bool { return !cell.isEmpty() && !cell.isNumber() }) {
		return nil
	}
	return emptyCellError(s.numbers[firstEmpty])
}

// fitsAroundNumbers checks the cells before and after the columns of numbers.
func (s *Shape) fitsAroundNumbers(first field, rest fields) bool {
	switch {
	case s.hasText:
		hasMoreNumbers := len(rest) > 1 && (rest[0].isEmpty() || rest[0].isNumber())
		return len(Trim(first.value)) == 1 && !hasMoreNumbers
	case len(rest) > 0:
		return false
	case s.findPlayer != nil:
		return s.isPlayer(singleSpaced(first.value))
	}
	return true
}
