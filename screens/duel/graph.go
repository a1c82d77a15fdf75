package duel

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"arcade/game/duel"
	"arcade/screens/kit"
)

// drawGraph has a bar for each move: up while Leroy would win, and down while Leora would.
// The row between them has each move's number and, where it fits, the margin is written by the bar.
func (r *review) drawGraph(c kit.Canvas) {
	half, tallest := c.H/2, 1
	for _, step := range r.steps {
		tallest = max(tallest, step.After, -step.After)
	}
	label := r.standing.shortName
	if c.W >= 76 {
		label = r.standing.name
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
		column.Choose(func() { r.page = number }, "")
		column.Centre(half, r.moveLabel(number))
		winner, lead := step.Side, step.After
		if lead < 0 {
			winner, lead = winner.Other(), -lead
		}
		if lead > 0 {
			drawBar(column, winner, lead, tallest)
		}
	}
}

func (r *review) moveLabel(number int) kit.Span {
	text, style := strconv.Itoa(number+1), colour(r.steps[number].Side)
	if slices.Contains(r.turningPoints, number) {
		text += "!"
	}
	if number == r.page {
		style = kit.Accent.Chip()
	}
	return style.Text(text)
}

// drawBar draws on the winner's side of the middle row, and writes the lead on the other.
func drawBar(c kit.Canvas, winner duel.Side, lead, tallest int) {
	half := c.H / 2
	height := int(math.Ceil(float64(2*half*lead) / float64(tallest))) // in pixels, so that any lead shows
	top, figureRow := 2*half-height, half+1
	if winner == duel.Leora {
		top, figureRow = 2*half+2, half-1
	}
	c.Middle(max(1, c.W-1), c.H).Pixels(func(_, y int) kit.Style {
		if top <= y && y < top+height {
			return colour(winner)
		}
		return kit.Plain
	})
	if figure := kit.Muted.Text(fmt.Sprint(lead)); kit.Width(figure) < c.W {
		c.Centre(figureRow, figure)
	}
}
