// Package paint turns frames into the bytes that take a terminal from showing one
// to showing the next.
//
// A painter remembers what the terminal shows, where its cursor is and which pen it
// holds, and writes only the cells that differ. That works as long as each character
// moves the cursor as far as expected. Terminals disagree on that for much of
// Unicode, so a row with any doubtful text is written whole, with the cursor placed
// anew after each doubtful character. The terminal must have autowrap off.
package paint

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
)

// Painter paints on one terminal. The zero value knows nothing of what that shows.
type Painter struct {
	// shown is the last frame. It takes a fifth of the memory that its rows would.
	shown kit.Canvas
	// row is the one being painted, and oldRow what the terminal has there.
	row, oldRow []kit.Cell
	out         []byte

	x, y int
	pen  kit.Pen
}

// lost is the cursor's row when its place is not known.
const lost = -1

var blank = kit.Cell{Rune: ' ', Width: 1, Pen: &kit.Pen{}}

// Forget has the next frame painted in full.
func (p *Painter) Forget() { p.shown = kit.Canvas{} }

// Paint gives the bytes for a frame, which must not be drawn on again. They are valid until the next call.
func (p *Painter) Paint(frame kit.Canvas) []byte {
	p.out = p.out[:0]
	afresh := p.shown.W != frame.W || p.shown.H != frame.H
	if afresh {
		p.clear(frame.W)
	}
	for y := range frame.H {
		if !afresh {
			if frame.SameRow(p.shown, y) {
				continue
			}
			p.oldRow = p.shown.Row(y, p.oldRow[:0])
		}
		p.row = frame.Row(y, p.row[:0])
		switch {
		case slices.EqualFunc(p.row, p.oldRow, sameLook):
		case slices.ContainsFunc(p.row, doubtful) || slices.ContainsFunc(p.oldRow, doubtful):
			p.rewriteRow(y)
		default:
			p.patchRow(y)
		}
	}
	p.shown = frame
	// Others write to the terminal too, and must find the plain pen.
	p.usePen(kit.Pen{})
	return p.out
}

func (p *Painter) clear(width int) {
	p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	p.pen, p.y = kit.Pen{}, lost
	p.oldRow = slices.Repeat([]kit.Cell{blank}, width)
}

func doubtful(cell kit.Cell) bool { return cell.Doubtful }

func sameLook(a, b kit.Cell) bool {
	return a.Rune == b.Rune && a.Width == b.Width && a.Cluster == b.Cluster && (a.Pen == b.Pen || *a.Pen == *b.Pen)
}

// blankFrom is the column from which the row has nothing.
func (p *Painter) blankFrom() int {
	end := len(p.row)
	for end > 0 && sameLook(p.row[end-1], blank) {
		end--
	}
	return end
}

func (p *Painter) patchRow(y int) {
	end := p.blankFrom()
	for x, cell := range p.row {
		if sameLook(cell, p.oldRow[x]) {
			continue
		}
		p.moveTo(x, y)
		if x >= end {
			p.erase(ansi.EraseLineRight)
			return
		}
		p.put(cell)
	}
}

func (p *Painter) rewriteRow(y int) {
	p.y = lost
	p.moveTo(0, y)
	p.erase(ansi.EraseEntireLine)
	end := p.blankFrom()
	for x, cell := range p.row[:end] {
		if cell.Width == 0 {
			continue
		}
		p.moveTo(x, y)
		if cell.Doubtful {
			p.putDoubtful(cell)
		} else {
			p.put(cell)
		}
	}
	if end < len(p.row) { // the last character may have spilled
		p.moveTo(end, y)
		p.erase(ansi.EraseLineRight)
	}
}

func (p *Painter) erase(code string) {
	p.usePen(kit.Pen{}) // erasing fills with the pen's background
	p.out = append(p.out, code...)
}

func (p *Painter) put(cell kit.Cell) {
	if !p.penSuits(cell) {
		p.usePen(*cell.Pen)
	}
	p.out = utf8.AppendRune(p.out, cell.Rune)
	p.x++
	if p.x == len(p.row) { // the cursor stays in the last column
		p.y = lost
	}
}

// putDoubtful first blanks the character's cells, in case it fills fewer of them.
func (p *Painter) putDoubtful(cell kit.Cell) {
	p.usePen(*cell.Pen)
	p.out = append(p.out, "  "[:cell.Width]...)
	p.jumpTo(p.x, p.y)
	p.out = append(p.out, cell.Cluster...)
	if cell.Rune != 0 {
		p.out = utf8.AppendRune(p.out, cell.Rune)
	}
	p.y = lost
}

// moveTo takes the shortest way. Over a few cells, that is to write them again.
func (p *Painter) moveTo(x, y int) {
	const shortGap = 3
	gap := x - p.x
	switch {
	case y != p.y || gap < 0:
		p.jumpTo(x, y)
	case gap <= shortGap && !slices.ContainsFunc(p.row[p.x:x], p.costly):
		for _, cell := range p.row[p.x:x] {
			p.put(cell)
		}
	default:
		p.out = append(p.out, "\x1b["...)
		p.out = strconv.AppendInt(p.out, int64(gap), 10)
		p.out = append(p.out, 'C')
		p.x = x
	}
}

// costly reports whether writing a cell now would take more than one byte.
func (p *Painter) costly(cell kit.Cell) bool {
	return cell.Rune < ' ' || cell.Rune >= utf8.RuneSelf || !p.penSuits(cell)
}

func (p *Painter) jumpTo(x, y int) {
	p.out = append(p.out, "\x1b["...)
	p.out = strconv.AppendInt(p.out, int64(y+1), 10)
	p.out = append(p.out, ';')
	p.out = strconv.AppendInt(p.out, int64(x+1), 10)
	p.out = append(p.out, 'H')
	p.x, p.y = x, y
}
