// Package layout finds the report in what a program printed. It looks past
// prompts, debug lines and slips of punctuation, so that they hide no other
// mistake, and says where it met each.
//
// Every line is read as a player's row, a charm's row or a stray (row.go). The
// report is then the last run of rows that names no player twice:
//
//	Enter the moves:       a prompt
//	Ida (1,0) 99           a debug line, since Ida comes again
//	Ida (2, 0) 106.        the report's `Ida (2,0) 106`, badly laid out
//	+ K (2,0) 8 Kite       the report
//	Done                   a debug line
package layout

import (
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// Flaw is a way in which an output can be wrong in form.
type Flaw int

// The flaws.
const (
	Prompt Flaw = iota
	DebugLine
	BlankLine
	BadRow

	// Flaws is how many there are.
	Flaws
)

// Place is an offset in the output, and how many rows of the report come before it.
type Place struct{ Offset, Row int }

// Report is what an output says.
type Report struct {
	// Text is laid out as a right program would.
	Text string
	// Offsets has the place in the output of each line of Text.
	Offsets []int
	// Flaws has the first place of each flaw that the output has.
	Flaws map[Flaw]Place
}

// Read finds the report on a world in an output. A right one has wantRows lines.
func Read(output string, world plain.World, wantRows int) Report {
	lines := newReader(world).read(lastLines(output, 4*world.Lines()+1000))
	demoteLookalikes(lines)
	start := startOfReport(lines, len(world.Starts))

	// A row may be too garbled to be read as one. To look past it would make up a
	// missing charm or player. So where rows are lacking, such a line stays in.
	rows := 0
	garbled := start == len(lines)
	for i, l := range lines {
		if i >= start && l.kind != stray {
			rows++
		} else if l.hasPlus() || i >= start && l.hasValues {
			garbled = true
		}
	}
	if rows < wantRows && garbled {
		firstRow := slices.IndexFunc(lines, func(l line) bool { return l.kind == playerRow || l.hasPlus() })
		return collect(lines, max(firstRow, 0), true)
	}
	return collect(lines, start, false)
}

// lastLines gives at most n lines, which bounds the work on a flood of them.
func lastLines(output string, n int) (lines []line) {
	for offset, text := range compare.Lines(strings.TrimRight(output, " \t\r\n")) {
		if len(lines) == 2*n {
			lines = append(lines[:0], lines[n:]...)
		}
		lines = append(lines, line{offset: offset, text: text})
	}
	return lines[max(0, len(lines)-n):]
}

// demoteLookalikes makes strays of lines like "Ida moves to 1 0 with 99", where
// the output has a proper row for the same thing.
func demoteLookalikes(lines []line) {
	hasProperRow := map[string]bool{}
	for _, l := range lines {
		if l.kind == playerRow && strings.HasSuffix(l.text, l.row) {
			hasProperRow[l.name] = true
		}
	}
	charmsHavePlus := slices.ContainsFunc(lines, line.hasPlus)
	for i, l := range lines {
		likePlayer := l.kind == playerRow && hasProperRow[l.name] && !strings.HasSuffix(l.text, l.row)
		likeCharm := l.kind == charmRow && charmsHavePlus && !l.hasPlus()
		if likePlayer || likeCharm {
			lines[i].kind = stray
		}
	}
}

// startOfReport is the index of the report's first row, or the length if it has none.
func startOfReport(lines []line, players int) int {
	start := len(lines)
	listed := map[string]bool{}
	for i, l := range slices.Backward(lines) {
		if l.kind != playerRow {
			continue
		}
		if listed[l.name] || len(listed) == players {
			break
		}
		listed[l.name] = true
		start = i
	}
	return start
}

func collect(lines []line, start int, keepStrays bool) Report {
	report := Report{Flaws: map[Flaw]Place{}}
	note := func(flaw Flaw, offset int) {
		if _, noted := report.Flaws[flaw]; !noted {
			report.Flaws[flaw] = Place{offset, len(report.Offsets)}
		}
	}
	var text strings.Builder
	for i, l := range lines {
		isRow := i >= start && l.kind != stray
		switch {
		case l.text == "":
			note(BlankLine, l.offset)
		case isRow:
			if l.prompt > 0 {
				note(Prompt, l.offset)
			}
			if l.joined || l.text != l.row {
				note(BadRow, l.offset+l.prompt)
			}
			text.WriteString(l.row + "\n")
			report.Offsets = append(report.Offsets, l.offset+l.prompt)
		case i >= start && keepStrays:
			text.WriteString(l.text + "\n")
			report.Offsets = append(report.Offsets, l.offset)
		case isPrompt(l.text):
			note(Prompt, l.offset)
		default:
			note(DebugLine, l.offset)
		}
	}
	report.Text = text.String()
	return report
}

// isPrompt knows a prompt by its words, or by the colons of several in a row. A
// text that ends in a number has the answer in it, and so asks for none.
func isPrompt(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || isDigit(rune(text[len(text)-1])) {
		return false
	}
	asks := func(words string) bool { return strings.Contains(text, words) }
	severalInARow := strings.HasSuffix(text, ":") && strings.Count(text, ":") > 1
	return severalInARow || slices.ContainsFunc([]string{"enter ", "enter:", "input ", "how many", "number of", "please", "?", "> >"}, asks)
}
