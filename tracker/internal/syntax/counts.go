package syntax

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// parseCount reads a line that holds one number.
func parseCount(line string) (int64, error) {
	text := bare(line)
	if strings.Contains(text, " ") {
		return 0, strconv.ErrSyntax // two numbers, as far as anyone can tell
	}
	quoted := strings.Contains(line, `"`)
	return parseNumber(text, quoted && !strings.Contains(line, ";"))
}

// IsCount reports whether a line is a lone number. That includes the numbers that
// are too large, ambiguous or rounded.
func IsCount(line string) bool {
	_, err := parseCount(line)
	return !errors.Is(err, strconv.ErrSyntax)
}

// CutLabel parts a line such as `Charms,2` or `Moves: 4` into its words and its count.
func CutLabel(line string) (label, count string, ok bool) {
	firstDigit := strings.IndexAny(line, decimalDigits)
	if firstDigit < 0 {
		return "", "", false
	}
	label = strings.TrimRightFunc(line[:firstDigit], func(r rune) bool { return isPadding(r) || r == ':' || r == '=' })
	gap, count := line[len(label):firstDigit], line[firstDigit:]
	isTwoCells := strings.HasSuffix(Trim(gap), ",") && strings.Contains(bare(count), ",") // as in Ida,3,0
	return label, count, gap != "" && strings.ContainsFunc(label, unicode.IsLetter) && IsCount(count) && !isTwoCells
}

// ReadCount reads the count that begins a part, with or without a label, and learns
// from it how the part's rows are laid out. A count beyond 64 bits comes out as math.MaxInt64.
func (s *Shape) ReadCount(line string) (count int64, asWritten string, err error) {
	s.sheet = sheetOf(line)
	if _, number, labelled := CutLabel(line); labelled && !IsCount(line) {
		line = number
	}
	count, err = parseCount(line)
	switch {
	case count < 0:
		return 0, "", fmt.Errorf("the number of %ss cannot be negative", s.Noun)
	case err != nil && count != math.MaxInt64:
		return 0, "", numberError("the number of "+s.Noun+"s", bare(line), err)
	}
	return count, bare(line), nil
}

// sheet is what the empty cells around a count show. A spreadsheet pads every row to
// the width of the widest, and a person who types a file does not.
type sheet struct {
	separator Separator
	indent    int // how many empty cells come first
	width     int // how many cells there are, if the last is empty
}

func sheetOf(countLine string) sheet {
	for _, sep := range []Separator{tabs, semicolons, commas} {
		cells, err := splitCells(countLine, sep)
		switch {
		case err != nil:
		case cells[len(cells)-1].isEmpty():
			return sheet{sep, cells.indent(), len(cells)}
		case cells.indent() > 0:
			return sheet{sep, cells.indent(), 0}
		}
	}
	return sheet{}
}

// isSheetOf reports whether the part's count was padded, with this separator, to a row's width.
func (s *Shape) isSheetOf(sep Separator) bool {
	return s.sheet.separator == sep && s.sheet.width > len(s.numbers)
}
