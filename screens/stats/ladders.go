package stats

import (
	"fmt"
	"strconv"

	"arcade/game"
	"arcade/screens/kit"
)

// drawLadders has a bar for each level's stars, and below them the latest puzzles.
func (s *screen) drawLadders(c kit.Canvas, shown Game) {
	const labelWidth = 18
	rows := max(1, min(game.MostStars+1, (c.H-5)/len(shown.Ladders)))
	pitch := (c.W - labelWidth) / game.Levels
	top := c.Margin()
	for i, ladder := range shown.Ladders {
		band := c.Sub(0, top+i*rows, c.W, max(1, rows-1))
		total := 0
		for level, stars := range ladder.Stars {
			total += stars
			bar := band.Sub(labelWidth+level*pitch, 0, max(1, pitch-1), band.H)
			bar.Below(bar.H-1).Fill('▁', kit.Line)
			bar.Column(float64(stars)/game.MostStars, kit.Gold)
			if pitch > 2 && rows > 1 {
				c.Put(labelWidth+level*pitch, top+i*rows+band.H, kit.Muted.Text(strconv.Itoa(level+1)))
			}
		}
		band.Put(0, band.H-1, kit.Plain.Bold().Text(fmt.Sprintf("%-12s", ladder.Title)), kit.Gold.Text(fmt.Sprintf("★ %2d", total)))
	}
	list := c.Below(top + len(shown.Ladders)*rows + 1)
	if len(shown.Recent) == 0 {
		list.Prose(kit.Muted.Text("No puzzle has been solved yet."))
	}
	s.drawRecent(list, shown.Recent)
}
