// Package chests draws what Treasure, Caves and the duel share: chests, the
// lynxes and their scores.
package chests

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"arcade/screens/kit"
)

// Look is how one chest is to be drawn.
type Look struct {
	// Value is below 0 for a cursed chest.
	Value int
	// Owner is written over an emptied chest.
	Owner string
	// Open goes from shut at 0 to emptied at 1.
	Open        float64
	Trim, Label kit.Style
	Chosen      bool
	// Tiny allows pixels in three rows.
	Tiny bool
}

// Draw fills a canvas of three rows or more with the chest.
func (l Look) Draw(c kit.Canvas) {
	switch {
	case l.Open == 1:
		l.drawEmptied(c)
	case c.Rich() && c.W >= 6 && c.H >= 4:
		l.paint(c)
	case c.Rich() && l.Tiny:
		l.paintTiny(c)
	default:
		l.drawOutline(c)
	}
}

// material is the colours that a chest is made of. Contents is what lies in it,
// and emptied the colour of the empty box.
type material struct {
	wood, panel, ink, emptied kit.Style
	contents                  [3]kit.Style
}

func (l Look) material() material {
	if l.Value < 0 {
		return material{kit.Curse, kit.DarkCurse, kit.Venom, kit.Curse, [3]kit.Style{kit.Venom, kit.Bush, kit.DarkCurse}}
	}
	return material{kit.Wood, kit.DarkWood, kit.Cream, kit.DarkWood, [3]kit.Style{kit.Gold, kit.Cream, kit.Brass}}
}

// Plate styles text for the front of the chest.
func (l Look) Plate(text string) kit.Span {
	made := l.material()
	return made.ink.On(made.panel).Bold().Text(text)
}

func (l Look) amount() string {
	if l.Value == 0 {
		return ""
	}
	return strconv.Itoa(l.Value)
}

func (l Look) drawEmptied(c kit.Canvas) {
	c.Centre(c.H-3, l.Label.Text(l.Owner))
	c.Centre(c.H-2, l.Label.Bold().Text(l.amount()))
	if c.Rich() && (c.W >= 6 || l.Tiny) {
		c.Below(c.H - 2).Pixels(func(x, y int) kit.Style {
			if y == 2 || y < 2 && (x == 0 || x == c.W-1) {
				return l.material().emptied
			}
			return kit.Plain
		})
		return
	}
	c.Put(0, c.H-1, kit.Line.Text("╰"+strings.Repeat("─", c.W-2)+"╯"))
}

func (l Look) drawOutline(c kit.Canvas) {
	border := lipgloss.RoundedBorder()
	if l.Chosen {
		border = lipgloss.ThickBorder()
	}
	c.Frame(border, l.Trim)
	if c.H >= 4 {
		c.Put(0, 1, l.Trim.Text(border.MiddleLeft+strings.Repeat(border.Top, c.W-2)+border.MiddleRight))
		c.Centre(1, l.Trim.Text("██"))
	}
	if l.Open > 0 {
		c.Sub(0, 0, c.W, c.H-2).Clear()
		c.Centre(c.H-3, kit.Gold.Text(strings.Repeat("◆", c.W-2)))
	}
	c.Centre(c.H-2, l.Label.Bold().Text(l.amount()))
}

// paintTiny draws a chest in three rows: the lid and its band, the value, and the base.
func (l Look) paintTiny(c kit.Canvas) {
	made := l.material()
	c.Pixels(func(x, y int) kit.Style {
		atEdge := x == 0 || x == c.W-1
		switch {
		case y == 5, y == 0 && (atEdge || l.Open > 0):
			return kit.Plain
		case y == 1 && l.Open > 0:
			return made.contents[0]
		case y == 1 && (l.Value > 0 || min(x, c.W-1-x) != 1):
			return l.Trim
		case y == 1: // the eyes of a curse
			return kit.Venom
		case y == 0, y == 4, atEdge:
			return made.wood
		}
		return made.panel
	})
	c.Centre(1, l.Plate(l.amount()))
}

// paint draws a chest of any size in pixels: a rounded lid with straps if they fit, which
// lifts off a box with a lock.
func (l Look) paint(c kit.Canvas) {
	made := l.material()
	floor, strap := 2*c.H-2, 1+c.W/10
	seam := floor / 2
	lift := kit.Between(0, 1+c.H/4, min(1, 2*l.Open))
	c.Pixels(func(x, y int) kit.Style {
		edge, lock, lid := min(x, c.W-1-x), x == c.W/2 || x == c.W/2-1, y+lift
		switch {
		case y > floor, y < seam && (lid < 1 || edge+lid < 1+strap):
			return kit.Plain
		case y < seam && lid >= seam: // gold shows under a lifted lid
			return made.contents[kit.Noise(int64(x), int64(y)+int64(l.Open*9))%3]
		case l.Value < 0 && y < seam:
			return cursedLid(c.W/2-1-edge, seam-lid, c.W)
		case l.Value < 0 && y == seam+1 && c.H > 4 && edge%2 == 1: // fangs
			return kit.Cream
		case l.Value > 0 && lock && (y == seam || c.H > 4 && lid == seam-1):
			return made.ink
		case y == seam, y < seam && edge == strap && c.W > 8, y == floor && edge < strap:
			return l.Trim
		case y < seam, y == floor, edge < strap:
			return made.wood
		}
		return made.panel
	})
	c.Centre(c.H-2, l.Plate(l.amount()))
}

// cursedLid has two slanted eyes. Out counts pixels from the middle, and up from the seam.
func cursedLid(out, up, width int) kit.Style {
	inner, low := 1, 1+width/12
	if up == low && (out == inner || out == inner+1 && width > 8) || up == low+1 && out == inner+1 && width > 8 {
		return kit.Venom
	}
	return kit.Curse
}
