package stats

import (
	"fmt"
	"strconv"

	"arcade/game"
	"arcade/screens/kit"
)

// labelWidth is the room before a ladder's stars, or a rating's course.
const labelWidth = 18

// drawLadders has a bar for each level's stars, then the ratings, and then the latest puzzles.
func (s *screen) drawLadders(c kit.Canvas, shown Game) {
	const leastListRows = 5
	margin, ratingRows := c.Margin(), len(shown.Ratings)
	if ratingRows > 0 && c.H >= 18 && c.W >= 70 {
		ratingRows = max(7, c.H/4)
	}
	ladderRows := max(1, min(game.MostStars+1, (c.H-ratingRows-leastListRows)/len(shown.Ladders)))
	c = c.Below(margin)
	for _, ladder := range shown.Ladders {
		ladder.draw(c.Sub(0, 0, c.W, ladderRows))
		c = c.Below(ladderRows)
	}
	drawRatings(c.Sub(0, 0, c.W, ratingRows), shown.Ratings)
	list := c.Below(ratingRows + margin)
	if len(shown.Recent) == 0 {
		list.Prose(kit.Muted.Text("No puzzle has been solved yet."))
	}
	s.drawRecent(list, shown.Recent)
}

// draw numbers the levels too, if it has more than one row.
func (l Ladder) draw(c kit.Canvas) {
	pitch := (c.W - labelWidth) / game.Levels
	band := c.Sub(0, 0, c.W, max(1, c.H-1))
	total := 0
	for level, stars := range l.Stars {
		total += stars
		bar := band.Sub(labelWidth+level*pitch, 0, max(1, pitch-1), band.H)
		bar.Below(bar.H-1).Fill('▁', kit.Line)
		bar.Column(float64(stars)/game.MostStars, kit.Gold)
		if pitch > 2 {
			c.Put(labelWidth+level*pitch, band.H, kit.Muted.Text(strconv.Itoa(level+1)))
		}
	}
	band.Put(0, band.H-1, kit.Plain.Bold().Text(fmt.Sprintf("%-12s", l.Title)), kit.Gold.Text(fmt.Sprintf("★ %2d", total)))
}
