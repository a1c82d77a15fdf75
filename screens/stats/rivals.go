package stats

import (
	"strconv"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/kit"
)

// drawRivals has a row for each rival, and below them the latest duels.
func (s *screen) drawRivals(c kit.Canvas) {
	opponents := duel.OpponentsMet(s.progress)
	const leastBarWidth = 10
	c = c.Below(c.Margin())
	table := kit.Table{Columns: []kit.Column{
		{Title: "Against"},
		{Title: "played", AlignRight: true}, {Title: "won", AlignRight: true}, {Title: "tied", AlignRight: true}, {Title: "lost", AlignRight: true},
	}}
	for _, against := range opponents {
		rival := s.progress.Duels[against]
		table.Rows = append(table.Rows, []kit.Span{
			kit.Plain.Bold().Text(duel.OpponentName(against)),
			count(rival.Played, kit.Plain), count(rival.Won, kit.Good), count(rival.Tied, kit.Gold), count(rival.Lost, kit.Bad),
		})
	}
	c.Table(table)
	if left := table.Width() + 2; c.W-left >= leastBarWidth {
		for i, against := range opponents {
			drawShares(c.Sub(left, 1+i, c.W-left, 1), s.progress.Duels[against].Count)
		}
	}
	s.drawRecent(c.Below(1 + len(opponents) + 1))
}

func count(n int, style kit.Style) kit.Span {
	if n == 0 {
		style = kit.Muted
	}
	return style.Text(strconv.Itoa(n))
}

// drawShares is one bar of wins, ties and losses, which differ in weight as well as colour.
func drawShares(c kit.Canvas, r game.Count) {
	if r.Played == 0 {
		c.Fill('·', kit.Line)
		return
	}
	c.Fill('─', kit.Bad)
	c.Sub(0, 0, c.W*(r.Won+r.Tied)/r.Played, 1).Fill('━', kit.Gold)
	c.Sub(0, 0, c.W*r.Won/r.Played, 1).Fill('■', kit.Good)
}
