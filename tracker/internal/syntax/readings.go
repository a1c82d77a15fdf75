package syntax

import (
	"fmt"
	"slices"
	"strings"
)

// reading is one way to understand a line: either as a row, or as a row with a common
// mistake in it, such as a cell too many. A mistake is never accepted, but it counts
// as a reading, so that a line that could be one is not taken for some other row.
type reading struct {
	name      string
	numbers   [3]number
	text      string
	player    int
	separator separator

	// mistake describes the mistake, and is empty for a valid row.
	mistake string
	// isPartOfName marks a mistake that the first reading takes as part of the name.
	isPartOfName bool
	// fix says how to write the line so that it has only this reading.
	fix string
}

// candidates collects the sensible readings of one line.
type candidates struct {
	*Shape
	padding   padding
	separator separator // the one being tried

	readings []reading
	err      error // why the first attempt that failed did so
}

// addAll adds the readings of a line in a file with this separator.
func (c *candidates) addAll(line string, sep separator) {
	c.separator = sep
	switch {
	case sep != spaces:
		cells, err := splitCells(line, sep)
		if err != nil {
			c.fail(err)
			return
		}
		c.addCells(cells, sep)
	case len(c.readings) > 0 && strings.ContainsAny(line, groupingSpaces):
		// It was read as cells, and the spaces are inside their numbers.
	case strings.Contains(line, "\t"):
		c.addTabbed(line)
	default:
		c.addWords(line)
	}
}

// addRow adds the reading that takes the fields as they are, if they make a row.
func (c *candidates) addRow(f fields, fix string) bool {
	r, err := c.match(f)
	if err != nil {
		c.fail(err)
		return false
	}
	r.separator, r.fix = c.separator, fix
	c.readings = append(c.readings, r)
	return true
}

func (c *candidates) addMistake(name, mistake, fix string) {
	c.readings = append(c.readings, reading{name: singleSpaced(name), mistake: mistake, fix: fix})
}

func (c *candidates) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// addCells adds the readings of a row of cells, in which empty cells count.
func (c *candidates) addCells(cells fields, sep separator) {
	padded := c.padding.matches(cells, sep)
	cells = cells[c.padding.indentOf(cells, sep):]
	for len(cells) > c.required() && cells[len(cells)-1].isEmpty() {
		cells = cells[:len(cells)-1]
	}
	// Whoever pads or quotes cells would also have quoted a comma inside one.
	typed := !padded && !slices.ContainsFunc(cells, func(cell field) bool { return cell.quoted })
	if typed && sep == commas {
		c.addNumberWithComma(cells)
	}

	fix := "put the name in quotes"
	if sep == tabs {
		fix = "use spaces instead of tabs"
	} else if c.hasText {
		fix = "put the text in quotes"
	}
	if len(cells) <= c.columns() || c.isTypedText(c.freeText(cells), sep, padded) {
		c.addRow(cells, fix)
		return
	}
	isRow := typed && c.matches(cells) && !slices.ContainsFunc(c.freeText(cells), field.isEmpty) && c.addRow(cells, fix)
	if _, err := c.match(cells[:c.columns()]); err != nil && !isRow {
		c.fail(err)
		return
	}
	c.addMistake(cells[0].value,
		fmt.Sprintf("there is a cell too many: a %s has %d cells, and this row has %d", c.Noun, c.columns(), len(cells)),
		fmt.Sprintf("remove %s, or move it to a line that starts with #", cells[c.columns():].withoutEmpty()[0].cite()))
}

// isTypedText reports whether several cells can only be one name or text that was
// typed with the separator in it, as in `Smith, Jr`.
func (s *Shape) isTypedText(pieces fields, sep separator, padded bool) bool {
	couldBeNumber := func(cell field) bool { return cell.isEmpty() || cell.looksNumeric() }
	if s.hasText && couldBeNumber(pieces[0]) || !s.hasText && slices.ContainsFunc(pieces[1:], couldBeNumber) {
		return false // it could be one more column of numbers
	}
	for i, piece := range pieces[1:] {
		previous := pieces[i]
		switch {
		case strings.HasSuffix(piece.gap, " "):
			// Only a person puts a space after the separator.
		case padded || piece.quoted || previous.quoted:
			return false
		case strings.HasSuffix(pieces[1].gap, " "):
			// The first separator has already shown that this is typed text.
		case s.hasText && sep == tabs && strings.Contains(previous.value+piece.value, " "):
			return false // spaces separate its words, so the tab starts a note
		case s.hasText && sep != tabs && !(endsWithDigit(previous.value) && startsWithDigitGroup(piece.value)):
			return false // it could start a note, unlike the comma in `worth 1,000`
		}
	}
	return true
}

// addNumberWithComma adds the mistake of a number that its comma has split into two
// cells: 1,200, or 8,5 where the commas between cells are followed by a space.
func (c *candidates) addNumberWithComma(cells fields) {
	if len(cells) <= c.required() || !c.hasText && len(cells) > c.columns()+1 {
		return
	}
	for i := 1; i < c.required(); i++ {
		first, second := cells[i], cells[i+1]
		if second.gap != "," || first.gap == "," && !startsWithDigitGroup(second.value) {
			continue
		}
		first.value += "," + second.value
		if c.matches(slices.Concat(cells[:i], fields{first}, cells[i+2:])) && (first.gap != "," || first.number().point.err == nil) {
			c.addMistake(cells[0].value, Quote(first.value)+" is one number, not two cells", "write a whole number in digits alone")
			return
		}
	}
}

// addTabbed adds the readings of a line with a tab in it. In a spreadsheet's row two
// tabs enclose an empty cell, but a person may type several to align the columns, and
// may put spaces between the other fields.
func (c *candidates) addTabbed(line string) {
	cells, err := splitCells(line, tabs)
	filled := cells.withoutEmpty()
	switch {
	case err != nil && c.padding.separator == tabs && c.padding.width >= c.required():
		c.fail(err)
		return
	case err != nil, len(filled) == 1: // a typed quote that is not closed, or tabs only at the ends
		c.addWords(line)
		return
	case c.padding.matches(cells, tabs):
		c.addCells(cells, tabs)
		return
	}

	c.addEmptyCell(cells[cells.indent():])
	before := len(c.readings)
	if len(filled) >= c.required() {
		c.padding = padding{} // it does not apply once the empty cells are gone
		c.addCells(filled, tabs)
	}
	if len(c.readings) > before {
		return
	}
	if quotedBySpreadsheet(line) {
		line = filled.join()
	}
	c.addWords(line)
}

// addEmptyCell adds the mistake of an empty cell where a number belongs, if the other
// cells suit their columns.
func (c *candidates) addEmptyCell(cells fields) {
	if len(cells) < c.required() {
		return
	}
	numbers, rest := cells[1:c.required()], cells[c.required():].withoutEmpty()
	empty := slices.IndexFunc(numbers, field.isEmpty)
	if empty < 0 || slices.ContainsFunc(numbers.withoutEmpty(), func(cell field) bool { return !cell.isNumber() }) {
		return
	}
	suitsCharm := len(cells[0].value) == 1 && (len(rest) == 0 ||
		!cells[c.required()].isEmpty() && (len(rest) == 1 || !rest[0].isNumber()))
	suitsName := len(rest) == 0 && (cells[0].column == 1 || !cells[0].isNumber())
	if c.hasText && suitsCharm || !c.hasText && suitsName {
		c.addMistake(cells[0].value, emptyCellError(c.numbers[empty]).Error(), "fill it in")
	}
}

// quotedBySpreadsheet tells a spreadsheet's quotes from typed ones. A spreadsheet
// quotes either every text, or those that contain a separator or a quote.
func quotedBySpreadsheet(line string) bool {
	quotesEveryText := strings.HasPrefix(line, `"`) && strings.Contains(line, "\"\t")
	_, text, _ := strings.Cut(line, "\t\"")
	return quotesEveryText || strings.ContainsAny(strings.TrimRight(text, "\"\t "), ",;\"\t")
}

// addWords adds the readings of a line that is split at all white space.
func (c *candidates) addWords(line string) {
	words := appendWords(make(fields, 0, 12), line)
	if !isASCII(line) {
		words = c.withoutLoneMarks(words)
	}
	fix := "separate the fields with tabs"
	if strings.Contains(line, "\t") {
		fix = "use spaces instead of tabs"
	} else if len(c.readings) > 0 {
		fix = "write the numbers in digits alone, with a tab before each"
	}
	isRow := c.addRow(words, fix)
	if isRow {
		c.addStrayWords(words, line)
	}

	// A no-break space between digits may separate two fields, or the thousands of one.
	joined, number := words.joinThousands()
	if number == "" {
		return
	}
	apart, _ := c.match(words)
	if together, err := c.match(joined); err == nil && (!isRow || together.numbers != apart.numbers) {
		c.addRow(joined, "remove the space from "+Quote(number))
	}
}

// withoutLoneMarks drops the direction marks that stand alone, except in a charm's text.
func (s *Shape) withoutLoneMarks(words fields) (kept fields) {
	for _, word := range words {
		if !word.isEmpty() || s.hasText && len(kept) >= s.required() {
			kept = append(kept, word)
		}
	}
	return kept
}

// addStrayWords adds the mistakes that hide inside a name or text, which can hold any words.
func (c *candidates) addStrayWords(words fields, line string) {
	free := c.freeText(words)
	if len(free) < 2 {
		return
	}
	if c.hasText {
		if free[1].followsTab() && free[0].looksNumeric() {
			c.addMistake("", "there is a number too many", "remove it")
		}
		return
	}
	if i := slices.IndexFunc(free[1:], func(word field) bool { return word.followsTab() && word.looksNumeric() }); i >= 0 {
		c.addMistake(free[:1+i].join(), "there is a number too many", "remove it")
		return
	}
	last := len(free) - 1
	if name, start := cutComment(line); name != "" {
		c.addMistake(name, "the words from "+Quote(start)+" on are a comment", "give the comment a line of its own that starts with #")
		c.readings[len(c.readings)-1].isPartOfName = true
	} else if sign, digits := cutSign(toASCIINumber(free[last].value)); sign == "-" && digits == "" {
		c.addMistake(free[:last].join(), Quote(free[last].value)+" is a minus sign", "remove the space after it")
		c.readings[len(c.readings)-1].isPartOfName = true
	}
}

// cutComment looks for a name and two numbers that are followed by something else. It
// returns the name and the first word of the rest, or empty strings.
func cutComment(line string) (name, start string) {
	words := strings.FieldsFunc(strings.Replace(line, "#", " #", 1), func(r rune) bool { return isSpace(r) || r == ',' || r == ';' })
	isNumber := func(i int) bool { return field{value: words[i]}.isNumber() }
	for i := 3; i < len(words); i++ {
		if !isNumber(i) && isNumber(i-1) && isNumber(i-2) {
			return strings.Join(words[:i-2], " "), words[i]
		}
	}
	return "", ""
}
