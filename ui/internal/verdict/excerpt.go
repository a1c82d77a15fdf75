package verdict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/tracker"
)

// How much of a text is shown. Lengths are in characters.
const (
	mostLines          = 20
	longestLine        = 160
	longestExplanation = 400
	mostBeforeMark     = 60
)

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// cutLine makes a line harmless and short.
func cutLine(line string, most int) string {
	runes := []rune(tracker.Printable(line))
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

// lastLines is for a stack trace, whose tabs are only indentation.
func lastLines(text string) []string {
	lines := splitLines(strings.ReplaceAll(strings.TrimRight(text, "\r\n"), "\t", "    "))
	shown := window(lines[max(0, len(lines)-mostLines):], 0)
	if len(lines) > mostLines {
		return slices.Insert(shown, 0, "...")
	}
	return shown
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
	before := []rune(tracker.Printable(text[lineStart:offset]))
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
