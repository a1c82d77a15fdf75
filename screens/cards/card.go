package cards

import (
	"math"

	"github.com/charmbracelet/lipgloss"

	"arcade/game/cards"
	"arcade/screens/kit"
)

// pips has the picture of each suit.
var pips = map[string][]string{
	"♠": {"    #    ", "   ###   ", "  #####  ", " ####### ", "#########", "#########", " ## # ## ", "    #    ", "   ###   "},
	"♥": {" ##   ## ", "#### ####", "#########", "#########", "#########", " ####### ", "  #####  ", "   ###   ", "    #    "},
	"♦": {"    #    ", "   ###   ", "  #####  ", " ####### ", "#########", " ####### ", "  #####  ", "   ###   ", "    #    "},
	"♣": {"   ###   ", "  #####  ", "   ###   ", " ## # ## ", "#########", "#########", " ## # ## ", "    #    ", "   ###   "},
}

// drawBlank draws a card with nothing on it, and returns the inside. A card of
// one row is a strip.
func drawBlank(c kit.Canvas, surface, edge kit.Style, border lipgloss.Border) kit.Canvas {
	c.Fill(' ', kit.Plain.On(surface))
	if c.H > 1 {
		return c.Frame(border, edge)
	}
	c.Put(0, 0, edge.Text(border.Left))
	c.Right(0, edge.Text(border.Right))
	return c.Inset(1, 0)
}

func drawFace(c kit.Canvas, card cards.Card, chosen bool) {
	edge, border, ink := kit.PaperEdge, lipgloss.RoundedBorder(), kit.Ink
	if chosen {
		edge, border = kit.CardBack, lipgloss.ThickBorder()
	}
	if card.Red() {
		ink = kit.RedInk
	}
	inside := drawBlank(c, kit.Paper, edge, border)
	if scale := min(inside.W/11, (inside.H-2)/5); scale > 0 {
		inside.Sprite(pips[card.Suit()], scale, func(byte, int) kit.Style { return ink })
	} else if inside.H >= 3 {
		inside.Centre(inside.H/2, ink.Text(card.Suit()))
	}
	name := ink.Bold().Text(card.String())
	inside.Inset(1, 0).Put(0, 0, name)
	if inside.H >= 3 {
		inside.Inset(1, 0).Right(inside.H-1, name)
	}
}

func drawBack(c kit.Canvas) {
	drawBlank(c, kit.CardBack, kit.PaperEdge, lipgloss.RoundedBorder()).Fill('░', kit.PaperEdge)
}

// drawTurning turns a card over. If it was not found, it stays face down.
func drawTurning(c kit.Canvas, card cards.Card, found bool, phase float64) {
	if !found {
		drawBack(c)
		c.Centre(c.H/2, kit.Plain.Inverse().Text(" ? "))
		return
	}
	edgeOn := c.Middle(max(3, int(float64(c.W)*math.Abs(math.Cos(phase*math.Pi)))|1), c.H)
	if phase < 0.5 {
		drawBack(edgeOn)
	} else {
		drawFace(edgeOn, card, false)
	}
}
