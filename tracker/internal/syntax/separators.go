package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Separator is what parts the fields of a line.
type Separator byte

const (
	// Undecided is a file's separator until one of its rows has been read.
	Undecided  Separator = 0
	spaces     Separator = ' '  // any white space
	tabs       Separator = '\t' // never a whole file's: any line of spaces may have them
	commas     Separator = ','
	semicolons Separator = ';'
)

func (s Separator) String() string { return string(rune(s)) }

// Read reads a line whose separator is known.
func (s *Shape) Read(line string, sep Separator) (Row, error) {
	if s.findPlayer != nil { // of all rows, only a move can end the file
		line = strings.TrimRight(line, string(ctrlZ))
	}
	switch {
	case sep != spaces:
		return s.readCSV(line, sep)
	case strings.Contains(line, "\t"):
		return s.readTabbed(line)
	}
	return s.readSpaced(line)
}

// ReadFirst finds the separator with which a line can be read. If there is
// none, the error is that of the one that the line seems to use.
func (s *Shape) ReadFirst(line string) (Row, Separator, error) {
	choices := []Separator{spaces, commas, semicolons}
	if strings.ContainsAny(line, groupingSpaces) { // they may be inside the numbers of a cell
		choices = []Separator{commas, semicolons, spaces}
	}
	faults := map[Separator]error{}
	for _, choice := range choices {
		r, err := s.Read(line, choice)
		if err == nil {
			return r, choice, nil
		}
		faults[choice] = err
	}
	switch {
	case strings.Count(line, "\t") >= 2:
		return Row{}, Undecided, faults[spaces]
	case strings.Count(line, ";") >= 2:
		return Row{}, Undecided, faults[semicolons]
	case strings.Count(line, ",") >= 2:
		return Row{}, Undecided, faults[commas]
	}
	return Row{}, Undecided, faults[spaces]
}

func (s *Shape) readCSV(line string, sep Separator) (Row, error) {
	cells, err := splitCells(line, sep)
	if err != nil {
		return Row{}, err
	}
	filled := cells.withoutEmptyEnd()
	r, err := s.read(filled)
	if err != nil {
		if missing := s.missingNumber(cells); missing != nil {
			return Row{}, missing
		}
		return Row{}, err
	}
	// A name may hold the separator, as in `Smith, Jr`, but must not swallow a
	// column. A move's name is safe, since it has to be a player's.
	if s.hasText || s.findPlayer != nil || len(filled) == 3 {
		return r, nil
	}
	if filled[1].isEmpty() {
		return Row{}, emptyCellError(s.numbers[0])
	}
	for i := 1; sep == commas && i < len(filled)-1; i++ {
		number := filled[i : i+2].join()
		if isNumber(filled[1].value) && len(filled[i+1].value) == 3 && isNumber(number) {
			return Row{}, fmt.Errorf("%s is ambiguous: it could be one number or two; put the number, or the name, in quotes", Quote(number))
		}
	}
	return r, nil
}

// readTabbed reads a line with a tab in it. That may be a spreadsheet's row, in
// which two tabs enclose an empty cell, or typed, with tabs to line it up.
//
//  1. If the cells that hold something make a whole row, that is the row.
//  2. Else, if it would be a whole row but for an empty cell, that is the fault.
//     Reading on would take the missing number from the name or the text.
//  3. Else it was typed, with spaces between some fields and tabs between others.
func (s *Shape) readTabbed(line string) (Row, error) {
	cells, err := splitCells(line, tabs)
	if err != nil && s.sheetWidth > len(s.numbers) {
		return Row{}, err
	}
	if err != nil {
		return s.readSpaced(line) // a typed quotation mark need not be closed
	}
	filled := cells.withoutEmpty()
	if len(filled) == 1 && !strings.HasPrefix(line, `"`) {
		return s.readSpaced(line) // its tabs are all at the ends
	}
	missing := s.missingNumber(cells)
	if missing != nil && len(cells) == s.sheetWidth {
		return Row{}, missing
	}
	r, cellsErr := s.read(filled)
	if cellsErr == nil {
		return r, nil
	}
	if missing != nil {
		return Row{}, missing
	}

	hasEnoughCells := len(filled) > len(s.numbers)
	if _, grouped := joinThousands(line); hasEnoughCells && grouped != "" {
		return Row{}, cellsErr // a number is not to be cut in two to mend it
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

// missingNumber names the first empty cell where a number belongs, if all the
// other cells are right for their columns.
func (s *Shape) missingNumber(cells fields) error {
	indent := slices.IndexFunc(cells, func(cell field) bool { return !cell.isEmpty() })
	if indent < 0 || indent > 0 && isNumber(cells[indent].value) {
		return nil // it is the first column that is empty
	}
	cells = cells[indent:]
	afterNumbers := 1 + len(s.numbers)
	if len(cells) < afterNumbers || !s.fitsAroundNumbers(cells[0], cells[afterNumbers:].withoutEmptyEnd()) {
		return nil
	}
	var missing error
	for i, name := range s.numbers {
		cell := cells[1+i]
		if !cell.isEmpty() && !isNumber(cell.value) {
			return nil
		}
		if cell.isEmpty() && missing == nil {
			missing = emptyCellError(name)
		}
	}
	return missing
}

// fitsAroundNumbers checks the cells before and after the columns of numbers.
func (s *Shape) fitsAroundNumbers(first field, rest fields) bool {
	switch {
	case s.hasText:
		hasMoreNumbers := len(rest) > 1 && (rest[0].isEmpty() || isNumber(rest[0].value))
		return len(Trim(first.value)) == 1 && !hasMoreNumbers
	case len(rest) > 0:
		return false
	case s.findPlayer != nil:
		return s.isPlayer(singleSpaced(first.value))
	}
	return true
}

// quotedBySpreadsheet tells a spreadsheet's quotation marks from typed ones, in a
// line that is not all cells: it quotes every text, or one with a separator or a
// quote in it.
func quotedBySpreadsheet(line string) bool {
	quotesEveryText := strings.HasPrefix(line, `"`) && strings.Contains(line, "\"\t")
	_, text, _ := strings.Cut(line, "\t\"")
	return quotesEveryText || strings.ContainsAny(strings.TrimRight(text, "\"\t "), ",;\"\t")
}

// readSpaced reads a line of words. A no-break space between digits may part two
// fields, or the thousands of one, so both are tried.
func (s *Shape) readSpaced(line string) (Row, error) {
	if isASCII(line) { // most lines are
		var room [8]field
		return s.read(appendWords(room[:0], line))
	}
	apart, apartErr := s.read(s.words(line))
	joinedLine, number := joinThousands(line)
	if number == "" {
		return apart, apartErr
	}
	joined, joinedErr := s.read(s.words(joinedLine))
	switch {
	case joinedErr != nil:
		return apart, apartErr
	case apartErr != nil:
		return joined, nil
	case apart.Numbers == joined.Numbers: // it was in the name or the text
		return apart, nil
	}
	return Row{}, fmt.Errorf("%s is ambiguous: with a no-break space in it, it could be one number or two; remove that space, or type a plain one", Quote(number))
}

// joinThousands removes the grouping spaces from inside a line's numbers, and
// returns the first such number as it was. Grouping spaces anywhere else are
// plain gaps, and stay.
func joinThousands(line string) (joined, first string) {
	if !strings.ContainsAny(line, groupingSpaces) {
		return line, ""
	}
	isGroupingSpace := func(r rune) bool { return r >= utf8.RuneSelf && strings.ContainsRune(groupingSpaces, r) }
	words := strings.FieldsFunc(line, func(r rune) bool { return isSpace(r) && !isGroupingSpace(r) })
	for i, word := range words {
		if !strings.ContainsFunc(word, isGroupingSpace) || !isNumber(word) {
			continue
		}
		if first == "" {
			first = word
		}
		words[i] = strings.Join(strings.FieldsFunc(word, isGroupingSpace), "")
	}
	return strings.Join(words, " "), first
}
