package duel

import (
	"math"
	"slices"
	"strconv"

	"arcade/game/duel"
	"arcade/screens/kit"
)

// drawGraph draws a bar for each move: upward if Leroy would win, and downward if Leora would. The
// middle row has each move's number, in the colour of the side that made it.
func (r *review) drawGraph(c kit.Canvas) {
	half, tallest := c.H/2, 1
	for _, step := range r.steps {
		tallest = max(tallest, step.After, -step.After)
	}
	label := r.snapshot.shortName
	if c.W >= 76 {
		label = r.snapshot.name
	}
	names := [2]kit.Span{colour(duel.Leroy).Text(label(duel.Leroy)), colour(duel.Leora).Text(label(duel.Leora))}
	margin := max(kit.Width(names[0]), kit.Width(names[1])) + 1
	pitch := min((c.W-margin)/len(r.steps), 2+c.H)
	c = c.Middle(margin+pitch*len(r.steps), c.H)
	c.Put(0, half-1, names[duel.Leroy])
	c.Put(0, half+1, names[duel.Leora])
	c.Sub(margin, half, c.W, 1).Fill('─', kit.Line)

	for number, step := range r.steps {
		column := c.Sub(margin+number*pitch, 0, pitch, c.H)
		column.Choose(func() { r.Page = number }, "")
		column.Centre(half, r.moveLabel(number))
		if winner, lead := leadAfter(step); lead > 0 {
			drawBar(column, winner, lead, tallest)
		}
	}
}

func (r *review) moveLabel(number int) kit.Span {
	text, style := strconv.Itoa(number+1), colour(r.steps[number].Side)
	if slices.Contains(r.blunders, number) {
		text += "?"
	}
	if number == r.Page {
		style = kit.Accent.Inverse()
	}
	return style.Text(text)
}

// drawBar draws on the winner's side of the middle row. Where there is room, the lead is
// written at the bar's end, or in it.
func drawBar(c kit.Canvas, winner duel.Side, lead, tallest int) {
	half := c.H / 2
	pixels := int(math.Ceil(float64(2*half*lead) / float64(tallest))) // rounded up, so that any lead shows
	top, outward := 2*half-pixels, -1
	if winner == duel.Leora {
		top, outward = 2*half+2, 1
	}
	c = c.Middle(max(1, c.W-1), c.H)
	c.Pixels(func(_, y int) kit.Style {
		if top <= y && y < top+pixels {
			return colour(winner)
		}
		return kit.Plain
	})
	text, rows := strconv.Itoa(lead), (pixels+1)/2
	switch {
	case half == 1 || len(text) > c.W:
	case rows < half:
		c.Centre(half+outward*(rows+1), colour(winner).Text(text))
	default:
		c.Centre(half+outward, colour(winner).Inverse().Text(text))
	}
}
