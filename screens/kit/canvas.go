package kit

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Canvas is a rectangle of a frame. Whatever is drawn outside it is dropped, so
// no view can exceed its size.
type Canvas struct {
	W, H                     int
	x, y                     int // the origin, in the frame
	left, top, right, bottom int // what may be drawn on, in the frame
	frame                    *frame
}

type frame struct {
	theme    *Theme
	width    int
	cells    []cell
	clusters []string
}

// cell holds a rune, or 0 for a blank, or covered, or -2 less a cluster's index.
type cell struct {
	glyph rune
	style Style
}

// covered is the second column of a wide character.
const covered = -1

// Canvas makes a blank frame.
func (t *Theme) Canvas(width, height int) Canvas {
	return Canvas{W: width, H: height, right: width, bottom: height, frame: &frame{theme: t, width: width, cells: make([]cell, width*height)}}
}

// Rich reports whether backgrounds and pixel art of many colours will show.
func (c Canvas) Rich() bool { return c.frame.theme.rich() }

// Sub is a part of the canvas.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	c.x, c.y, c.W, c.H = c.x+x, c.y+y, max(0, width), max(0, height)
	c.left, c.top = max(c.left, c.x), max(c.top, c.y)
	c.right, c.bottom = min(c.right, c.x+c.W), min(c.bottom, c.y+c.H)
	return c
}

// Inset is the canvas without its margins.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle is a centred part of the canvas, no larger than asked.
func (c Canvas) Middle(width, height int) Canvas {
	width, height = min(width, c.W), min(height, c.H)
	return c.Sub((c.W-width)/2, (c.H-height)/2, width, height)
}

// Below is the canvas from a row down.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.W, c.H-y) }

// Stack centres blocks of the given heights, with gaps between them if there is room.
func (c Canvas) Stack(heights ...int) []Canvas {
	spare, blocks := c.H, 0
	for _, height := range heights {
		spare, blocks = spare-height, blocks+min(1, height)
	}
	spare = max(0, spare)
	gap := min(spare/max(1, blocks-1), 1+c.H/36)
	y, parts := (spare-gap*(blocks-1))/2, make([]Canvas, len(heights))
	for i, height := range heights {
		parts[i] = c.Sub(0, y, c.W, height)
		y += height + gap*min(1, height)
	}
	return parts
}

func (c Canvas) at(x, y int) *cell {
	if x, y = x+c.x, y+c.y; x >= c.left && x < c.right && y >= c.top && y < c.bottom {
		return &c.frame.cells[y*c.frame.width+x]
	}
	return nil
}

// Set draws one narrow character. A style with no background keeps the cell's.
func (c Canvas) Set(x, y int, glyph rune, style Style) {
	target := c.at(x, y)
	if target == nil {
		return
	}
	if style.background() == Plain && style&reverse == 0 {
		style = style.On(target.style.background())
	}
	// Drawing on half of a wide character wipes the other half.
	cells, i := c.frame.cells, (c.y+y)*c.frame.width+c.x+x
	if target.glyph == covered {
		cells[i-1].glyph = 0
	}
	if i+1 < len(cells) && cells[i+1].glyph == covered {
		cells[i+1].glyph = 0
	}
	*target = cell{glyph, style}
}

// Fill covers the canvas with one character.
func (c Canvas) Fill(glyph rune, style Style) {
	for y := range c.H {
		for x := range c.W {
			c.Set(x, y, glyph, style)
		}
	}
}

// Clear blanks the canvas, backgrounds too.
func (c Canvas) Clear() {
	c.Fill(' ', Plain.Chip())
	c.Fill(' ', Plain)
}

// String is the whole frame, with escape codes.
func (c Canvas) String() string {
	f := c.frame
	var out strings.Builder
	out.Grow(4 * len(f.cells))
	for start := 0; start < len(f.cells); start += f.width {
		if start > 0 {
			out.WriteByte('\n')
		}
		f.writeRow(&out, f.cells[start:start+f.width])
	}
	return out.String()
}

func (c cell) blank() bool     { return c.glyph == 0 || c.glyph == ' ' }
func (s Style) surface() Style { return s &^ (roleMask | bold) }

func (f *frame) writeRow(out *strings.Builder, row []cell) {
	for len(row) > 0 && row[len(row)-1].blank() && row[len(row)-1].style.surface() == 0 {
		row = row[:len(row)-1]
	}
	style, pen := Plain, ""
	for _, cell := range row {
		// A blank shows only its surface, so it need not break a run.
		sameLook := cell.style == style || cell.blank() && style&reverse == 0 && cell.style.surface() == style.surface()
		if !sameLook {
			if pen != "" {
				out.WriteString(ansi.ResetStyle)
			}
			style, pen = cell.style, f.theme.pen(cell.style)
			out.WriteString(pen)
		}
		switch {
		case cell.glyph >= utf8.RuneSelf:
			out.WriteRune(cell.glyph)
		case cell.glyph >= 0:
			out.WriteByte(max(' ', byte(cell.glyph)))
		case cell.glyph != covered:
			out.WriteString(f.clusters[-2-cell.glyph])
		}
	}
	if pen != "" {
		out.WriteString(ansi.ResetStyle)
	}
}
