package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Cell is one column of a finished frame, as a terminal is to show it.
type Cell struct {
	// Rune holds the character, or Cluster does if it consists of several runes.
	Cluster string
	Rune    rune
	Style   Style
	Pen     *Pen
	// Width is 1, or 2 for a wide character, or 0 for a wide character's second column.
	Width uint8
	// UncertainWidth is set for a character whose width differs between terminals.
	UncertainWidth bool
}

// Row appends a row of the whole frame to cells. Once drawing is over, any
// goroutine may call it.
func (c Canvas) Row(y int, cells []Cell) []Cell {
	f := c.frame
	row := f.row(y)
	style, pen := Plain, f.theme.pen(Plain)
	for x, drawn := range row {
		out := f.export(drawn)
		if x+1 < len(row) && row[x+1].glyph == continuation {
			out.Width, out.UncertainWidth = 2, true
			if drawn.glyph > 0 {
				out.Rune = drawn.glyph // a wide symbol has no ASCII replacement
			}
		}
		if out.Style != style {
			style, pen = out.Style, f.theme.pen(out.Style)
		}
		out.Pen = pen
		cells = append(cells, out)
	}
	return cells
}

// SameRow reports whether row y is identical in another frame of the same size. It is much
// faster than comparing the results of Row, but may return false for rows that look the same.
func (c Canvas) SameRow(other Canvas, y int) bool {
	a, b := c.frame, other.frame
	return a.theme == b.theme && slices.Equal(a.row(y), b.row(y)) && slices.Equal(a.clusters, b.clusters)
}

func (f *frame) row(y int) []cell { return f.cells[y*f.width:][:f.width] }

// export converts a stored cell to a Cell, all but its Pen and a wide character's Width.
func (f *frame) export(drawn cell) Cell {
	out := Cell{Rune: drawn.glyph, Style: drawn.style, Width: 1}
	switch glyph := drawn.glyph; {
	case glyph == continuation:
		out.Rune, out.Width = 0, 0
	case glyph <= firstCluster:
		out.Rune, out.Cluster, out.UncertainWidth = 0, f.clusters[firstCluster-glyph], true
	case glyph <= ' ':
		out.Rune = ' '
		if drawn.style&reverse == 0 { // a blank shows only its background
			out.Style = Plain.On(drawn.style.background())
		}
	case glyph >= utf8.RuneSelf:
		ascii, isSymbol := asciiFallback(glyph)
		if f.theme.ascii {
			out.Rune = ascii
		}
		out.UncertainWidth = !isSymbol || !f.theme.ascii && mayBeEmoji(glyph)
	}
	return out
}

// mayBeEmoji reports whether some terminals may draw a symbol two columns wide.
func mayBeEmoji(r rune) bool {
	_, known := asciiFallbacks[r]
	return r >= '\u2600' && !known
}

// String returns the whole frame, with escape codes.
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
	var plain, current Pen
	for _, cell := range row {
		if *cell.Pen != current {
			if current != plain {
				out.WriteString(ansi.ResetStyle)
			}
			current = *cell.Pen
			if current != plain {
				out.WriteString(current.code())
			}
		}
		out.WriteString(cell.Cluster)
		if cell.Rune != 0 {
			out.WriteRune(cell.Rune)
		}
	}
	if current != plain {
		out.WriteString(ansi.ResetStyle)
	}
}
