package tracker

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"arcade/tracker/internal/syntax"
)

// longestText is how many characters of a move's line are remembered.
const longestText = 200

// script is the moves, and the lines that they came from. No rule changes it, so
// the timelines of one file share its pages.
//
// A file's lines nearly always look alike. The script learns their layout from
// the first move, and keeps a line's text only if that layout would not give it.
type script struct {
	pages  []*scriptPage
	len    int
	layout layout
	spare  []byte // where a line is rebuilt, to compare it
}

type scriptPage struct {
	entries *[pageSize]entry
	// oddLines has, for each text that is kept, its place in the page and its
	// length as varints, and then the text.
	oddLines []byte
}

type entry struct {
	player, line int32
	by           Point
}

func (e *entry) move() Move { return Move{int(e.player), e.by} }

func (s *script) at(i int) *entry { return &s.pages[i/pageSize].entries[i%pageSize] }

// add appends a move. Its line is 0 if it came from no file.
func (s *script) add(move Move, line int64) {
	if s.len%pageSize == 0 {
		s.pages = append(s.pages, &scriptPage{entries: new([pageSize]entry)})
	}
	*s.at(s.len) = entry{int32(move.Player), int32(min(line, math.MaxInt32)), move.By}
	s.len++
}

// setText records how the move just added was written.
func (s *script) setText(name string, text []byte) {
	last := s.len - 1
	by := s.at(last).by
	if last == 0 {
		s.layout = layoutOf(string(text), name, by)
	}
	s.spare = s.layout.appendLine(s.spare[:0], name, by)
	if bytes.Equal(s.spare, text) {
		return
	}
	if len(text) > longestText {
		text = []byte(syntax.Shorten(string(text), longestText))
	}
	page := s.pages[last/pageSize]
	page.oddLines = pack(page.oddLines, int64(last%pageSize), int64(len(text)))
	page.oddLines = append(page.oddLines, text...)
}

// text is a move's line as it was written, or as WriteFile would if it has none.
func (s *script) text(i int, name string) string {
	in := packed(s.pages[i/pageSize].oddLines)
	for len(in) > 0 {
		place := int(in.next())
		length := int(in.next())
		if place == i%pageSize {
			return string(in[:length])
		}
		in = in[length:]
	}
	entry := s.at(i)
	layout := s.layout
	if entry.line == 0 {
		layout = plainLayout
	}
	return syntax.Shorten(string(layout.appendLine(nil, name, entry.by)), longestText)
}

// share returns a script with the same pages. Only the last is copied, so that
// either script can still be added to.
func (s *script) share() script {
	shared := script{pages: slices.Clone(s.pages), len: s.len, layout: s.layout}
	if last := len(s.pages) - 1; last >= 0 {
		entries := *s.pages[last].entries
		shared.pages[last] = &scriptPage{&entries, slices.Clone(s.pages[last].oddLines)}
	}
	return shared
}

// layout is what stands around the three fields of a move's line.
type layout struct{ beforeName, beforeX, beforeY, after string }

var plainLayout = layout{beforeX: " ", beforeY: " "}

func layoutOf(line, name string, by Point) layout {
	beforeName, rest, hasName := strings.Cut(line, name)
	beforeX, rest, hasX := strings.Cut(rest, strconv.FormatInt(by.X, 10))
	beforeY, after, hasY := strings.Cut(rest, strconv.FormatInt(by.Y, 10))
	if !hasName || !hasX || !hasY || len(line) > longestText {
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
