package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Cell is one column of a finished frame, as a terminal is to show it.
type Cell struct {
	// Rune is the character, unless that takes several; then Cluster has them all.
	Cluster string
	Rune    rune
	Style   Style
	Pen     *Pen
	// Width is 1, or 2 for a wide character, or 0 for the column that one covers.
	Width uint8
	// Doubtful marks text whose width terminals may not agree on.
	Doubtful bool
}

// Row appends a row of the whole frame to cells. Once drawing is over, any
// goroutine may call it.
func (c Canvas) Row(y int, cells []Cell) []Cell {
	f := c.frame
	row := f.row(y)
	style, pen := Plain, f.inks.pen(Plain)
	for x, drawn := range row {
		shown := f.shown(drawn)
		if x+1 < len(row) && row[x+1].glyph == covered {
			shown.Width, shown.Doubtful = 2, true
			if drawn.glyph > 0 {
				shown.Rune = drawn.glyph // no ASCII is as wide
			}
		}
		if shown.Style != style {
			style, pen = shown.Style, f.inks.pen(shown.Style)
		}
		shown.Pen = pen
		cells = append(cells, shown)
	}
	return cells
}

// SameRow reports whether a row is sure to look the same in another frame of this size.
// It is much quicker than comparing what Row gives.
func (c Canvas) SameRow(other Canvas, y int) bool {
	a, b := c.frame, other.frame
	return a.inks == b.inks && slices.Equal(a.row(y), b.row(y)) && slices.Equal(a.clusters, b.clusters)
}

func (f *frame) row(y int) []cell { return f.cells[y*f.width:][:f.width] }

func (f *frame) shown(drawn cell) Cell {
	shown := Cell{Rune: drawn.glyph, Style: drawn.style, Width: 1}
	switch glyph := drawn.glyph; {
	case glyph == covered:
		shown.Rune, shown.Width = 0, 0
	case glyph <= firstCluster:
		shown.Rune, shown.Cluster, shown.Doubtful = 0, f.clusters[firstCluster-glyph], true
	case glyph <= ' ':
		shown.Rune = ' '
		if drawn.style&reverse == 0 { // a blank shows only its background
			shown.Style = Plain.On(drawn.style.background())
		}
	case glyph >= utf8.RuneSelf:
		ascii, isOrnament := standIn(glyph)
		if f.inks.ascii {
			shown.Rune = ascii
		}
		shown.Doubtful = !isOrnament || !f.inks.ascii && mayBeEmoji(glyph)
	}
	return shown
}

// mayBeEmoji covers the symbols that some terminals draw two columns wide.
func mayBeEmoji(r rune) bool {
	_, known := standIns[r]
	return r >= '\u2600' && !known
}

// String is the whole frame, with escape codes.
func (c Canvas) String() string {
	var out strings.Builder
	var row []Cell
	for y := range c.frame.height {
		if y > 0 {
			out.WriteByte('\n')
		}
		row = c.Row(y, row[:0])
		writeRow(&out, row)
	}
	return out.String()
}

func writeRow(out *strings.Builder, row []Cell) {
	for len(row) > 0 && row[len(row)-1].Rune == ' ' && row[len(row)-1].Style == Plain {
		row = row[:len(row)-1]
	}
	var plain, held Pen
	for _, cell := range row {
		if *cell.Pen != held {
			if held != plain {
				out.WriteString(ansi.ResetStyle)
			}
			held = *cell.Pen
			if held != plain {
				out.WriteString(held.code())
			}
		}
		out.WriteString(cell.Cluster)
		if cell.Rune != 0 {
			out.WriteRune(cell.Rune)
		}
	}
	if held != plain {
		out.WriteString(ansi.ResetStyle)
	}
}
