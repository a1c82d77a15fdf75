package treasure

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"arcade/screens/kit"
)

// look is how one chest is to be drawn.
type look struct {
	value        int
	owner        string
	open         float64 // from shut at 0 to emptied at 1
	trim, label  kit.Style
	chosen, tiny bool
}

func (l look) draw(c kit.Canvas) {
	switch {
	case l.open == 1:
		l.drawEmptied(c)
	case c.Rich() && c.W >= 6 && c.H >= 4:
		l.paint(c)
	case c.Rich() && l.tiny:
		l.paintTiny(c)
	default:
		l.drawOutline(c)
	}
}

func (l look) amount() string {
	if l.value == 0 {
		return ""
	}
	return strconv.Itoa(l.value)
}

func (l look) drawEmptied(c kit.Canvas) {
	c.Centre(c.H-3, l.label.Text(l.owner))
	c.Centre(c.H-2, l.label.Bold().Text(l.amount()))
	if c.Rich() && (c.W >= 6 || l.tiny) {
		c.Below(c.H - 2).Pixels(func(x, y int) kit.Style {
			if y == 2 || y < 2 && (x == 0 || x == c.W-1) {
				return kit.DarkWood
			}
			return kit.Plain
		})
		return
	}
	c.Put(0, c.H-1, kit.Line.Text("╰"+strings.Repeat("─", c.W-2)+"╯"))
}

func (l look) drawOutline(c kit.Canvas) {
	border := lipgloss.RoundedBorder()
	if l.chosen {
		border = lipgloss.ThickBorder()
	}
	c.Frame(border, l.trim)
	if c.H >= 4 {
		c.Put(0, 1, l.trim.Text(border.MiddleLeft+strings.Repeat(border.Top, c.W-2)+border.MiddleRight))
		c.Centre(1, l.trim.Text("██"))
	}
	if l.open > 0 {
		c.Sub(0, 0, c.W, c.H-2).Clear()
		c.Centre(c.H-3, kit.Gold.Text(strings.Repeat("◆", c.W-2)))
	}
	c.Centre(c.H-2, l.label.Bold().Text(l.amount()))
}

// paintTiny draws a chest in three rows: the lid and its band, the value, and the base.
func (l look) paintTiny(c kit.Canvas) {
	c.Pixels(func(x, y int) kit.Style {
		atEdge := x == 0 || x == c.W-1
		switch {
		case y == 5, y == 0 && (atEdge || l.open > 0):
			return kit.Plain
		case y == 1 && l.open > 0:
			return kit.Gold
		case y == 1:
			return l.trim
		case y == 0, y == 4, atEdge:
			return kit.Wood
		}
		return kit.DarkWood
	})
	c.Centre(1, kit.Cream.On(kit.DarkWood).Bold().Text(l.amount()))
}

// paint draws a chest of any size in pixels: a rounded lid with straps if they fit, which
// lifts off a box with a lock.
func (l look) paint(c kit.Canvas) {
	floor, strap := 2*c.H-2, 1+c.W/10
	seam := floor / 2
	lift := kit.Between(0, 1+c.H/4, min(1, 2*l.open))
	c.Pixels(func(x, y int) kit.Style {
		edge, lock, lid := min(x, c.W-1-x), x == c.W/2 || x == c.W/2-1, y+lift
		switch {
		case y > floor, y < seam && (lid < 1 || edge+lid < 1+strap):
			return kit.Plain
		case y < seam && lid >= seam: // gold shows under a lifted lid
			return []kit.Style{kit.Gold, kit.Cream, kit.Brass}[kit.Scatter(int64(x), int64(y)+int64(l.open*9))%3]
		case lock && (y == seam || c.H > 4 && lid == seam-1):
			return kit.Cream
		case y == seam, y < seam && edge == strap && c.W > 8, y == floor && edge < strap:
			return l.trim
		case y < seam, y == floor, edge < strap:
			return kit.Wood
		}
		return kit.DarkWood
	})
	c.Centre(c.H-2, kit.Cream.On(kit.DarkWood).Bold().Text(l.amount()))
}
