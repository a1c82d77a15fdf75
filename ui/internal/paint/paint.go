// Package paint computes the bytes that change a terminal's screen from one frame to the next.
//
// A Painter remembers the screen's contents, the cursor's position and the current text
// attributes (the pen), and writes only the cells that differ. That works as long as each
// character advances the cursor as far as expected. Terminals disagree on the width of much of
// Unicode, so a row that has such a character is rewritten whole, and the cursor is positioned
// explicitly after each one. Autowrap must be off.
package paint

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
)

// Painter paints on one terminal. The zero value paints its first frame in full.
type Painter struct {
	// previous is the last frame painted. A canvas takes a fifth of the memory of its expanded rows.
	previous kit.Canvas
	// row is the row being painted, and oldRow is what the terminal shows there.
	row, oldRow []kit.Cell
	out         []byte

	x, y int
	pen  kit.Pen
}

// unknownRow is the value of Painter.y when the cursor's position is not known.
const unknownRow = -1

var blank = kit.Cell{Rune: ' ', Width: 1, Pen: &kit.Pen{}}

// Reset makes the next Paint redraw every cell.
func (p *Painter) Reset() { p.previous = kit.Canvas{} }

// Paint returns the bytes that show frame. They are valid until the next call. The frame must
// not be modified afterwards.
func (p *Painter) Paint(frame kit.Canvas) []byte {
	p.out = p.out[:0]
	full := p.previous.W != frame.W || p.previous.H != frame.H
	if full {
		p.clear(frame.W)
	}
	for y := range frame.H {
		if !full {
			if frame.SameRow(p.previous, y) {
				continue
			}
			p.oldRow = p.previous.Row(y, p.oldRow[:0])
		}
		p.row = frame.Row(y, p.row[:0])
		switch {
		case slices.EqualFunc(p.row, p.oldRow, sameCell):
		case slices.ContainsFunc(p.row, hasUncertainWidth) || slices.ContainsFunc(p.oldRow, hasUncertainWidth):
			p.rewriteRow(y)
		default:
			p.patchRow(y)
		}
	}
	p.previous = frame
	// Reset the attributes, because other code writes to the terminal too.
	p.setPen(kit.Pen{})
	return p.out
}

func (p *Painter) clear(width int) {
	p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	p.pen, p.y = kit.Pen{}, unknownRow
	p.oldRow = slices.Repeat([]kit.Cell{blank}, width)
}

func hasUncertainWidth(cell kit.Cell) bool { return cell.UncertainWidth }

func sameCell(a, b kit.Cell) bool {
	return a.Rune == b.Rune && a.Width == b.Width && a.Cluster == b.Cluster && (a.Pen == b.Pen || *a.Pen == *b.Pen)
}

// contentEnd returns the column after the row's last cell that is not blank.
func (p *Painter) contentEnd() int {
	end := len(p.row)
	for end > 0 && sameCell(p.row[end-1], blank) {
		end--
	}
	return end
}

func (p *Painter) patchRow(y int) {
	end := p.contentEnd()
	for x, cell := range p.row {
		if sameCell(cell, p.oldRow[x]) {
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
	p.y = unknownRow
	p.moveTo(0, y)
	p.erase(ansi.EraseEntireLine)
	end := p.contentEnd()
	for x, cell := range p.row[:end] {
		if cell.Width == 0 {
			continue
		}
		p.moveTo(x, y)
		if cell.UncertainWidth {
			p.putUncertain(cell)
		} else {
			p.put(cell)
		}
	}
	if end < len(p.row) { // the last character may have been drawn wider than expected
		p.moveTo(end, y)
		p.erase(ansi.EraseLineRight)
	}
}

func (p *Painter) erase(code string) {
	p.setPen(kit.Pen{}) // erasing fills with the pen's background
	p.out = append(p.out, code...)
}

func (p *Painter) put(cell kit.Cell) {
	if !p.penMatches(cell) {
		p.setPen(*cell.Pen)
	}
	p.out = utf8.AppendRune(p.out, cell.Rune)
	p.x++
	if p.x == len(p.row) { // the cursor stays in the last column
		p.y = unknownRow
	}
}

// putUncertain writes a character of uncertain width. It blanks the cells first, in case the
// terminal draws it narrower.
func (p *Painter) putUncertain(cell kit.Cell) {
	p.setPen(*cell.Pen)
	p.out = append(p.out, "  "[:cell.Width]...)
	p.jumpTo(p.x, p.y)
	p.out = append(p.out, cell.Cluster...)
	if cell.Rune != 0 {
		p.out = utf8.AppendRune(p.out, cell.Rune)
	}
	p.y = unknownRow
}

// moveTo moves the cursor in as few bytes as it can. For a short gap, that means rewriting the
// cells in it.
func (p *Painter) moveTo(x, y int) {
	const shortGap = 3
	gap := x - p.x
	switch {
	case y != p.y || gap < 0:
		p.jumpTo(x, y)
	case gap <= shortGap && !slices.ContainsFunc(p.row[p.x:x], p.needsManyBytes):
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

// needsManyBytes reports whether writing a cell with the current pen would take more than one byte.
func (p *Painter) needsManyBytes(cell kit.Cell) bool {
	return cell.Rune < ' ' || cell.Rune >= utf8.RuneSelf || !p.penMatches(cell)
}

func (p *Painter) jumpTo(x, y int) {
	p.out = append(p.out, "\x1b["...)
	p.out = strconv.AppendInt(p.out, int64(y+1), 10)
	p.out = append(p.out, ';')
	p.out = strconv.AppendInt(p.out, int64(x+1), 10)
	p.out = append(p.out, 'H')
	p.x, p.y = x, y
}
