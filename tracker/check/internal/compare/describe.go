package compare

import (
	"regexp"
	"slices"
	"strings"
)

// rowPattern matches a normalized report line: a name or "+" and a letter, a cell, a
// number, and an optional text.
var rowPattern = regexp.MustCompile(`^(\S+|\+ [A-Z]) (\(-?\d+,-?\d+\)) (-?\d+)( .*)?$`)

// The parts of a row.
const (
	labelPart = iota + 1
	cellPart
	numberPart
)

// Describe says how the first wrong line of an output differs from the report, and returns
// that line's index. Both texts must be normalized.
func Describe(report, output string) (difference string, line int) {
	want, got := linesOf(report), linesOf(output)
	for line < len(want) && line < len(got) && want[line] == got[line] {
		line++
	}
	switch {
	case len(got) == 0:
		return "the program printed nothing", 0
	case slices.Equal(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))):
		return "the right lines come in the wrong order", line
	case line < len(want) && line < len(got) && slices.Equal(WordsOf(want[line]+"\n"), WordsOf(got[line]+"\n")) && firstRow(got[line:]) != nil:
		return "a line has the right values in the wrong order", line
	}
	return describeRow(want[line:], got[line:]), line
}

func describeRow(want, got []string) string {
	wantRow, gotRow := firstRow(want), firstRow(got)
	switch {
	case len(got) > 0 && gotRow == nil:
		return "the program printed a line that is not laid out like a line of the report"
	case isCharm(wantRow) && !isCharm(gotRow):
		return "a player lacks a charm"
	case isCharm(gotRow) && !isCharm(wantRow):
		return "a player has an extra charm"
	case isCharm(wantRow):
		return describeCharm(wantRow, gotRow)
	case wantRow == nil || gotRow == nil || wantRow[labelPart] != gotRow[labelPart]:
		return "the wrong players are listed"
	case wantRow[cellPart] != gotRow[cellPart]:
		return "a player is in the wrong position"
	case wantRow[numberPart] != gotRow[numberPart]:
		return "a player's health is wrong" + describeCharmCount(want[1:], got[1:])
	}
	return "a player's line has extra text after their health"
}

// describeCharmCount compares the number of charms after a player's line. A missing or
// extra charm is more useful to know about than the wrong health that it causes.
func describeCharmCount(want, got []string) string {
	charms := func(lines []string) (n int) {
		for n < len(lines) && strings.HasPrefix(lines[n], "+ ") {
			n++
		}
		return n
	}
	switch {
	case charms(got) < charms(want):
		return " and they lack a charm"
	case charms(got) > charms(want):
		return " and they have an extra charm"
	}
	return ""
}

func describeCharm(want, got []string) string {
	switch {
	case want[labelPart] != got[labelPart]:
		return "a player has the wrong charms"
	case want[cellPart] != got[cellPart]:
		return "a charm is listed with the wrong position"
	case want[numberPart] != got[numberPart]:
		return "a charm is listed with the wrong effect"
	}
	return "a charm is listed with the wrong text"
}

func linesOf(text string) (lines []string) {
	for _, line := range Lines(text) {
		lines = append(lines, line)
	}
	return lines
}

func firstRow(lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return rowPattern.FindStringSubmatch(lines[0])
}

func isCharm(row []string) bool { return row != nil && strings.HasPrefix(row[labelPart], "+ ") }

// StateDiffers reports whether an output gives some player a different position, health or
// set of letters than the report does. If not, the mistake is only in the printing. Both
// texts must be normalized.
func StateDiffers(report, output string) bool {
	want := playerStates(report)
	for name, state := range playerStates(output) {
		if wantState, listed := want[name]; listed && wantState != state {
			return true
		}
	}
	return false
}

type playerState struct {
	cell, health string
	letters      [26]int
}

func playerStates(report string) map[string]playerState {
	states := map[string]playerState{}
	name := ""
	for _, line := range Lines(report) {
		row := rowPattern.FindStringSubmatch(line)
		switch {
		case row == nil:
		case isCharm(row):
			state := states[name]
			state.letters[row[labelPart][len("+ ")]-'A']++
			states[name] = state
		default:
			name = row[labelPart]
			states[name] = playerState{cell: row[cellPart], health: row[numberPart]}
		}
	}
	return states
}

// StartsWithRow reports whether a normalized text starts with a line of a report.
func StartsWithRow(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	return rowPattern.MatchString(first)
}
