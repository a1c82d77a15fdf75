package cave

import (
	"fmt"
	"strconv"

	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// lookOf returns how to draw a chest, and the mark to write over it.
func (s *Scene) lookOf(chest int) (chests.Look, chests.Mark) {
	chamber := s.Chambers[chest]
	look := chests.Look{Value: s.Cave.Values[chest], Open: chamber.Open, Trim: kit.Brass, Label: kit.Plain, Tiny: true}
	if look.Value < 0 {
		look.Trim, look.Label = kit.DarkCurse, kit.Bad
	}
	mark := chamber.Mark
	switch owner := chamber.Owner; {
	case owner != nil && chamber.Open > 0:
		look.Label, mark = owner.Colour, chests.Mark{}
	case owner != nil:
		look.Trim, look.Label, mark = kit.DarkStone, owner.Colour, chests.Claim(*owner)
	case s.Offered.Has(chest):
		look.Trim, look.Label, mark = s.OfferedTo.Colour, s.OfferedTo.Colour, chests.Offer(s.OfferedTo)
	case !s.lit(chest):
		look.Trim, look.Label = kit.DarkStone, kit.Muted
	}
	if chest == s.Cursor {
		look.Chosen = true
		if chamber.Owner == nil {
			look.Trim, look.Label, mark = kit.Accent, kit.Accent, chests.Cursor
		}
	}
	if chest == s.Best {
		mark = chests.Best
	}
	return look, mark
}

var curseLight = flat(kit.CurseGlow)

func (s *Scene) lightOf(chest int) Light {
	chamber := s.Chambers[chest]
	switch {
	case chamber.Open > 0 && chamber.Open < 1, s.Shining.Has(chest), s.Walk.hides(chest):
		return Torchlight
	case chest == s.Cursor && chamber.Owner == nil:
		return flat(kit.AccentGlow)
	case !s.lit(chest):
		return Dark
	case s.Offered.Has(chest):
		return flat(s.offerGlow())
	case s.Cave.Values[chest] < 0:
		return curseLight
	}
	return Torchlight
}

func (s *Scene) offerGlow() kit.Style {
	if s.OfferedTo.Colour == kit.Pink {
		return kit.PinkGlow
	}
	return kit.Blaze
}

func (s *Scene) tunnelStyle(a, b int) TunnelStyle {
	switch {
	case a == s.OfferedBy && s.Offered.Has(b), b == s.OfferedBy && s.Offered.Has(a):
		return TunnelStyle{s.offerGlow(), s.OfferedTo.Colour, s.OfferedTo.Colour, '═', '║'}
	case s.full().Has(a) && s.full().Has(b):
		return TunnelStyle{kit.Glow, kit.Fur, kit.Gold, '─', '│'}
	}
	return TunnelStyle{kit.Gloom, kit.Gloom, kit.DarkStone, '·', '·'}
}

// lit reports whether a chest is still in play.
func (s *Scene) lit(chest int) bool {
	return s.Offered.Has(chest) || s.Cave.Pickable(s.full()).Has(chest)
}

// drawChamber draws a chest under its number and its mark, as large as the chamber allows.
func (s *Scene) drawChamber(c kit.Canvas, chest int) {
	if s.Point != nil {
		c.Pick(chest, func() { s.Point(chest) }, "enter")
	}
	width := max(6, min(c.W-2, 2*(c.H-1-c.H/4))) // even, as the chamber is
	look, mark := s.lookOf(chest)
	number := kit.Plain.Text(strconv.Itoa(chest))
	if look.Chosen {
		number = kit.Accent.Inverse().Text(strconv.Itoa(chest))
	} else if !s.lit(chest) {
		number = kit.Muted.Text(strconv.Itoa(chest))
	}
	if c.H == 1 {
		s.drawStrip(c, chest, look, number, mark)
		return
	}
	top := c.H / 7 // a tall chamber has a ceiling
	if mark == (chests.Mark{}) {
		c.Centre(top, number)
	} else {
		c.Centre(top, number, kit.Plain.Text(" "), mark.Text(c.W-1-kit.Width(number)))
	}
	if c.H == 2 {
		s.drawStrip(c.Below(1), chest, look, kit.Span{}, chests.Mark{})
		return
	}
	height := min(c.H-1-top, width/2)
	floor := c.H - c.H/9
	if s.Shining.Has(chest) && c.Rich() && height > 3 { // it stays open, with its gold in view
		look.Open = 0.5
	}
	look.Draw(c.Sub((c.W-width)/2, floor-height, width, height))
	if owner := s.Chambers[chest].Owner; look.Open == 1 && owner != nil { // a name may be wider than the chest
		plaque := owner.Colour.On(kit.Panel) // on a light theme's gloom, the colour alone is too faint
		c.Centre(floor-3, plaque.Text(owner.Called(c.W)))
		c.Centre(floor-2, plaque.Bold().Text(strconv.Itoa(look.Value)))
	}
}

// drawStrip is a chamber of one row and six columns: the number, the value and a
// sign. Once the chest is somebody's, the owner's name takes the number's place.
func (s *Scene) drawStrip(c kit.Canvas, chest int, look chests.Look, number kit.Span, mark chests.Mark) {
	c = c.Middle(6, 1)
	value := fmt.Sprintf("%3d", look.Value)
	if owner := s.Chambers[chest].Owner; owner != nil {
		style := owner.Colour
		if look.Chosen {
			style = style.Inverse()
		}
		c.Put(0, 0, style.Text(fmt.Sprintf("%-3s%s", owner.Short, value)))
		return
	}
	c.Put(0, 0, number)
	plate := look.Plate(value)
	if !c.Rich() {
		plate = look.Label.Bold().Text(value)
	}
	if mark == chests.Cursor {
		mark.Sign = "◀"
	}
	c.Put(2, 0, plate, mark.Style.Bold().Text(mark.Sign))
}
