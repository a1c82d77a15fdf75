package feedback

import (
	"fmt"
	"slices"
	"strings"

	"arcade/tracker/printable"

	"github.com/charmbracelet/x/ansi"
)

// How much of a text is shown. Lengths are in characters.
const (
	maxLines          = 20
	maxLineLength     = 160
	maxSentenceLength = 400
	maxBeforeCaret    = 60
)

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// truncate escapes a line's control characters and shortens it to limit characters.
func truncate(line string, limit int) string {
	runes := []rune(printable.Text(line))
	if len(runes) <= limit {
		return string(runes)
	}
	return string(runes[:limit]) + "..."
}

// window returns up to maxLines lines starting at from, with counts of the lines omitted.
func window(lines []string, from int) (shown []string) {
	to := min(from+maxLines, len(lines))
	if from > 0 {
		shown = append(shown, fmt.Sprintf("... (%s above)", count(from, "line")))
	}
	for _, line := range lines[from:to] {
		shown = append(shown, truncate(strings.TrimSuffix(line, "\r"), maxLineLength))
	}
	if to < len(lines) {
		shown = append(shown, fmt.Sprintf("... (%s below)", count(len(lines)-to, "line")))
	}
	return shown
}

func firstLines(text string) []string { return window(splitLines(text), 0) }

// headAndTail omits the middle of a long text.
func headAndTail(text string) []string {
	lines := splitLines(text)
	if len(lines) <= maxLines {
		return window(lines, 0)
	}
	const half = maxLines / 2
	gap := []string{fmt.Sprintf("... (%s)", count(len(lines)-2*half, "line"))}
	return slices.Concat(window(lines[:half], 0), gap, window(lines[len(lines)-half:], 0))
}

// traceAround returns the part of standard error around the line that names the error.
// Python prints the location above that line, and Java below it.
func traceAround(stderr, errorLine string) []string {
	stderr = strings.TrimRight(stderr, "\r\n")
	above := strings.Count(stderr[:max(0, strings.LastIndex(stderr, errorLine))], "\n")
	lines := splitLines(strings.ReplaceAll(stderr, "\t", "    "))
	return window(lines, max(0, min(above-maxLines/4, len(lines)-maxLines)))
}

// linesAround returns the part of a text around an offset, with a caret under it.
func linesAround(text string, offset int) []string {
	if text == "" {
		return nil
	}
	lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
	above := splitLines(text[:lineStart])
	rest, below, _ := strings.Cut(text[offset:], "\n")

	shown := window(above, max(0, len(above)-maxLines/2))
	before := []rune(printable.Text(text[lineStart:offset]))
	if len(before) > maxBeforeCaret {
		before = append([]rune("..."), before[len(before)-maxBeforeCaret:]...)
	}
	if lineStart < len(text) {
		shown = append(shown, string(before)+truncate(withoutLineEnd(rest), maxLineLength-len(before)))
	}
	shown = append(shown, strings.Repeat(" ", ansi.StringWidth(string(before)))+caret(text[offset:]))
	return append(shown, firstLines(below)...)
}

// withoutLineEnd drops the CR of a CR LF, unless the caret points at it.
func withoutLineEnd(rest string) string {
	if rest == "\r" {
		return rest
	}
	return strings.TrimSuffix(rest, "\r")
}

// caret returns "^", with a description if the character that it points at is invisible.
func caret(rest string) string {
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
