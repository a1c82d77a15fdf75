package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

var (
	cellAndNumber = regexp.MustCompile(`\( *-?\d+ *, *-?\d+ *\) *-?\d+`)
	wordOrNumber  = regexp.MustCompile(`[-−]?\d+(\.\d+)?|\pL[\pL\d_]*`)
)

type kind int

const (
	otherText kind = iota
	playerRow
	charmRow
)

// line is one line of an output, or one of several rows that share a line.
type line struct {
	offset int
	prefix string // a prompt or other text in front of a player row
	text   string // the rest of the line; normalized by parseLine
	joined bool   // the next row follows without a line ending

	kind      kind
	name      string // of the player
	row       string // the row in the correct layout
	hasValues bool   // a number, or a player's name
}

func (l line) hasPlus() bool { return strings.HasPrefix(l.text, "+") }

// parser holds the names and charm texts of one world, indexed both exactly and by
// fuzzyKey.
type parser struct {
	names, texts map[string]string
	longestName  int
}

func newParser(world plain.World) *parser {
	r := &parser{names: map[string]string{}, texts: map[string]string{}}
	for _, start := range world.Starts {
		r.names[fuzzyKey(start.Name)] = start.Name
		r.names[start.Name] = start.Name
		r.longestName = max(r.longestName, len(start.Name))
	}
	for _, charm := range world.Charms {
		text := compare.NormalizeLine(charm.Text)
		r.texts[fuzzyKey(text)] = text
		r.texts[text] = text
	}
	return r
}

// fuzzyKey returns the lower-case letters and digits of a text. The leading space keeps it
// from colliding with an exact name or text.
func fuzzyKey(text string) string {
	return " " + strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || isDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func lookUp(known map[string]string, text string) (spelling string, found bool) {
	if spelling, found = known[text]; !found {
		spelling, found = known[fuzzyKey(text)]
	}
	return spelling, found
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (r *parser) parseLines(raw []line) (lines []line) {
	for _, whole := range raw {
		for _, l := range r.split(whole) {
			lines = append(lines, r.parseLine(l))
		}
	}
	return lines
}

// split cuts a line that holds several rows, before the label of each.
func (r *parser) split(l line) (parts []line) {
	if strings.Count(l.text, "(") < 2 {
		return []line{l}
	}
	maxRows := len(r.names) + 26*len(r.texts)
	cells := cellAndNumber.FindAllStringIndex(l.text, maxRows)
	start := 0
	for i := 1; i < len(cells); i++ {
		from := cells[i-1][1]
		if label := r.startOfLabel(l.text[from:cells[i][0]]); label >= 0 {
			parts = append(parts, line{offset: l.offset + start, text: l.text[start : from+label], joined: true})
			start = from + label
		}
	}
	return append(parts, line{offset: l.offset + start, text: l.text[start:]})
}

// startOfLabel returns the offset of the "+ K" or player name at the end of text, or -1.
func (r *parser) startOfLabel(text string) int {
	text = strings.TrimRight(text, " \t")
	if plus := strings.LastIndex(text, "+"); plus >= 0 && len(strings.TrimSpace(text[plus+1:])) == 1 {
		return plus
	}
	for start := max(0, len(text)-r.longestName); start < len(text); start++ {
		if r.names[text[start:]] == text[start:] {
			return start
		}
	}
	return -1
}

func (r *parser) parseLine(l line) line {
	raw := l.text
	l.text = compare.NormalizeLine(raw)
	tokens := r.tokens(raw)
	l.hasValues = slices.ContainsFunc(tokens, func(t token) bool { return t.isNumber || t.name != "" })

	// A player's row is a name, and then three numbers and no more.
	var numbers []int64
	for _, t := range slices.Backward(tokens) {
		if t.isNumber {
			numbers = append(numbers, t.number)
		}
		if len(numbers) > 3 || l.hasPlus() {
			break
		}
		if t.name == "" || len(numbers) < 3 {
			continue
		}
		l.kind, l.name = playerRow, t.name
		l.row = fmt.Sprintf("%s (%d,%d) %d", t.name, numbers[2], numbers[1], numbers[0])
		prefix, rest := raw[:t.start], compare.NormalizeLine(raw[t.start:])
		if isPrompt(prefix) || rest == l.row && strings.ContainsFunc(prefix, unicode.IsLetter) {
			l.prefix, l.text = prefix, rest
		}
		return l
	}
	// Text printed without a line ending can run into the name, as in "StartingIda (1,0) 99".
	if cell := strings.LastIndex(raw, " ("); cell > 0 && !l.hasPlus() {
		if name := r.startOfLabel(raw[:cell]); name > 0 && raw[name] != '+' {
			if row := r.parseLine(line{offset: l.offset, text: raw[name:], joined: l.joined}); row.kind == playerRow && row.text == row.row {
				row.prefix = raw[:name]
				return row
			}
		}
	}
	if row, found := r.parseCharm(raw, tokens); found {
		l.kind, l.row = charmRow, row
	}
	return l
}

// parseCharm looks for a capital letter, three numbers, and the text.
func (r *parser) parseCharm(raw string, tokens []token) (row string, found bool) {
	letter := ""
	var numbers []int64
	for _, t := range tokens {
		word := raw[t.start:t.end]
		if letter == "" && len(word) == 1 && "A" <= word && word <= "Z" {
			letter = word
		}
		if t.isNumber && letter == "" {
			return "", false
		}
		if t.isNumber {
			numbers = append(numbers, t.number)
		}
		if len(numbers) == 3 {
			text := compare.NormalizeLine(raw[t.end:])
			if spelling, known := lookUp(r.texts, text); known {
				text = spelling
			}
			return strings.TrimSpace(fmt.Sprintf("+ %s (%d,%d) %d %s", letter, numbers[0], numbers[1], numbers[2], text)), true
		}
	}
	return "", false
}

// token is a word or a whole number, which may be written as 3.0.
type token struct {
	start, end int
	name       string // if the word is a player's
	isNumber   bool
	number     int64
}

func (r *parser) tokens(text string) (tokens []token) {
	// Rows are short, but prompts for a thousand moves may stand in front of one.
	const longest = 4096
	from := max(0, len(text)-longest)
	if strings.HasPrefix(text, "+") {
		from, text = 0, text[:min(len(text), longest)]
	}
	// A name from a given file can be any field at all, such as `7` or `a,b`.
	first, _, _ := strings.Cut(text, " ")
	if from == 0 && first != "" && r.names[first] == first {
		tokens = append(tokens, token{end: len(first), name: first})
		from = len(first)
	}
	for _, at := range wordOrNumber.FindAllStringIndex(text[from:], -1) {
		t := token{start: from + at[0], end: from + at[1]}
		word := text[t.start:t.end]
		whole, fraction, _ := strings.Cut(strings.Replace(word, "−", "-", 1), ".")
		if number, err := strconv.ParseInt(whole, 10, 64); err == nil && strings.Trim(fraction, "0") == "" {
			t.isNumber, t.number = true, number
		} else {
			t.name, _ = lookUp(r.names, word)
		}
		tokens = append(tokens, t)
	}
	return tokens
}
