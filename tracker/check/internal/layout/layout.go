// Package layout extracts the report from a program's output. It skips prompts and debug
// lines and repairs punctuation, so that they do not hide other mistakes, and it records
// where each occurred.
//
// Each line is classified as a player row, a charm row or other text (row.go). The report
// is the last sequence of rows that names no player twice:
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

// Flaw is a kind of layout error.
type Flaw int

// The flaws.
const (
	Prompt Flaw = iota
	DebugLine
	ControlCode
	BlankLine
	BadRow

	// NumFlaws is the number of kinds.
	NumFlaws
)

// Place is an offset in the output, and how many rows of the report come before it.
type Place struct{ Offset, Row int }

// Report is the report found in an output.
type Report struct {
	// Text is the report in the correct layout.
	Text string
	// Offsets has the place in the output of each line of Text.
	Offsets []int
	// Flaws has the first place of each flaw that the output has.
	Flaws map[Flaw]Place
}

// Parse finds the report in the output for a world. A correct report has wantRows lines.
func Parse(output string, world plain.World, wantRows int) Report {
	clean := stripControlCodes(output)
	return clean.restore(parse(clean.text, world, wantRows))
}

func parse(output string, world plain.World, wantRows int) Report {
	lines := newParser(world).parseLines(lastLines(output, 4*world.Lines()+1000))
	demoteLookalikes(lines)
	start := startOfReport(lines, len(world.Starts))
	demoteTrailer(lines[start:], wantRows)

	// A row may be too garbled to parse. Skipping it would look like a missing charm or
	// player, so such lines are kept when the report is too short.
	rows := 0
	garbled := start == len(lines)
	for i, l := range lines {
		if i >= start && l.kind != otherText {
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

// lastLines returns the last n lines, which bounds the work on a huge output.
func lastLines(output string, n int) (lines []line) {
	for offset, text := range compare.Lines(strings.TrimRight(output, " \t\r\n")) {
		if len(lines) == 2*n {
			lines = append(lines[:0], lines[n:]...)
		}
		lines = append(lines, line{offset: offset, text: text})
	}
	return lines[max(0, len(lines)-n):]
}

// demoteLookalikes reclassifies lines like "Ida moves to 1 0 with 99" as other text, if
// the output also has a proper row for the same thing.
func demoteLookalikes(lines []line) {
	hasProperRow := map[string]bool{} // by name
	standsAlone := map[string]bool{}  // by row
	for _, l := range lines {
		if l.kind == playerRow && strings.HasSuffix(l.text, l.row) {
			hasProperRow[l.name] = true
			standsAlone[l.row] = standsAlone[l.row] || l.prefix == ""
		}
	}
	charmsHavePlus := slices.ContainsFunc(lines, line.hasPlus)
	for i, l := range lines {
		likePlayer := l.kind == playerRow && hasProperRow[l.name] && !strings.HasSuffix(l.text, l.row)
		likeCharm := l.kind == charmRow && charmsHavePlus && !l.hasPlus()
		quotesRow := l.prefix != "" && !isPrompt(l.prefix) && standsAlone[l.row] // as in "Winner: Ida (1,0) 99"
		if likePlayer || likeCharm || quotesRow {
			lines[i].kind = otherText
		}
	}
}

// demoteTrailer reclassifies the charm rows that follow a complete report and a heading,
// such as a list of the charms left on the map.
func demoteTrailer(lines []line, wantRows int) {
	rows := 0
	for i, l := range lines {
		if l.kind != otherText {
			rows++
			continue
		}
		trailer := lines[i:]
		if rows < wantRows || l.text == "" {
			continue
		}
		if !slices.ContainsFunc(trailer, func(l line) bool { return l.kind == playerRow }) {
			for j := range trailer {
				trailer[j].kind = otherText
			}
		}
		return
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

func collect(lines []line, start int, keepOtherText bool) Report {
	report := Report{Flaws: map[Flaw]Place{}}
	note := func(flaw Flaw, offset int) {
		if _, noted := report.Flaws[flaw]; !noted {
			report.Flaws[flaw] = Place{offset, len(report.Offsets)}
		}
	}
	var text strings.Builder
	for i, l := range lines {
		isRow := i >= start && l.kind != otherText
		switch {
		case l.text == "":
			note(BlankLine, l.offset)
		case isRow:
			if isPrompt(l.prefix) {
				note(Prompt, l.offset)
			} else if l.prefix != "" {
				note(DebugLine, l.offset)
			}
			if l.joined || l.text != l.row {
				note(BadRow, l.offset+len(l.prefix))
			}
			text.WriteString(l.row + "\n")
			report.Offsets = append(report.Offsets, l.offset+len(l.prefix))
		case i >= start && keepOtherText:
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

// isPrompt recognizes a prompt by its wording, or by the colons of several prompts on one
// line. Text that ends in a digit is showing a value, not asking for one.
func isPrompt(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || isDigit(rune(text[len(text)-1])) {
		return false
	}
	asks := func(words string) bool { return strings.Contains(text, words) }
	severalInARow := strings.HasSuffix(text, ":") && strings.Count(text, ":") > 1
	return severalInARow || slices.ContainsFunc([]string{"enter ", "enter:", "input ", "how many", "number of", "please", "?", "> >"}, asks)
}
