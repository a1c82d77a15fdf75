package hotcold

import (
	"fmt"
	"strings"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

// board is one picture of a puzzle: the classic game's thermometer and dial, over the number line.
type board struct {
	scene
	line numberLine
}

// newBoard shows a puzzle as it stands, at rest.
func newBoard(view scene, deal hotcold.LinePuzzle, state *hotcold.LineState) board {
	return board{view, numberLine{
		dealt: deal.Marks, marks: state.Marks(), dial: view.dial, best: none,
		from: state.Possible, to: state.Possible, phase: 1, turnTo: view.turnTo,
	}}
}

func (b board) draw(c kit.Canvas, words ...kit.Span) {
	const minInstrumentRows, widestLine = 10, 204
	scale, lineRows, wordRows := 1, glassLineRows, max(2, kit.ProseRows(c.W, words...))
	if c.H >= 34 && c.W >= 104 {
		scale, lineRows = 2, glassLineRows+2
	}
	instrumentRows := min(c.H-lineRows-wordRows-1, instrumentHeight(scale))
	if instrumentRows < minInstrumentRows || c.W < 64 {
		b.drawSmall(c, words)
		return
	}
	rows := c.Stack(instrumentRows, lineRows, wordRows)
	b.drawTop(rows[0], scale)
	b.line.draw(rows[1].Middle(min(c.W-2*scale, widestLine), lineRows))
	rows[2].Prose(words...)
}

// drawTop adds, in a large window, a list of what each clue would leave.
func (b board) drawTop(c kit.Canvas, scale int) {
	const listWidth, listHeight = 44, 15
	if scale == 1 || c.W < instrumentWidth(scale)+listWidth+2 {
		b.drawInstruments(c, scale)
		return
	}
	c = c.Middle(instrumentWidth(scale)+listWidth, c.H)
	b.drawInstruments(c.Sub(0, 0, c.W-listWidth, c.H), scale)
	if last, _ := b.known.Last(); b.line.dial != none && !last.Found {
		b.drawOutlook(c.Sub(c.W-listWidth, 0, listWidth, c.H).Middle(listWidth, listHeight))
	}
}

func (b board) drawOutlook(c kit.Canvas) {
	title := fmt.Sprintf("Guess %d would leave", b.dial)
	if b.line.marks.Has(b.dial) {
		title = fmt.Sprintf("If %d is not the secret", b.dial)
	}
	c = c.Box(kit.Line, kit.Plain.Bold().Text(title)).Inset(2, 1)
	for i, marks := range b.line.marks.Split(b.dial) {
		clue, style := groups[i].direction+" and "+groups[i].name, groups[i].style
		if len(marks) == 0 {
			c.Put(0, 3*i, kit.Muted.Text(clue+": no mark"))
			continue
		}
		c.Put(0, 3*i, style.Text(fmt.Sprintf("%s: %d", clue, len(marks))))
		c.Put(2, 3*i+1, style.Bold().Text(shortened(marks, c.W-2)))
	}
}

const smallWordRows = 3

// drawSmall has the thermometer beside the line, and no dial but the line's own.
func (b board) drawSmall(c kit.Canvas, words []kit.Span) {
	const tallest = 12
	rows := c.Stack(min(c.H-smallWordRows, tallest), smallWordRows)
	right := b.drawStrip(rows[0])
	right.Right(0, kit.Accent.Text(strings.Repeat("●", b.known.Left)), kit.Muted.Text(strings.Repeat("○", len(b.known.Clues))))
	rows[1].Prose(words...)
}

// drawStrip draws the thermometer, and beside it the headline over the line. It returns the headline's row.
func (b board) drawStrip(c kit.Canvas) (headline kit.Canvas) {
	indent := thermometerWidth(c.H) + 1
	if c.W >= 60 {
		c = c.Inset(1, 0)
	}
	drawThermometer(c.Sub(0, 0, indent, c.H), b.heat)
	right := c.Sub(indent, 0, c.W-indent, c.H)
	lineRows := max(bareLineRows, min(c.H-1, glassLineRows)) // with less room, the groups' row is cut off
	if c.H >= 14 {
		lineRows += 2 // for a thicker tube
	}
	parts := right.Stack(1, lineRows)
	parts[0].Put(0, 0, b.headline)
	b.line.draw(parts[1])
	return parts[0]
}

func listed(marks []int) string { return strings.Trim(fmt.Sprint(marks), "[]") }

// shortened leaves out the middle of a list that is too long.
func shortened(marks []int, width int) string {
	text, last := listed(marks), marks[len(marks)-1]
	for kept := len(marks) - 2; len([]rune(text)) > width && kept > 0; kept-- {
		text = fmt.Sprint(listed(marks[:kept]), " ... ", last)
	}
	return text
}
