package syntax

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

// ctrlZ is what DOS programs, and Windows' copy command, put at the end of a file.
const ctrlZ = '\x1a'

// isSpace includes the invisible spaces that come with pasted text.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// isMark knows the invisible marks that set the direction of text, and the word
// joiner. They come along when a number is copied from a calculator or a web page.
func isMark(r rune) bool {
	return r >= '\u061c' && (r == '\u2060' || unicode.Is(unicode.Bidi_Control, r))
}

func isInvisible(r rune) bool { return isSpace(r) || isMark(r) }

func isLetter(b byte) bool { return 'A' <= b && b <= 'Z' || 'a' <= b && b <= 'z' }

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] > unicode.MaxASCII {
			return false
		}
	}
	return true
}

func withoutMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, text)
}

// Trim removes the spaces and invisible marks around a text.
func Trim(text string) string { return strings.TrimFunc(text, isInvisible) }

// singleSpaced turns every gap into one space.
func singleSpaced(text string) string {
	if !strings.ContainsFunc(text, isSpace) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isSpace), " ")
}

// isPadding knows what a spreadsheet puts around a row of one cell.
func isPadding(r rune) bool { return isInvisible(r) || r == ',' || r == ';' || r == '"' || r == ctrlZ }

func bare(line string) string { return strings.TrimFunc(line, isPadding) }

// withoutIndent drops the spaces and the empty cells at the start of a line.
func withoutIndent(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool { return isInvisible(r) || r == ',' || r == ';' })
}

// field is a value with the gap before it, so that a name or a text that spans
// several fields can be put together again.
type field struct {
	gap, value string
	// column counts a line's cells from 1. It is 0 for a word, which is no cell.
	column int32
	quoted bool
	// commaGroups is set for a quoted cell, where 1,200 is a spreadsheet's 1200.
	// It is not between semicolons, which are used where a comma is the point.
	commaGroups bool
}

func (f field) isEmpty() bool { return Trim(f.value) == "" }

func (f field) number() (int64, error) {
	if f.column > 0 {
		return parseNumber(withPlainSign(f.value), f.commaGroups)
	}
	return parseNumber(f.value, false)
}

func (f field) isNumber() bool { return isNumber(withPlainSign(f.value)) }

// looksNumeric includes the numbers that are not whole, such as 1.5.
func (f field) looksNumeric() bool {
	return f.isNumber() || HasDigit(f.value) && !strings.ContainsFunc(f.value, unicode.IsLetter)
}

// cite gives a cell's text, and its column as a spreadsheet names it.
func (f field) cite() string {
	letters := ""
	for column := f.column; column > 0; column = (column - 1) / 26 {
		letters = string('A'+(column-1)%26) + letters
	}
	return Quote(f.value) + " in column " + letters
}

type fields []field

func (f fields) join() string {
	if len(f) == 1 {
		return f[0].value
	}
	var text strings.Builder
	for i, field := range f {
		if i > 0 {
			text.WriteString(field.gap)
		}
		text.WriteString(field.value)
	}
	return text.String()
}

// indent counts the empty cells at the start.
func (f fields) indent() int {
	for i, cell := range f {
		if !cell.isEmpty() {
			return i
		}
	}
	return len(f)
}

func (f fields) withoutEmpty() fields { return slices.DeleteFunc(slices.Clone(f), field.isEmpty) }

func (f fields) withoutEmptyEnd() fields {
	for len(f) > 0 && f[len(f)-1].isEmpty() {
		f = f[:len(f)-1]
	}
	return f
}

// splitWords keeps a gap of plain spaces as typed. Any other gap is one space.
func splitWords(line string) fields { return appendWords(make(fields, 0, 8), line) }

// appendWords lets a caller split a line without allocating.
func appendWords(words fields, line string) fields {
	for {
		rest := strings.TrimLeftFunc(line, isSpace)
		if rest == "" {
			return words
		}
		gap := line[:len(line)-len(rest)]
		if len(gap) == 1 || strings.Trim(gap, " ") != "" {
			gap = " "
		}
		end := strings.IndexFunc(rest, isSpace)
		if end < 0 {
			end = len(rest)
		}
		words = append(words, field{gap: gap, value: rest[:end]})
		line = rest[end:]
	}
}

// splitCells reads one row of CSV, or of cells separated by tabs. Unlike encoding/csv
// it keeps the gaps, and lets no quote run on into the next line and swallow data.
func splitCells(line string, sep Separator) (fields, error) {
	isGap := func(r rune) bool { return r != rune(sep) && isSpace(r) }
	cells := make(fields, 0, 8)
	for {
		rest := strings.TrimLeftFunc(line, isGap)
		cell := field{gap: sep.String(), column: int32(len(cells)) + 1}
		if sep == tabs {
			cell.gap = " "
		} else if len(rest) < len(line) {
			cell.gap += " "
		}
		if strings.HasPrefix(rest, `"`) {
			var err error
			cell.value, rest, err = unquote(rest, sep)
			if err != nil {
				return nil, err
			}
			cell.quoted = true
			cell.commaGroups = sep != semicolons
		}
		unquoted, after, more := strings.Cut(rest, sep.String())
		cell.value += unquoted
		cell.quoted = cell.quoted && Trim(unquoted) == ""
		if strings.ContainsFunc(cell.value, isSpace) {
			cell.value = splitWords(cell.value).join()
		}
		cells = append(cells, cell)
		if !more {
			return cells, nil
		}
		line = after
	}
}

// unquote reads the quoted text at the start of a cell. If more text follows it,
// the quotes were typed as part of that text, and stay.
func unquote(cell string, sep Separator) (value, rest string, err error) {
	for i := 1; i < len(cell); i++ {
		if cell[i] != '"' {
			continue
		}
		rest = cell[i+1:]
		if strings.HasPrefix(rest, `"`) { // a doubled quote stands for one
			i++
			continue
		}
		restOfCell, _, _ := strings.Cut(rest, sep.String())
		if Trim(restOfCell) != "" {
			return cell[:i+1], rest, nil
		}
		return strings.ReplaceAll(cell[1:i], `""`, `"`), rest, nil
	}
	return "", "", errors.New("a quoted cell is not closed; a cell cannot hold a line break")
}
