package syntax

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// countOf returns the number on a line that holds only one.
func countOf(line string) number {
	count := field{value: bare(line), quoted: strings.Contains(line, `"`)}
	if strings.Contains(line, ";") {
		count.separator = semicolons
	}
	return count.number()
}

// IsCount reports whether a line holds one number and nothing else. The number may be
// too large, ambiguous or rounded, but not a fraction, which could be a title.
func IsCount(line string) bool {
	n := countOf(line)
	isWhole := func(v value) bool { return v.err != errFraction && v.err != strconv.ErrSyntax }
	return !strings.Contains(n.text, " ") && (isWhole(n.point) || isWhole(n.comma))
}

// CutLabel splits a line such as `Charms,2` or `Moves: 4` into its label and its count.
func CutLabel(line string) (label, count string, ok bool) {
	firstDigit := strings.IndexFunc(line, unicode.IsDigit)
	if firstDigit < 0 {
		return "", "", false
	}
	label = strings.TrimRightFunc(line[:firstDigit], func(r rune) bool { return isPadding(r) || strings.ContainsRune(":：=", r) })
	gap, count := line[len(label):firstDigit], line[firstDigit:]
	isTwoCells := strings.HasSuffix(Trim(gap), ",") && strings.Contains(bare(count), ",") // as in Ida,3,0
	return label, count, gap != "" && strings.ContainsFunc(label, unicode.IsLetter) && IsCount(count) && !isTwoCells
}

// ParseCount begins a part: it parses the count, which may have a label, and prepares
// for rows of the given shape. A count beyond 64 bits is returned as math.MaxInt64.
func (p *Parser) ParseCount(shape *Shape, line string) (count int64, asWritten string, err error) {
	p.shape, p.padding = shape, paddingOf(line)
	if _, number, labelled := CutLabel(line); labelled && !IsCount(line) {
		line = number
	}
	name, n := "the number of "+shape.Noun+"s", countOf(line)
	count, err = p.decimals.resolve(name, n)
	if p.lookAheadFor(err) {
		count, err = p.decimals.resolve(name, n)
	}
	switch {
	case count < 0:
		return 0, "", fmt.Errorf("%s cannot be negative", name)
	case count == math.MaxInt64:
		return count, n.text, nil
	}
	return count, n.text, err
}

// padding describes the empty cells around a count. A spreadsheet pads every row to the
// width of the widest, and a person who types a file does not.
type padding struct {
	separator separator
	indent    int // the number of empty cells before the count
	width     int // the number of cells, or 0 if none follows the count
}

func paddingOf(countLine string) padding {
	for _, sep := range []separator{tabs, semicolons, commas} {
		cells, err := splitCells(countLine, sep)
		switch {
		case err != nil:
		case cells[len(cells)-1].isEmpty():
			return padding{sep, cells.indent(), len(cells)}
		case cells.indent() > 0:
			return padding{sep, cells.indent(), 0}
		}
	}
	return padding{}
}

// matches reports whether a row is padded like the count, which shows that a
// spreadsheet wrote it.
func (p padding) matches(cells fields, sep separator) bool {
	return p.separator == sep && p.width == len(cells)
}

// indentOf returns the number of empty columns to the left of the table. If a number
// follows them, only the count's indent is skipped: the row's first cell may be empty.
func (p padding) indentOf(cells fields, sep separator) int {
	indent := cells.indent()
	switch {
	case indent < len(cells) && !cells[indent].looksNumeric():
		return indent
	case p.separator == sep:
		return min(indent, p.indent)
	}
	return 0
}
