package daily

import (
	"fmt"
	"strconv"

	"arcade/game/daily"
	"arcade/screens/kit"
)

func (s *screen) View(c kit.Canvas) {
	const leastInView, footRows = 3, 3
	if len(s.day.Challenges) == 0 {
		return
	}
	weekRows := 0
	if c.H >= 18 && c.W >= 60 {
		weekRows = 4
	}
	scale := min(c.W/(leastInView*tileWidth), (c.H-weekRows-footRows-4)/tileHeight, 2)
	rows := c.Stack(1, weekRows, max(2*leastInView, scale*tileHeight), footRows)
	level := kit.Gold.Bold().Text(fmt.Sprint(" · level ", daily.Level(s.day.Date)))
	rows[0].Centre(0, kit.Plain.Bold().Text(s.day.Date.Format("Monday 2 January 2006")), level)
	rows[1].Button("c")
	drawWeek(rows[1], s.day)
	if scale > 0 {
		s.drawTiles(rows[2], scale)
	} else {
		s.drawList(rows[2].Middle(38, rows[2].H))
	}
	rows[3].Prose(s.rising(c.W), s.advice(), s.next())
	if s.offersLadders() {
		rows[3].Button("p")
	}
}

func (s *screen) rising(width int) kit.Span {
	const long = "The level rises through the week, from easy on Monday to hardest on Sunday."
	if width < len(long) {
		return kit.Muted.Text("The level rises from Monday to Sunday.")
	}
	return kit.Muted.Text(long)
}

// offersLadders reports whether the player has yet to win a daily.
func (s *screen) offersLadders() bool {
	return len(s.day.Won) == 0 && s.day.Done() == 0
}

func (s *screen) advice() kit.Span {
	switch {
	case s.offersLadders():
		return kit.Gold.Text("Too hard? Press p to start at level 1.")
	case s.day.Done() > 0:
		return kit.Plain.Text("Press s to share your result.")
	}
	return kit.Muted.Text("Retry at will; no hint and no undo.")
}

// next says when the next daily comes.
func (s *screen) next() kit.Span {
	text := "Next daily at midnight"
	if s.day.Date == s.today {
		text += fmt.Sprint(": level ", daily.Level(s.today.AddDate(0, 0, 1)))
	}
	return kit.Muted.Text(text + ".")
}

func drawWeek(c kit.Canvas, d daily.Day) {
	const pitch = 7
	c = c.Middle(pitch*len(d.Week), 4)
	for i, counts := range d.Week {
		date, style, mark := d.Date.AddDate(0, 0, i+1-len(d.Week)), kit.Muted, " "
		if counts {
			style, mark = kit.Gold.Bold(), "✓"
		}
		edge := kit.Line
		if i == len(d.Week)-1 {
			edge = kit.Accent
		}
		leaf := c.Sub(i*pitch, 0, pitch, c.H).Box(edge, kit.Span{})
		leaf.Centre(0, kit.Muted.Text(date.Format("Mon")))
		leaf.Centre(1, style.Text(fmt.Sprintf("%s%2d ", mark, date.Day())))
	}
}

// Preview draws a calendar leaf for the menu.
func Preview(c kit.Canvas, month string, day int) {
	leaf := c.Middle(21, 10).Box(kit.Muted, kit.Span{})
	leaf.Sub(0, 0, leaf.W, 1).Fill(' ', kit.Bad.Inverse())
	leaf.Centre(0, kit.Bad.Inverse().Text(month))
	leaf.Below(1).Number(strconv.Itoa(day), 1+leaf.H/7, kit.Gold)
}
