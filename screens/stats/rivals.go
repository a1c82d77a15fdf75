package stats

import (
	"strconv"

	"arcade/screens/kit"
)

// Rival is the player's record in duels against one opponent.
type Rival struct {
	Name            string
	Won, Tied, Lost int
}

func (r Rival) played() int { return r.Won + r.Tied + r.Lost }

// drawRivals has a row for each rival, and below them the latest duels.
func (s *screen) drawRivals(c kit.Canvas, shown Game) {
	const leastBarWidth = 10
	c = c.Below(c.Margin())
	table := kit.Table{Columns: []kit.Column{
		{Title: "Against"},
		{Title: "played", AlignRight: true}, {Title: "won", AlignRight: true}, {Title: "tied", AlignRight: true}, {Title: "lost", AlignRight: true},
	}}
	for _, rival := range shown.Rivals {
		table.Rows = append(table.Rows, []kit.Span{
			kit.Plain.Bold().Text(rival.Name),
			count(rival.played(), kit.Plain), count(rival.Won, kit.Good), count(rival.Tied, kit.Gold), count(rival.Lost, kit.Bad),
		})
	}
	c.Table(table)
	if left := table.Width() + 2; c.W-left >= leastBarWidth {
		for i, rival := range shown.Rivals {
			rival.drawShares(c.Sub(left, 1+i, c.W-left, 1))
		}
	}
	s.drawRecent(c.Below(1+len(shown.Rivals)+1), shown.Recent)
}

func count(n int, style kit.Style) kit.Span {
	if n == 0 {
		style = kit.Muted
	}
	return style.Text(strconv.Itoa(n))
}

// drawShares is one bar of wins, ties and losses, which differ in weight as well as colour.
func (r Rival) drawShares(c kit.Canvas) {
	if r.played() == 0 {
		c.Fill('·', kit.Line)
		return
	}
	c.Fill('─', kit.Bad)
	c.Sub(0, 0, c.W*(r.Won+r.Tied)/r.played(), 1).Fill('━', kit.Gold)
	c.Sub(0, 0, c.W*r.Won/r.played(), 1).Fill('■', kit.Good)
}
