package syntax

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
)

// separator is the character between the fields of a line.
type separator byte

const (
	undecided  separator = 0
	spaces     separator = ' '  // any white space
	tabs       separator = '\t' // applies to single lines in a file of spaces
	commas     separator = ','
	semicolons separator = ';'
)

func (s separator) String() string { return string(rune(s)) }

var separatorNames = map[separator]string{spaces: "spaces or tabs", commas: "commas", semicolons: "semicolons"}

// ctrlZ is what DOS programs, and Windows' copy command, put at the end of a file.
const ctrlZ = '\x1a'

// isSpace includes the invisible spaces that come with pasted text.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// isMark reports whether r is an invisible direction mark or the word joiner. These are
// often copied along with a number from a calculator or a web page.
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

// isPadding reports whether r is something a spreadsheet puts around a row of one cell.
func isPadding(r rune) bool { return isInvisible(r) || r == ',' || r == ';' || r == '"' || r == ctrlZ }

// bare returns a line without its padding.
func bare(line string) string { return strings.TrimFunc(line, isPadding) }

// withoutIndent drops the spaces and the empty cells at the start of a line.
func withoutIndent(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool { return isInvisible(r) || r == ',' || r == ';' })
}

// field is a word or a cell. It keeps the gap before it, so that a name or text that
// spans several fields can be joined again.
type field struct {
	gap, value string

	// These are set only for a cell.
	column    int32 // counting from 1
	separator separator
	quoted    bool
}

func (f field) isEmpty() bool { return Trim(f.value) == "" }

func (f field) isNumber() bool   { return f.number().isNumber() }
func (f field) followsTab() bool { return strings.Contains(f.gap, "\t") }

// looksNumeric is also true of malformed numbers, such as 1.2.3.
func (f field) looksNumeric() bool {
	return HasDigit(f.value) && (!strings.ContainsFunc(f.value, unicode.IsLetter) || f.isNumber())
}

// cite formats a cell's text and its spreadsheet column for a message.
func (f field) cite() string {
	letters := ""
	for column := f.column; column > 0; column = (column - 1) / 26 {
		letters = string('A'+(column-1)%26) + letters
	}
	return Quote(f.value) + " in column " + letters
}

type fields []field

// join keeps separators and plain spaces as typed. Any other gap becomes one space.
func (f fields) join() string {
	if len(f) == 1 {
		return f[0].value
	}
	var text strings.Builder
	for i, field := range f {
		switch {
		case i == 0:
		case field.gap == " ", strings.Trim(field.gap, " ,;") == "":
			text.WriteString(field.gap)
		default:
			text.WriteByte(' ')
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

// joinThousands joins the words that could be one number with grouping spaces between
// its thousands, and returns the first such number.
func (f fields) joinThousands() (joined fields, first string) {
	continues := func(word field) bool { return len(word.gap) > 1 && strings.Contains(groupingSpaces, word.gap) }
	if !slices.ContainsFunc(f, continues) {
		return f, ""
	}
	for len(f) > 0 {
		end := 1
		for end < len(f) && continues(f[end]) {
			end++
		}
		if number := (field{gap: f[0].gap, value: f[:end].join()}); end > 1 && number.isNumber() {
			joined = append(joined, number)
			first = cmp.Or(first, number.value)
		} else {
			joined = append(joined, f[:end]...)
		}
		f = f[end:]
	}
	return joined, first
}

// appendWords splits a line at white space.
func appendWords(words fields, line string) fields {
	for {
		rest := strings.TrimLeftFunc(line, isSpace)
		if rest == "" {
			return words
		}
		gap := line[:len(line)-len(rest)]
		end := strings.IndexFunc(rest, isSpace)
		if end < 0 {
			end = len(rest)
		}
		words = append(words, field{gap: gap, value: rest[:end]})
		line = rest[end:]
	}
}

// splitCells splits one row of CSV or tab-separated cells. Unlike encoding/csv, it keeps
// the gaps, and never lets an unclosed quote swallow the following lines.
func splitCells(line string, sep separator) (fields, error) {
	isGap := func(r rune) bool { return r != rune(sep) && isSpace(r) }
	cells := make(fields, 0, 8)
	for {
		rest := strings.TrimLeftFunc(line, isGap)
		cell := field{gap: sep.String(), column: int32(len(cells)) + 1, separator: sep}
		if sep != tabs && len(rest) < len(line) {
			cell.gap += " "
		}
		if strings.HasPrefix(rest, `"`) {
			var err error
			cell.value, rest, err = unquote(rest, sep)
			if err != nil {
				return nil, err
			}
			cell.quoted = true
		}
		unquoted, after, more := strings.Cut(rest, sep.String())
		cell.value += unquoted
		cell.quoted = cell.quoted && Trim(unquoted) == ""
		if strings.ContainsFunc(cell.value, isSpace) {
			cell.value = appendWords(nil, cell.value).join()
		}
		cells = append(cells, cell)
		if !more {
			return cells, nil
		}
		line = after
	}
}

// unquote reads the quoted text at the start of a cell. If more text follows it, the
// quotes were typed as part of that text, and are kept.
func unquote(cell string, sep separator) (value, rest string, err error) {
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
