package hotcold

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"arcade/game"
	"arcade/game/hotcold"
	"arcade/screens/internal/cave"
	"arcade/screens/kit"
)

// minPictureRows is the height from which a chamber has room for a picture.
const minPictureRows = 4

// A sprite comes in two sizes, as rows of pixels that are lettered as in spriteColours.
type sprite struct{ small, large []string }

var (
	markSprite = sprite{
		small: []string{
			"        ",
			"   kk   ",
			"  kysk  ",
			" kskokk ",
			"kkokkskk",
			"        ",
		},
		large: []string{
			"     kkk    ",
			"    kssyk   ",
			"   kkskokk  ",
			"  ksykkkssk ",
			" kkkokskykk ",
			"kssksskkokkk",
			"kkkkkkkkkkkk",
			"            ",
		},
	}
	// ashSprite is a mark that has been ruled out.
	ashSprite = sprite{
		small: []string{
			"   ss   ",
			" sssss s",
			"        ",
			"        ",
		},
		large: []string{
			"    sss     ",
			"  sssssss s ",
			"s sssssssss ",
			"            ",
		},
	}
	// readingSprite is left where a reading was taken.
	readingSprite = sprite{
		small: []string{
			"  c  ",
			"  c  ",
			"  m  ",
			" mmm ",
			" mmm ",
			"     ",
		},
		large: []string{
			"  cc  ",
			"  cc  ",
			"  mm  ",
			"  mm  ",
			" mmmm ",
			" mmmm ",
			"  mm  ",
			"      ",
		},
	}
	flameSprite = sprite{
		small: []string{
			"   y  o ",
			" o yy   ",
			" oycyo  ",
			"oycccyo ",
			"krycyrkk",
			" kkrrkk ",
		},
		large: []string{
			"     y      ",
			"  o  yy   o ",
			"    oyy     ",
			"   oycyo y  ",
			" y oyccyoo  ",
			" ooyccccyo  ",
			" oyyccccyyo ",
			"kroyccccyork",
			"kkrroyyorrkk",
			" kkkkrrkkkk ",
		},
	}
	spriteColours = [256]kit.Style{'k': kit.Ink, 's': kit.DarkStone, 'y': kit.Brass, 'o': kit.Fur, 'r': kit.RedInk, 'c': kit.Cream}
)

// paint stands the sprite on the floor of a canvas. The letter m takes a colour of the caller's.
func (s sprite) paint(c kit.Canvas, mirrored bool, m kit.Style) {
	pixels := s.small
	if c.H >= 5 && c.W >= 12 {
		pixels = s.large
	}
	if mirrored {
		pixels = cave.Mirror(pixels)
	}
	rows := len(pixels) / 2
	c.Sub(0, c.H-rows-c.H/6, c.W, rows).Sprite(pixels, 1, func(letter byte, _ int) kit.Style {
		if letter == 'm' {
			return m
		}
		return spriteColours[letter]
	})
}

// readingIn returns the reading that was taken in a chamber, if one was.
func (v *caveScene) readingIn(chamber int) (warmth hotcold.Warmth, taken bool) {
	for _, reading := range v.state.Readings {
		if reading.Chamber == chamber {
			return reading.Warmth, true
		}
	}
	return 0, false
}

func (v *caveScene) hasLeroy(chamber int) bool { return v.route == nil && chamber == v.state.At() }

func (v *caveScene) drawChamber(c kit.Canvas, chamber int) {
	if v.point != nil {
		c.Pick(chamber, func() { v.point(chamber) }, "enter")
	}
	switch {
	case c.H < minPictureRows:
		v.drawStrip(c, chamber)
	case c.Rich():
		v.paintChamber(c, chamber)
	default:
		v.drawOutline(c, chamber)
	}
}

// number returns a chamber's number, lit if Leroy can walk there.
func (v *caveScene) number(c kit.Canvas, chamber int) kit.Span {
	format, style := " %d ", kit.Muted
	switch {
	case v.reachable(chamber) && c.Rich():
		style = kit.Plain.Inverse()
	case v.reachable(chamber):
		format, style = "[%d]", kit.Plain.Bold()
	case c.Rich() && c.H < minPictureRows: // a plate would hide most of the chamber
		style = kit.Plain
	case c.Rich():
		style = kit.Muted.On(kit.Panel)
	}
	switch chamber {
	case v.best:
		style = kit.Good.Inverse()
	case v.cursor:
		style = kit.Accent.Inverse()
	}
	return style.Text(fmt.Sprintf(format, chamber))
}

// caption returns the word for a chamber, and its style: the reading that was taken there,
// or what the cursor's chamber would read if the coal were under its mark.
func (v *caveScene) caption(chamber int) (word string, style kit.Style) {
	if v.holdsCoal(chamber) {
		return "coal", kit.Warm.Inverse()
	}
	if warmth, taken := v.readingIn(chamber); taken {
		return "=" + warmth.String(), warmthLooks[warmth].text.On(kit.Panel).Bold()
	}
	if warmth, tinted := v.forecastFor(chamber); tinted && v.state.Marks().Has(chamber) {
		return warmth.String(), warmthLooks[warmth].text.Inverse()
	}
	return "", kit.Plain
}

// pointer returns the sign for the hint or the cursor, if either is on a chamber.
func (v *caveScene) pointer(chamber int) kit.Span {
	switch chamber {
	case v.best:
		return kit.Good.Inverse().Text("★")
	case v.cursor:
		return kit.Accent.Inverse().Text("▶")
	}
	return kit.Span{}
}

func (v *caveScene) paintChamber(c kit.Canvas, chamber int) {
	top := c.H / 7 // a tall chamber has a ceiling
	floor := c.Below(top + 1)
	warmth, wasRead := v.readingIn(chamber)
	switch {
	case v.holdsCoal(chamber) && v.state.Outcome() == game.Won:
		const flickers = 12
		flameSprite.paint(floor, int(v.flare*flickers)%2 == 1, kit.Plain)
	case v.hasLeroy(chamber):
	case v.state.Marks().Has(chamber):
		markSprite.paint(floor, chamber%2 == 1, kit.Plain)
	case wasRead:
		readingSprite.paint(floor, false, warmthLooks[warmth].mercury)
	case v.deal.Marks.Has(chamber):
		ashSprite.paint(floor, false, kit.Plain)
	}
	word, style := v.caption(chamber)
	label := []kit.Span{v.pointer(chamber), v.number(c, chamber), style.Text(word)}
	if word != "" && kit.Width(label...)+2 <= c.W {
		label[2] = style.Text(" " + word + " ")
	}
	c.Centre(top, label...)
}

// symbol returns one character for what is in a chamber.
func (v *caveScene) symbol(chamber int) kit.Span {
	switch {
	case v.holdsCoal(chamber):
		return kit.Warm.Inverse().Text("✦")
	case v.hasLeroy(chamber):
		return kit.Gold.Inverse().Text("@")
	case v.state.Marks().Has(chamber):
		return kit.Plain.Bold().On(kit.Panel).Text("●")
	case v.deal.Marks.Has(chamber):
		return kit.Muted.Text("×")
	}
	return kit.Plain.Text(" ")
}

// drawOutline draws a chamber as a box, for a terminal that cannot show pixels.
func (v *caveScene) drawOutline(c kit.Canvas, chamber int) {
	border, colour := lipgloss.RoundedBorder(), kit.Line
	if warmth, tinted := v.forecastFor(chamber); tinted {
		colour = warmthLooks[warmth].text
	}
	if chamber == v.cursor {
		border = lipgloss.ThickBorder()
	}
	inside := c.Frame(border, colour).Middle(c.W, 2)
	c.Centre(0, v.pointer(chamber), v.number(c, chamber))
	symbol := v.symbol(chamber)
	switch {
	case v.holdsCoal(chamber):
		inside.Centre(0, symbol, symbol, symbol)
	case v.hasLeroy(chamber):
		inside.Centre(0, kit.Gold.Inverse().Text("^.^"))
	case v.state.Marks().Has(chamber):
		inside.Centre(0, kit.Plain.Text("("), symbol, kit.Plain.Text(")"))
	default:
		inside.Centre(0, symbol)
	}
	word, style := v.caption(chamber)
	inside.Centre(1, style.Text(word))
}

// drawStrip draws a chamber in one or two rows. In one, a caption shrinks to its initial:
// a capital for a mark, and a small letter for a reading that was taken.
func (v *caveScene) drawStrip(c kit.Canvas, chamber int) {
	word, style := v.caption(chamber)
	number, symbol := v.number(c, chamber), v.symbol(chamber)
	if c.H > 1 {
		c.Centre(0, v.pointer(chamber), number)
		c.Centre(1, symbol, style.Text(word))
		return
	}
	switch warmth, taken := v.readingIn(chamber); {
	case v.holdsCoal(chamber) || v.hasLeroy(chamber):
	case taken:
		symbol = style.Text(warmth.String()[:1])
	case word != "":
		symbol = style.Text(strings.ToUpper(word[:1]))
	}
	c = c.Middle(5, 1)
	c.Right(0, number, symbol)
	c.Put(0, 0, v.pointer(chamber))
}
