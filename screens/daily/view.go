package daily

import (
	"fmt"
	"strconv"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *screen) View(c kit.Canvas) {
	all := s.all()
	if len(all) == 0 {
		return
	}
	roomy := c.H >= 18 && c.W >= 60
	width, weekRows, shareRows := 40, 0, 2
	if roomy {
		width, weekRows, shareRows = 60, 4, 2+len(s.day.Challenges)+1
	}
	rows := c.Middle(width, c.H).Stack(1, weekRows, len(s.day.Challenges)*2-weekRows/4, shareRows)
	rows[0].Centre(0, kit.Plain.Bold().Text(s.day.Date.Format("Monday 2 January 2006")))
	s.day.drawWeek(rows[1])
	s.drawList(rows[2].Inset(1, 0), all, roomy)
	copied := kit.Good.Text("Copied, and printed when you quit.")
	switch {
	case s.day.Done() == 0:
		rows[3].Prose(kit.Muted.Text("The same for everyone. One try each, with no hint and no undo."))
	case roomy:
		title := kit.Muted.Text("Your result: s shares it")
		if s.shared {
			title = copied
		}
		box := rows[3].Box(kit.Line, title)
		for y, line := range s.day.share() {
			box.Put(1, y, kit.Plain.Text(line))
		}
	case s.shared:
		rows[3].Prose(copied)
	default:
		rows[3].Prose(kit.Muted.Text("Press s to share your result."))
	}
}

// drawList gives each challenge one row if it is wide, or else two.
func (s *screen) drawList(c kit.Canvas, all []Challenge, wide bool) {
	each, x, y := 2, 4, 1
	if wide {
		x, y = 25, 0
		each = 1 + len(s.day.Challenges)/len(all)
	}
	fit := (c.H + each - 1) / each
	first := kit.Window(s.cursor, len(all), fit)
	for i, challenge := range all[first:min(len(all), first+fit)] {
		status := kit.Muted.Text("○ not played")
		if outcome := challenge.Result.Outcome; outcome != game.Playing {
			status = play.Colour(outcome).Text("● " + challenge.Result.Text)
		} else if challenge.Moves > 0 {
			status = kit.Gold.Text(fmt.Sprintf("○ continue from move %d", challenge.Moves+1))
		}
		c.Put(0, i*each, kit.Choice(challenge.Title, first+i == s.cursor))
		c.Put(x, i*each+y, status)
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
