package tracker

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"arcade/tracker/internal/syntax"
)

// maxLineRunes is the number of characters stored for a move's line.
const maxLineRunes = 200

// moveList stores the moves and their source lines. It does not depend on the rule, so
// the timelines of one file share its pages.
//
// The lines of a file nearly always have the same layout. The list takes the layout
// from the first move, and stores a line's text only if the layout cannot reproduce it.
type moveList struct {
	pages  []*movePage
	len    int
	layout layout
	buffer []byte // reused to rebuild a line for comparison
}

type movePage struct {
	entries *[pageSize]entry
	// irregularLines holds, for each stored line, its index in the page and its length
	// as varints, followed by the text.
	irregularLines []byte
}

type entry struct {
	player, line int32
	by           Point
}

func (e *entry) move() Move { return Move{int(e.player), e.by} }

func (m *moveList) at(i int) *entry { return &m.pages[i/pageSize].entries[i%pageSize] }

// add appends a move. line is 0 if the move did not come from a file.
func (m *moveList) add(move Move, line int64) {
	if m.len%pageSize == 0 {
		m.pages = append(m.pages, &movePage{entries: new([pageSize]entry)})
	}
	*m.at(m.len) = entry{int32(move.Player), int32(min(line, math.MaxInt32)), move.By}
	m.len++
}

// setText records the source line of the last move added.
func (m *moveList) setText(name string, text []byte) {
	last := m.len - 1
	by := m.at(last).by
	if last == 0 {
		m.layout = layoutOf(string(text), name, by)
	}
	m.buffer = m.layout.appendLine(m.buffer[:0], name, by)
	if bytes.Equal(m.buffer, text) {
		return
	}
	if len(text) > maxLineRunes {
		text = []byte(syntax.Shorten(string(text), maxLineRunes))
	}
	page := m.pages[last/pageSize]
	page.irregularLines = pack(page.irregularLines, int64(last%pageSize), int64(len(text)))
	page.irregularLines = append(page.irregularLines, text...)
}

// text returns a move's source line or, if it has none, the line that WriteFile writes.
func (m *moveList) text(i int, name string) string {
	in := packed(m.pages[i/pageSize].irregularLines)
	for len(in) > 0 {
		index := int(in.next())
		length := int(in.next())
		if index == i%pageSize {
			return string(in[:length])
		}
		in = in[length:]
	}
	entry := m.at(i)
	layout := m.layout
	if entry.line == 0 {
		layout = plainLayout
	}
	return syntax.Shorten(string(layout.appendLine(nil, name, entry.by)), maxLineRunes)
}

// share returns a list with the same pages. The last page is copied, so that both
// lists can still be appended to.
func (m *moveList) share() moveList {
	shared := moveList{pages: slices.Clone(m.pages), len: m.len, layout: m.layout}
	if last := len(m.pages) - 1; last >= 0 {
		entries := *m.pages[last].entries
		shared.pages[last] = &movePage{&entries, slices.Clone(m.pages[last].irregularLines)}
	}
	return shared
}

// layout is the text around the three fields of a move's line.
type layout struct{ beforeName, beforeX, beforeY, after string }

var plainLayout = layout{beforeX: " ", beforeY: " "}

func layoutOf(line, name string, by Point) layout {
	beforeName, rest, hasName := strings.Cut(line, name)
	beforeX, rest, hasX := strings.Cut(rest, strconv.FormatInt(by.X, 10))
	beforeY, after, hasY := strings.Cut(rest, strconv.FormatInt(by.Y, 10))
	if !hasName || !hasX || !hasY || len(line) > maxLineRunes {
		return plainLayout
	}
	return layout{beforeName, beforeX, beforeY, after}
}

func (l *layout) appendLine(line []byte, name string, by Point) []byte {
	line = append(line, l.beforeName...)
	line = append(line, name...)
	line = append(line, l.beforeX...)
	line = strconv.AppendInt(line, by.X, 10)
	line = append(line, l.beforeY...)
	line = strconv.AppendInt(line, by.Y, 10)
	return append(line, l.after...)
}
