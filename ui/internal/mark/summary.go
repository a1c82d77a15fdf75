package mark

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

// Style says what the terminal can show. The summary uses the terminal's own basic
// colours, which suit a dark background and a light one.
type Style struct{ Colour, ASCII bool }

// The parameters of the escape codes for each role.
const (
	heading  = "1"
	muted    = "2"
	bad      = "31"
	good     = "32"
	fair     = "33" // only for bars: yellow text is unreadable on white
	doubtful = "35"
	accent   = "36"
)

const lineWidth = 79

func (s Style) paint(role, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + role + "m" + text + "\x1b[m"
}

func (s Style) repeat(glyph, ascii string, times int) string {
	if s.ASCII {
		glyph = ascii
	}
	return strings.Repeat(glyph, times)
}

// ProgressBar shows on one line of a terminal how far the marking is.
type ProgressBar struct {
	To    io.Writer
	Style Style
	Total int

	line string // what is on the screen
}

// Show redraws the bar, if it has changed.
func (p *ProgressBar) Show(done int, fraction float64) {
	const width = 30
	s, filled := p.Style, int(width*fraction)
	bar := s.paint(accent, s.repeat("━", "#", filled)) + s.paint(muted, s.repeat("─", "-", width-filled))
	count := s.paint(muted, fmt.Sprintf("%d of %d done", done, p.Total))
	if line := fmt.Sprintf("%s %s %3d%%  %s", s.paint(heading, "Marking"), bar, int(100*fraction), count); line != p.line {
		p.line = line
		fmt.Fprint(p.To, "\r", line)
	}
}

// Erase removes the bar, and the "^C" that the terminal may have echoed after it.
func (p *ProgressBar) Erase() {
	if p.line != "" {
		fmt.Fprintf(p.To, "\r%*s\r", ansi.StringWidth(p.line+"^C"), "")
	}
}

// Summary returns the histogram of a marked class, its commonest causes, and the submissions
// that the teacher should look at. The results are in the folder out.
func (s Style) Summary(students []Student, out string) string {
	var scores []float64
	for _, student := range students {
		if student.Result.HasScore() {
			scores = append(scores, student.Result.Score)
		}
	}
	slices.Sort(scores)

	var b strings.Builder
	b.WriteString(s.paint(heading, fmt.Sprintf("Marked %d of %d submissions", len(scores), len(students))))
	if len(scores) > 0 {
		fmt.Fprintf(&b, "  %s\n\n", s.paint(muted, averages(scores)))
		s.writeHistogram(&b, scores)
	} else {
		b.WriteString("\n")
	}
	s.writeCauses(&b, students)
	s.writeDoubtful(&b, students)
	fmt.Fprintf(&b, "\nThe marks are in %s, and each student's feedback is beside it.\n", s.paint(accent, printable.Text(filepath.Join(out, marksFile))))
	return b.String()
}

func averages(sorted []float64) string {
	sum := 0.0
	for _, score := range sorted {
		sum += score
	}
	median := (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
	return fmt.Sprintf("median %.1f, mean %.1f", median, sum/float64(len(sorted)))
}

func (s Style) writeHistogram(b *strings.Builder, scores []float64) {
	const longestBar, widestStep = 48, 4
	var counts [11]int // for each ten points, and for 100
	for _, score := range scores {
		counts[int(score)/10]++
	}
	step := min(widestStep, longestBar/float64(slices.Max(counts[:])))
	for tens, count := range slices.Backward(counts[:]) {
		label, role := fmt.Sprintf("%d-%d", 10*tens, 10*tens+9), bad
		switch {
		case tens == 10:
			label, role = "100", good
		case tens >= 8:
			role = accent
		case tens >= 5:
			role = fair
		}
		label = fmt.Sprintf("%7s", label)
		axis := s.paint(muted, s.repeat("│", "|", 1))
		if count == 0 {
			fmt.Fprintf(b, "%s %s\n", s.paint(muted, label), axis)
			continue
		}
		bar := s.repeat("▇", "#", max(1, int(step*float64(count))))
		fmt.Fprintf(b, "%s %s%s %d\n", label, axis, s.paint(role, bar), count)
	}
}

// cause is something that students do, worded for one student and for several.
type cause struct{ one, several string }

func causeOf(failure check.Failure) cause {
	switch {
	case failure.Rule.Topic != "":
		return cause{"misses " + failure.Rule.Topic, "miss " + failure.Rule.Topic}
	case failure.Got.Exit == check.Crashed:
		return cause{"has a program that crashes", "have a program that crashes"}
	case failure.Got.Exit != check.Finished:
		return cause{"has a program that does not finish", "have a program that does not finish"}
	case failure.Unexplained:
		return cause{"has a mistake that the check cannot name", "have a mistake that the check cannot name"}
	}
	return cause{"prints no report", "print no report"}
}

func (s Style) writeCauses(b *strings.Builder, students []Student) {
	const shown = 6
	counts := map[cause]int{}
	for _, student := range students {
		seen := map[cause]bool{}
		for _, failure := range student.Result.Failures {
			if c := causeOf(failure); !seen[c] && student.Result.HasScore() {
				seen[c] = true
				counts[c]++
			}
		}
	}
	if len(counts) == 0 {
		return
	}
	causes := slices.SortedFunc(maps.Keys(counts), func(a, b cause) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a.one, b.one))
	})
	fmt.Fprintf(b, "\n%s\n", s.paint(heading, "Commonest causes"))
	for _, c := range causes[:min(shown, len(causes))] {
		text := "students " + c.several
		if counts[c] == 1 {
			text = "student " + c.one
		}
		fmt.Fprintf(b, "%s %s\n", s.paint(heading, fmt.Sprintf("%4d", counts[c])), text)
	}
}

// writeDoubtful lists the submissions whose score needs a second look.
func (s Style) writeDoubtful(b *strings.Builder, students []Student) {
	const shown, widestName, stateWidth = 10, 20, len(check.DoesNotBuild)
	students = slices.DeleteFunc(slices.Clone(students), func(s Student) bool { return doubt(s.Result) == "" })
	if len(students) == 0 {
		return
	}
	listed := students[:min(shown, len(students))]
	nameWidth := 0
	for _, student := range listed {
		nameWidth = min(widestName, max(nameWidth, ansi.StringWidth(printable.Text(student.Name))))
	}
	fit := func(text string, width int) string {
		return ansi.Truncate(printable.Text(text), width, s.repeat("…", "...", 1))
	}

	fmt.Fprintf(b, "\n%s\n", s.paint(heading, "Look at these yourself"))
	for _, student := range listed {
		name, role := fit(student.Name, nameWidth), bad
		label := string(student.Result.State)
		switch student.Result.State {
		case check.Checked:
			label, role = fmt.Sprint("score ", student.Result.Score), doubtful
		case check.Unfinished:
			role = doubtful
		}
		padding := strings.Repeat(" ", max(0, nameWidth-ansi.StringWidth(name)))
		state := s.paint(role, fmt.Sprintf("%-*s", stateWidth, label))
		fmt.Fprintf(b, "  %s%s  %s  %s\n", name, padding, state, fit(doubt(student.Result), lineWidth-nameWidth-stateWidth-6))
	}
	if more := len(students) - len(listed); more > 0 {
		fmt.Fprintf(b, "  %s\n", s.paint(muted, fmt.Sprintf("and %d more", more)))
	}
}

// doubt returns why a teacher should look at a result, or "". Without a known mistake to
// explain a low score, one small bug may have failed many rules.
func doubt(result check.Result) string {
	const lowScore = 50
	isUnknown := func(f check.Failure) bool { return f.Rule.Name == "" }
	if result.State == check.Checked && (result.Score >= lowScore || !slices.ContainsFunc(result.Failures, isUnknown)) {
		return ""
	}
	return strings.TrimPrefix(result.Cause(), "the program ")
}
