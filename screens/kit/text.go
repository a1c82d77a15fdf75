package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/tracker/printable"
)

// Put draws spans on a row, and returns the column after them. Any text is safe
// to draw: control characters are spelled out.
func (c Canvas) Put(x, y int, spans ...Span) int {
	for _, span := range spans {
		for text := printable.Text(span.text); text != "" && x < c.W; {
			cluster, width := text[:1], 1
			if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
				cluster, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
			}
			c.putCluster(x, y, cluster, width, span.style)
			text = text[len(cluster):]
			x += width
		}
	}
	return x
}

func (c Canvas) putCluster(x, y int, cluster string, width int, style Style) {
	const maxClusterBytes = 32 // a longer one is drawn without its combining marks
	if width == 0 || c.at(x, y) == nil || c.at(x+width-1, y) == nil {
		return
	}
	glyph, size := utf8.DecodeRuneInString(cluster)
	if size < len(cluster) && len(cluster) <= maxClusterBytes {
		glyph = rune(firstCluster - len(c.frame.clusters))
		c.frame.clusters = append(c.frame.clusters, cluster)
	} else if size < len(cluster) {
		width = ansi.StringWidth(string(glyph))
	}
	c.Set(x, y, glyph, style)
	if width > 1 {
		c.Set(x+1, y, continuation, style)
	}
}

// Width counts the columns that spans take.
func Width(spans ...Span) (width int) {
	for _, span := range spans {
		width += ansi.StringWidth(printable.Text(span.text))
	}
	return width
}

// Centre draws spans in the middle of a row.
func (c Canvas) Centre(y int, spans ...Span) { c.Put(max(0, (c.W-Width(spans...))/2), y, spans...) }

// Right draws spans at the end of a row.
func (c Canvas) Right(y int, spans ...Span) { c.Put(max(0, c.W-Width(spans...)), y, spans...) }

// Clip spells out control characters, and truncates the result to width with an ellipsis.
func Clip(text string, width int) string {
	if maxBytes := 32 * max(1, width); len(text) > maxBytes { // avoids measuring all of a very long text
		text = strings.ToValidUTF8(text[:maxBytes], "") + "…"
	}
	return ansi.Truncate(printable.Text(text), width, "…")
}

// Wrap spells out control characters, and breaks the result into lines no wider than width.
func (s Span) Wrap(width int) (lines []Span) {
	for paragraph := range strings.SplitSeq(s.text, "\n") {
		paragraph = printable.Text(paragraph)
		if len(paragraph) > width { // no text has more columns than bytes
			// ansi.Wrap can leave a line too wide, for example after a leading space.
			paragraph = ansi.Hardwrap(ansi.Wrap(paragraph, width, ""), width, true)
		}
		for line := range strings.SplitSeq(paragraph, "\n") {
			lines = append(lines, Span{line, s.style})
		}
	}
	return lines
}

// Prose draws each span that is not empty as a centred paragraph, from the top.
func (c Canvas) Prose(paragraphs ...Span) {
	y := 0
	for _, paragraph := range paragraphs {
		if paragraph.text == "" {
			continue
		}
		for _, line := range paragraph.Wrap(c.W) {
			c.Centre(y, line)
			y++
		}
	}
}

// ProseRows counts the rows that Prose takes at a width.
func ProseRows(width int, paragraphs ...Span) (rows int) {
	for _, paragraph := range paragraphs {
		if paragraph.text != "" {
			rows += len(paragraph.Wrap(width))
		}
	}
	return rows
}

// Sentence capitalises text and ends it with a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(string(first)) + text[size:] + "."
}

// PlainDigits turns the digits of any script, such as an input method's ３, into ASCII.
func PlainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsDigit(r) {
			return r
		}
		zero := r // Unicode keeps digits in runs of ten, from zero up
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}
