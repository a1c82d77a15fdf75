package stats

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/game"
	"arcade/screens/kit"
)

// labelWidth is the room before a ladder's stars.
const labelWidth = 18

// drawLadders has a bar for each level's stars, then the ratings, and then the latest puzzles.
func (s *screen) drawLadders(c kit.Canvas) {
	ladders := s.ladders()
	var ratings []ratingChart
	for _, info := range ladders {
		if info.Ladder.Rated {
			ratings = append(ratings, newRatingChart(info.Ladder.Title, s.progress.Of(info.Name).Ratings))
		}
	}
	const leastListRows = 5
	margin, ratingRows := c.Margin(), len(ratings)
	if ratingRows > 0 && c.H >= 18 && c.W >= 70 {
		ratingRows = max(7, c.H/4)
	}
	ladderRows := max(1, min(game.MaxStars+1, (c.H-ratingRows-leastListRows)/len(ladders)))
	c = c.Below(margin)
	for _, info := range ladders {
		drawStars(c.Sub(0, 0, c.W, ladderRows), info.Ladder.Title, s.progress.Of(info.Name).Stars)
		c = c.Below(ladderRows)
	}
	drawRatings(c.Sub(0, 0, c.W, ratingRows), ratings)
	list := c.Below(ratingRows + margin)
	if len(s.recent()) == 0 {
		list.Prose(kit.Muted.Text("No puzzle has been solved yet."))
	}
	s.drawRecent(list)
}

// drawStars numbers the levels too, if it has more than one row.
func drawStars(c kit.Canvas, title string, earned game.LevelStars) {
	pitch := (c.W - labelWidth) / game.Levels
	band := c.Sub(0, 0, c.W, max(1, c.H-1))
	for level, stars := range earned {
		bar := band.Sub(labelWidth+level*pitch, 0, max(1, pitch-1), band.H)
		bar.Below(bar.H-1).Fill('▁', kit.Line)
		bar.Column(float64(stars)/game.MaxStars, kit.Gold)
		if pitch > 2 {
			c.Put(labelWidth+level*pitch, band.H, kit.Muted.Text(strconv.Itoa(level+1)))
		}
	}
	band.Put(0, band.H-1, kit.Plain.Bold().Text(fmt.Sprintf("%-12s", title)), kit.Gold.Text(fmt.Sprintf("★ %2d", earned.Total())))
}

func (s *screen) ladders() []*game.Info {
	return slices.DeleteFunc(slices.Clone(s.games), func(info *game.Info) bool { return info.Ladder == nil })
}
