package stats

import (
	"fmt"
	"math"

	"arcade/game"
	"arcade/screens/kit"
)

// ratingChart is the history of one ladder's rating.
type ratingChart struct {
	title string
	// history starts with a newcomer's rating, and is empty before the first rated deal.
	history []game.DatedRating
}

func newRatingChart(title string, ratings []game.DatedRating) ratingChart {
	if len(ratings) == 0 {
		return ratingChart{title: title}
	}
	return ratingChart{title, append([]game.DatedRating{{When: ratings[0].When}}, ratings...)}
}

// drawRatings puts the charts side by side or, with only a row for each, one below another.
func drawRatings(c kit.Canvas, ratings []ratingChart) {
	for i, rating := range ratings {
		if c.H <= len(ratings) {
			rating.drawInARow(c.Sub(0, i, c.W, 1))
		} else {
			width := c.W / len(ratings)
			rating.drawInABox(c.Sub(i*width, 0, width, c.H))
		}
	}
}

func (r ratingChart) current() string {
	return fmt.Sprintf("%.1f", r.history[len(r.history)-1].Value())
}

func (r ratingChart) drawInARow(c kit.Canvas) {
	const chartColumn = len("Hot or Cold rating 20.0 ")
	x := c.Put(0, 0, kit.Plain.Text(r.title+" rating "))
	if len(r.history) == 0 {
		c.Put(x, 0, kit.Muted.Text("none yet"))
		return
	}
	c.Put(x, 0, kit.Teal.Bold().Text(r.current()))
	r.drawHistory(c.Sub(chartColumn, 0, c.W-chartColumn, 1))
}

func (r ratingChart) drawInABox(c kit.Canvas) {
	if len(r.history) == 0 {
		inside := c.Box(kit.Line, kit.Muted.Text(r.title+" rating"))
		inside.Middle(inside.W, 1).Prose(kit.Muted.Text("No rated deal yet."))
		return
	}
	const scaleWidth = 3
	inside := c.Box(kit.Line, kit.Teal.Bold().Text(r.title+" rating "+r.current())).Inset(1, 0)
	plot, dates := inside.Sub(scaleWidth, 0, inside.W-scaleWidth, inside.H-1), inside.Below(inside.H-1)
	r.drawHistory(plot)
	bottom, top := r.scale()
	inside.Put(0, 0, kit.Muted.Text(fmt.Sprintf("%2.0f", top)))
	inside.Put(0, plot.H-1, kit.Muted.Text(fmt.Sprintf("%2.0f", bottom)))
	first, last := r.history[0].When.Format("2 Jan 2006"), r.history[len(r.history)-1].When.Format("2 Jan 2006")
	if len(first)+len(last) < plot.W {
		dates.Put(scaleWidth, 0, kit.Muted.Text(first))
		dates.Right(0, kit.Muted.Text(last))
	} else {
		dates.Right(0, kit.Muted.Text("since "+first))
	}
}

// scale is the whole levels that the history lies between. The lowest value is above the bottom, so that it shows.
func (r ratingChart) scale() (bottom, top float64) {
	lowest, highest := r.history[0].Value(), r.history[0].Value()
	for _, point := range r.history {
		lowest, highest = min(lowest, point.Value()), max(highest, point.Value())
	}
	return math.Ceil(lowest) - 1, math.Ceil(highest)
}

// drawHistory spreads the deals evenly over the canvas. A column that stands for several shows the last of them.
func (r ratingChart) drawHistory(c kit.Canvas) {
	bottom, top := r.scale()
	leastShare := 1 / float64(8*c.H) // an eighth of a row
	for x := range c.W {
		point := r.history[((x+1)*len(r.history)-1)/c.W]
		c.Sub(x, 0, 1, c.H).Column(max(leastShare, (point.Value()-bottom)/(top-bottom)), kit.Teal)
	}
}
