package hotcold

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

const none = -1

var warmRule = kit.Warm.Text(fmt.Sprintf("Warm means within %d of the secret.", hotcold.WarmDistance))

// scene is one picture of the game. It does not hold the secret, so it cannot leak it.
type scene struct {
	known      hotcold.Known
	heat       float64
	dial, best int
	headline   kit.Span
	// turnTo, if not nil, lets the mouse turn the dial.
	turnTo func(number int)
}

func (v scene) draw(c kit.Canvas, words ...kit.Span) {
	if c.H < 18 || c.W < 64 {
		v.drawSmall(c, words)
		return
	}
	scale := 1
	if c.H >= 30 && c.W >= 104 {
		scale = 2
	}
	rows := c.Stack(min(c.H-8, instrumentHeight(scale)), 3, 3)
	v.drawInstruments(rows[0], scale)
	v.drawRuler(rows[1])
	rows[2].Inset(1, 0).Prose(words...)
}

func instrumentWidth(scale int) int { return 48 + 16*scale }

func instrumentHeight(scale int) int {
	if scale > 1 {
		return 22
	}
	return 13
}

// drawInstruments draws the thermometer, and beside it the headline over the dial and the clues.
func (v scene) drawInstruments(c kit.Canvas, scale int) {
	top := c.Middle(instrumentWidth(scale), c.H)
	drawThermometer(top.Sub(0, 0, 17, top.H), v.heat)
	right := top.Sub(17, 0, top.W-17, top.H)
	parts := right.Stack(1, min(right.H-1, max(len(v.known.Clues)+v.known.Left, 5+3*scale)))
	parts[0].Centre(0, v.headline)

	digitRows := (5*scale + 1) / 2 // a digit is five pixels high, and a row holds two
	dial := parts[1].Sub(2, 0, 5+12*scale, parts[1].H).Stack(digitRows+2, 2)
	v.pick(dial[0], v.dial)
	dial[0].Frame(lipgloss.ThickBorder(), v.dialStyle()).Number(strconv.Itoa(v.dial), scale, v.dialStyle())
	dial[0].Centre(dial[0].H-1, v.dialStyle().Bold().Text(fmt.Sprintf(" %d ", v.dial)))
	dial[1].Centre(0, v.pips()...)
	dial[1].Centre(1, kit.Muted.Text(fmt.Sprintf("%d left", v.known.Left)))
	drawClues(parts[1].Sub(right.W-23, 0, 23, parts[1].H).Middle(23, len(v.known.Clues)+v.known.Left), v.known)
}

func (v scene) drawSmall(c kit.Canvas, words []kit.Span) {
	rulerRows, wordRows := 1, 3
	if c.H >= 14 {
		rulerRows = 3
	}
	rows := c.Middle(46, c.H).Stack(6+min(6, max(0, c.H-16)), rulerRows, wordRows)
	drawThermometer(rows[0].Sub(1, 0, 7, rows[0].H), v.heat)
	indent := thermometerWidth(rows[0].H) + 2
	right := rows[0].Sub(indent, 0, rows[0].W-indent, rows[0].H)
	right.Put(0, 0, v.headline)
	drawClues(right.Sub(0, 1, right.W, right.H-2), v.known)
	x := right.Put(0, right.H-1, v.dialStyle().Inverse().Text(fmt.Sprintf("◂ %2d ▸", v.dial)), kit.Muted.Text(fmt.Sprintf(" %d left ", v.known.Left)))
	right.Put(x, right.H-1, v.pips()...)
	v.drawRuler(rows[1])
	rows[2].Prose(words...)
}

// dialStyle warns of a number that the clues have ruled out.
func (v scene) dialStyle() kit.Style {
	if !v.known.Possible.Has(v.dial) {
		return kit.Bad
	}
	return kit.Accent
}

func (v scene) pips() []kit.Span {
	gap := " "
	if len(v.known.Clues)+v.known.Left >= 8 {
		gap = ""
	}
	return []kit.Span{kit.Accent.Text(strings.Repeat("●"+gap, v.known.Left)), kit.Muted.Text(strings.Repeat("○"+gap, len(v.known.Clues)))}
}

// drawClues lists the guesses, in short form and in columns if they are too many.
func drawClues(c kit.Canvas, known hotcold.Known) {
	for i := len(known.Clues); i < len(known.Clues)+known.Left && len(known.Clues)+known.Left <= c.H; i++ {
		c.Put(0, i, kit.Line.Text("··"))
	}
	pitch := c.W / max(1, (len(known.Clues)+c.H-1)/c.H)
	for i, clue := range known.Clues {
		style, warmth, arrow := kit.Cold, "cold", "↑"
		if clue.Warm {
			style, warmth = kit.Warm.Bold(), "WARM"
		}
		if clue.High {
			arrow = "↓"
		}
		text := fmt.Sprintf(" %s %-8s  %s", arrow, clue.Direction(), warmth)
		if pitch < 15 {
			text = arrow + " " + warmth
		} else if pitch < c.W {
			text = fmt.Sprintf(" %-4s %s", strings.TrimPrefix(clue.Direction(), "too "), warmth)
		}
		if clue.Found {
			style, text = kit.Good.Bold(), " ★ found"
		}
		c.Put(i/c.H*pitch, i%c.H, kit.Plain.Bold().Text(fmt.Sprintf("%2d", clue.Guess)), style.Text(text))
	}
}

// pick makes a click turn the dial to a number, and a second click guess it.
func (v scene) pick(c kit.Canvas, number int) {
	if v.turnTo != nil {
		c.Pick(number, func() { v.turnTo(number) }, "enter")
	}
}

// likeliest returns the number that a click means, on a column that covers several.
func (v scene) likeliest(first, last int) int {
	for _, number := range []int{v.dial, v.best, v.known.Possible.Lo} {
		if first <= number && number <= last {
			return number
		}
	}
	return first
}

// drawRuler shows what is still possible. On one row, the marks sit on the ruler itself.
func (v scene) drawRuler(c kit.Canvas) {
	const numbers = hotcold.Highest + 1
	each := (numbers + c.W - 5) / (c.W - 4)
	width := (numbers + each - 1) / each
	left, row := (c.W-width)/2, c.H/2
	c.Sub(left, row, width, 1).Fill('·', kit.Line)
	for n := v.known.Possible.Lo; n <= v.known.Possible.Hi; n++ {
		c.Set(left+n/each, row, '█', colour(v.heat))
	}
	for column := range width {
		v.pick(c.Sub(left+column, 0, 1, c.H), v.likeliest(column*each, min(column*each+each-1, hotcold.Highest)))
	}
	for _, n := range []int{0, 25, 50, 75, hotcold.Highest} {
		c.Put(left+n/each, 2, kit.Muted.Text(strconv.Itoa(n)))
	}
	c.Set(left+min(v.dial, hotcold.Highest)/each, 0, '▼', v.dialStyle().Bold())
	if v.best != none && (v.best == v.dial || v.best/each != v.dial/each) {
		c.Set(left+v.best/each, 0, '★', kit.Good.Bold())
	}
}
