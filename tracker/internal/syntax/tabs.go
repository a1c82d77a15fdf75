package syntax

import (
	"slices"
	"strings"
)

// readTabbed reads a line with a tab in it. That may be a spreadsheet's row, in
// which two tabs enclose an empty cell, or typed, with tabs to line it up.
//
//  1. If the cells that hold something make a whole row, that is the row, unless
//     one of them is a cell too many.
//  2. Else, if it would be a whole row but for an empty cell, that is the error.
//     Reading on would take the missing number from the name or the text.
//  3. Else it was typed, with spaces between some fields and tabs between others.
func (s *Shape) readTabbed(line string) (Row, error) {
	cells, err := splitCells(line, tabs)
	if err != nil && s.isSheetOf(tabs) {
		return Row{}, err
	}
	if err != nil {
		return s.readSpaced(line) // a typed quotation mark need not be closed
	}
	filled := cells.withoutEmpty()
	if len(filled) == 1 && !strings.HasPrefix(line, `"`) {
		return s.readSpaced(line) // its tabs are all at the ends
	}
	inSheet := s.isSheetOf(tabs) && len(cells) >= s.sheet.width
	missing := s.missingNumber(cells)
	if missing != nil && inSheet {
		return Row{}, missing
	}
	if extra := s.extraAmongTabs(filled, inSheet); extra != nil {
		return Row{}, extra
	}
	r, cellsErr := s.read(filled)
	if cellsErr == nil {
		r.MayHaveExtraCell = !s.hasText && s.findPlayer == nil && len(filled) > s.columns() && s.reads(filled[:s.columns()])
		return r, nil
	}
	if missing != nil {
		return Row{}, missing
	}

	hasEnoughCells := len(filled) > len(s.numbers)
	if _, grouped := joinThousands(line); hasEnoughCells && (grouped != "" || inSheet && !s.hasText) {
		return Row{}, cellsErr // a number or a cell is not to be cut in two to mend it
	}
	if quotedBySpreadsheet(line) {
		line = filled.join()
	}
	r, err = s.readSpaced(line)
	if err != nil && hasEnoughCells {
		return Row{}, cellsErr
	}
	return r, err
}

// extraAmongTabs is the error for a row that has a cell too many, or nil. Typed tabs may
// separate the words of a name or a text, so it takes more than their number to show that.
func (s *Shape) extraAmongTabs(filled fields, inSheet bool) error {
	columns := s.columns()
	if s.hasText && inSheet && len(filled) == columns {
		letter, effect, text := filled[0], filled[3], filled[4]
		if effect.column == letter.column+3 && text.column > effect.column+1 { // the text's own cell is empty
			return extraCell{s.Noun, columns, text}
		}
	}
	if len(filled) <= columns {
		return nil
	}
	if inSheet || slices.ContainsFunc(filled[:columns], func(cell field) bool { return cell.quoted }) {
		return s.tooManyCells(filled, tabs)
	}
	if s.hasText || !s.reads(filled[:columns]) {
		return nil
	}
	spacesPartWords := strings.Contains(filled[0].value, " ")
	if spacesPartWords || !s.reads(filled) {
		return s.tooManyCells(filled, tabs)
	}
	return nil
}

// quotedBySpreadsheet tells a spreadsheet's quotation marks from typed ones, in a
// line that is not all cells: it quotes every text, or one with a separator or a
// quote in it.
func quotedBySpreadsheet(line string) bool {
	quotesEveryText := strings.HasPrefix(line, `"`) && strings.Contains(line, "\"\t")
	_, text, _ := strings.Cut(line, "\t\"")
	return quotesEveryText || strings.ContainsAny(strings.TrimRight(text, "\"\t "), ",;\"\t")
}
