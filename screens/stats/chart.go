package stats

import (
	"fmt"
	"math"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// axis lays scores out on rows: gains rise above the zero line, and losses hang below it.
type axis struct {
	above, below int // rows
	perRow       float64
}

func newAxis(games []game.Summary, rows int) axis {
	most, least := 0, 0
	for _, finished := range games {
		most, least = max(most, finished.Result.Score), min(least, finished.Result.Score)
	}
	rows-- // one is the zero line
	a := axis{above: rows}
	switch {
	case least < 0 && most == 0:
		a = axis{below: rows}
	case least < 0:
		share := float64(-least) / float64(most-least)
		a.below = max(1, min(rows-1, int(math.Round(share*float64(rows)))))
		a.above = rows - a.below
	}
	// Both sides have one scale, so that a win and a loss by as much are as long.
	a.perRow = max(float64(max(1, most))/float64(max(1, a.above)), float64(-least)/float64(max(1, a.below)))
	return a
}

// draw draws the zero line and the scale, and returns the part that is left for bars.
func (a axis) draw(c kit.Canvas) kit.Canvas {
	const scaleWidth = 5
	label := func(y, rows int) {
		c.Put(0, y, kit.Muted.Text(fmt.Sprintf("%*.0f", scaleWidth-1, float64(rows)*a.perRow)))
	}
	label(0, a.above)
	label(a.above+a.below, -a.below)
	label(a.above, 0)
	c.Sub(scaleWidth, a.above, c.W, 1).Fill('─', kit.Line)
	return c.Sub(scaleWidth, 0, c.W-scaleWidth, c.H)
}

func (a axis) drawBar(c kit.Canvas, score int, style kit.Style) {
	rows := math.Abs(float64(score)) / a.perRow
	switch {
	case score > 0:
		c.Sub(0, 0, c.W, a.above).Column(max(rows, 0.125)/float64(a.above), style)
	case score < 0:
		halves := max(1, int(math.Round(2*rows)))
		c.Sub(0, a.above+1, c.W, halves/2).Fill('█', style)
		if halves%2 == 1 {
			c.Sub(0, a.above+1+halves/2, c.W, 1).Fill('▀', style)
		}
	}
}

// drawChart has a letter for each outcome and, where there is room, a bar for each score.
func (s *screen) drawChart(c kit.Canvas, shown classic) {
	const leastHeight = 4
	hasBars := shown.Unit != "" && c.H >= leastHeight
	var scale axis
	if hasBars {
		scale = newAxis(shown.recent, c.H-1)
		c = scale.draw(c)
	} else {
		c = c.Middle(c.W, 1)
	}
	pitch := max(2, min(4, c.W/len(shown.recent)))
	first, end := kit.Window(s.cursor, len(shown.recent), c.W/pitch)
	for i := first; i < end; i++ {
		finished := shown.recent[i]
		bar, style := c.Sub((end-1-i)*pitch, 0, pitch-1, c.H), play.Colour(finished.Result.Outcome)
		bar.Choose(func() { s.cursor = i }, "")
		if hasBars {
			scale.drawBar(bar, finished.Result.Score, style)
		}
		if i == s.cursor {
			style = style.Inverse()
		}
		bar.Centre(c.H-1, style.Text(strings.ToUpper(finished.Result.Outcome.String()[:1])))
	}
}
