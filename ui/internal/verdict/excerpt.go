package verdict

import (
	"fmt"
	"slices"
	"strings"

	"arcade/tracker/printable"

	"github.com/charmbracelet/x/ansi"
)

// How much of a text is shown. Lengths are in characters.
const (
	mostLines       = 20
	longestLine     = 160
	longestSentence = 400
	mostBeforeMark  = 60
)

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// cutLine makes a line harmless and short.
func cutLine(line string, most int) string {
	runes := []rune(printable.Text(line))
	if len(runes) <= most {
		return string(runes)
	}
	return string(runes[:most]) + "..."
}

// window shows some lines from a given one on, and tells how many it leaves out.
func window(lines []string, from int) (shown []string) {
	to := min(from+mostLines, len(lines))
	if from > 0 {
		shown = append(shown, fmt.Sprintf("... (%s above)", count(from, "line")))
	}
	for _, line := range lines[from:to] {
		shown = append(shown, cutLine(strings.TrimSuffix(line, "\r"), longestLine))
	}
	if to < len(lines) {
		shown = append(shown, fmt.Sprintf("... (%s below)", count(len(lines)-to, "line")))
	}
	return shown
}

func firstLines(text string) []string { return window(splitLines(text), 0) }

// bothEnds leaves out the middle of a long text.
func bothEnds(text string) []string {
	lines := splitLines(text)
	if len(lines) <= mostLines {
		return window(lines, 0)
	}
	const half = mostLines / 2
	gap := []string{fmt.Sprintf("... (%s)", count(len(lines)-2*half, "line"))}
	return slices.Concat(window(lines[:half], 0), gap, window(lines[len(lines)-half:], 0))
}

// traceAround shows standard error around the line that names the error. Python
// says where it arose above that line, and Java below. Tabs are only indentation.
func traceAround(stderr, errorLine string) []string {
	stderr = strings.TrimRight(stderr, "\r\n")
	above := strings.Count(stderr[:max(0, strings.LastIndex(stderr, errorLine))], "\n")
	lines := splitLines(strings.ReplaceAll(stderr, "\t", "    "))
	return window(lines, max(0, min(above-mostLines/4, len(lines)-mostLines)))
}

// linesAround shows the part of a text around an offset, with a mark under it.
func linesAround(text string, offset int) []string {
	if text == "" {
		return nil
	}
	lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
	above := splitLines(text[:lineStart])
	rest, below, _ := strings.Cut(text[offset:], "\n")

	shown := window(above, max(0, len(above)-mostLines/2))
	before := []rune(printable.Text(text[lineStart:offset]))
	if len(before) > mostBeforeMark {
		before = append([]rune("..."), before[len(before)-mostBeforeMark:]...)
	}
	if lineStart < len(text) {
		shown = append(shown, string(before)+cutLine(withoutLineEnd(rest), longestLine-len(before)))
	}
	shown = append(shown, strings.Repeat(" ", ansi.StringWidth(string(before)))+mark(text[offset:]))
	return append(shown, firstLines(below)...)
}

// withoutLineEnd drops the CR of a CR LF, unless it is the very thing to be marked.
func withoutLineEnd(rest string) string {
	if rest == "\r" {
		return rest
	}
	return strings.TrimSuffix(rest, "\r")
}

// mark points at the start of a text, and says what is there if that cannot be seen.
func mark(rest string) string {
	switch {
	case rest == "":
		return "^ the output ends here"
	case rest[0] == '\n':
		return "^ the line ends here"
	case rest[0] == ' ':
		return "^ a space"
	case strings.HasPrefix(rest, "\ufeff"):
		return "^ a byte-order mark"
	}
	return "^"
}
