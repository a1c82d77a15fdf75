package tracker

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// separator is what parts the fields of a line.
type separator byte

const (
	undecided separator = 0
	spaces    separator = ' '
)

// isSpace includes the invisible spaces that come with pasted text.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

// bare strips what a spreadsheet puts around a row of one cell.
func bare(line string) string {
	line = strings.TrimRightFunc(line, func(r rune) bool { return isSpace(r) || strings.ContainsRune(`,;"`, r) })
	return trim(strings.TrimPrefix(trim(line), `"`))
}

// skippable reports whether a line is blank, a row of empty cells or a comment.
func skippable(line string) bool {
	content := bare(line)
	// A spreadsheet quotes a comment that holds a comma. A quoted name has more cells after it.
	quotedComment := strings.HasPrefix(content, "#") && !strings.Contains(strings.ReplaceAll(content, `""`, ""), `"`)
	return content == "" || content == "\x1a" || strings.HasPrefix(trim(line), "#") || quotedComment
}

// field is a value with the gap before it, so that a name or a text that spans
// several fields can be put together again.
type field struct{ gap, value string }

type fields []field

func (f fields) join() string {
	var text strings.Builder
	for i, field := range f {
		if i > 0 {
			text.WriteString(field.gap)
		}
		text.WriteString(field.value)
	}
	return text.String()
}

func (s separator) split(line string) (fields, error) {
	if s != spaces {
		return splitCells(line, string(rune(s)))
	}
	if quotedBySpreadsheet(line) {
		if cells, err := splitCells(line, "\t"); err == nil {
			line = cells.join()
		}
	}
	return splitAtSpaces(line), nil
}

// quotedBySpreadsheet tells a row saved with tabs from typed quotation marks: a
// spreadsheet quotes either every text, or one that holds a separator or a quote.
func quotedBySpreadsheet(line string) bool {
	_, text, _ := strings.Cut(line, "\t\"")
	return strings.HasPrefix(line, `"`) && strings.Contains(line, "\"\t") || strings.ContainsAny(strings.TrimRight(text, "\"\t "), ",;\"\t")
}

// splitAtSpaces keeps a gap of plain spaces as typed. Any other gap is one space.
func splitAtSpaces(line string) fields {
	words := make(fields, 0, 8)
	for {
		rest := strings.TrimLeftFunc(line, isSpace)
		if rest == "" {
			return words
		}
		gap, end := line[:len(line)-len(rest)], strings.IndexFunc(rest, isSpace)
		if strings.Trim(gap, " ") != "" {
			gap = " "
		}
		if end < 0 {
			end = len(rest)
		}
		words, line = append(words, field{gap, rest[:end]}), rest[end:]
	}
}

// splitCells reads one row of CSV. Unlike encoding/csv it keeps the gaps, and
// lets no quote run on into the next line and swallow data.
func splitCells(line, sep string) (cells fields, err error) {
	for more := true; more; {
		rest := strings.TrimLeftFunc(line, isSpace)
		gap, quoted := sep, ""
		if len(rest) < len(line) {
			gap += " "
		}
		if strings.HasPrefix(rest, `"`) {
			if quoted, rest, err = unquote(rest, sep); err != nil {
				return nil, err
			}
		}
		var value string
		value, line, more = strings.Cut(rest, sep)
		cells = append(cells, field{gap, splitAtSpaces(quoted + value).join()})
	}
	for len(cells) > 0 && cells[len(cells)-1].value == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

// unquote reads the quoted text at the start of a cell. If more text follows it,
// the quotes were typed as part of that text, and stay.
func unquote(cell, sep string) (value, rest string, err error) {
	for i := 1; i < len(cell); i++ {
		if cell[i] != '"' {
			continue
		}
		switch after, _, _ := strings.Cut(cell[i+1:], sep); {
		case strings.HasPrefix(after, `"`):
			i++
		case trim(after) == "":
			return strings.ReplaceAll(cell[1:i], `""`, `"`), cell[i+1:], nil
		default:
			return cell[:i+1], cell[i+1:], nil
		}
	}
	return "", "", errors.New("a quoted cell is not closed; a cell cannot hold a line break")
}

func parseNumber(text string) (int64, error) {
	for _, minus := range []string{"−", "–"} {
		if digits, ok := strings.CutPrefix(text, minus); ok {
			return strconv.ParseInt("-"+digits, 10, 64)
		}
	}
	return strconv.ParseInt(text, 10, 64)
}

// numbers reads the fields as whole numbers, each with a name for its error.
func (f fields) numbers(names ...string) (values [3]int64, err error) {
	for i, name := range names {
		values[i], err = parseNumber(f[i].value)
		switch {
		case f[i].value == "":
			return values, fmt.Errorf("%s is missing: its cell is empty", name)
		case errors.Is(err, strconv.ErrRange):
			return values, fmt.Errorf("%s is outside the 64-bit range: %s", name, quote(f[i].value))
		case err != nil:
			return values, fmt.Errorf("%s must be a whole number, not %s", name, quote(f[i].value))
		}
	}
	return values, nil
}

func (f fields) charm() (Charm, error) {
	if len(f) < 4 {
		return Charm{}, errors.New("a charm needs a letter, x, y and an effect, as in `B 3 2 5 Blazing goblet`")
	}
	id := f[0].value
	if len(id) != 1 || !unicode.IsLetter(rune(id[0])) {
		return Charm{}, fmt.Errorf("a charm's id is one letter, A to Z, not %s", quote(id))
	}
	n, err := f[1:].numbers("x", "y", "the effect")
	return Charm{strings.ToUpper(id)[0], Point{n[0], n[1]}, n[2], f[4:].join()}, err
}

// named reads a name and then two numbers.
func (f fields) named(what, x, y string) (string, Point, error) {
	last := max(0, len(f)-2)
	name := strings.Join(strings.FieldsFunc(f[:last].join(), isSpace), " ")
	if name == "" {
		return "", Point{}, fmt.Errorf("a %s needs a name, then %s and %s", what, x, y)
	}
	n, err := f[last:].numbers(x, y)
	return name, Point{n[0], n[1]}, err
}

// cutNumber takes a short, plain number and the separator before it off the end
// of a line. It is the quick way through the lines that programs write.
func (s separator) cutNumber(line []byte) (rest []byte, n int64, ok bool) {
	i, scale := len(line)-1, int64(1)
	for ; i >= 0 && line[i]-'0' <= 9 && scale < 1e18; i, scale = i-1, scale*10 {
		n += int64(line[i]-'0') * scale
	}
	if i < 1 || scale == 1 {
		return nil, 0, false
	}
	if line[i] == '-' {
		n, i = -n, i-1
	}
	return line[:i], n, s.is(line[i])
}

func (s separator) is(b byte) bool { return b == byte(s) || s == spaces && b == '\t' }
