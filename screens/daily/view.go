package daily

import (
	"fmt"
	"strconv"

	"arcade/screens/kit"
)

func (s *screen) View(c kit.Canvas) {
	if len(s.day.Challenges) == 0 {
		return
	}
	roomy := c.H >= 18 && c.W >= 60
	weekRows, shareRows := 0, 2
	if roomy {
		weekRows, shareRows = 4, 2+len(s.day.Challenges)+1
	}
	const leastInView = 3
	scale := min(c.W/(leastInView*tileWidth), (c.H-weekRows-shareRows-1)/tileHeight, 2)
	rows := c.Stack(1, weekRows, max(2*leastInView, scale*tileHeight), shareRows)
	rows[0].Centre(0, kit.Plain.Bold().Text(s.day.Date.Format("Monday 2 January 2006")))
	s.day.drawWeek(rows[1])
	if scale > 0 {
		s.drawTiles(rows[2], scale)
	} else {
		s.drawList(rows[2].Middle(38, rows[2].H))
	}
	s.drawShare(rows[3].Middle(64, c.H), roomy)
}

func (s *screen) drawShare(c kit.Canvas, roomy bool) {
	copied := kit.Good.Text("Copied, and printed when you quit.")
	switch {
	case s.day.Done() == 0:
		c.Prose(kit.Muted.Text("The same for everyone. One try each, with no hint and no undo."))
	case roomy:
		title := kit.Muted.Text("Your result: s shares it")
		if s.shared {
			title = copied
		}
		box := c.Box(kit.Line, title)
		for y, line := range s.day.share() {
			box.Put(1, y, kit.Plain.Text(line))
		}
	case s.shared:
		c.Prose(copied)
	default:
		c.Prose(kit.Muted.Text("Press s to share your result."))
	}
}

func (d Day) drawWeek(c kit.Canvas) {
	const pitch = 7
	c = c.Middle(pitch*len(d.Week), 4)
	for i, counts := range d.Week {
		date, style, mark := d.Date.AddDate(0, 0, i+1-len(d.Week)), kit.Muted, " "
		if counts {
			style, mark = kit.Gold.Bold(), "★"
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
	leaf.Sub(0, 0, leaf.W, 1).Fill(' ', kit.Bad.Chip())
	leaf.Centre(0, kit.Bad.Chip().Text(month))
	leaf.Below(1).Number(strconv.Itoa(day), 1+leaf.H/7, kit.Gold)
}
