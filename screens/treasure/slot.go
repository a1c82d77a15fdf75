package treasure

import (
	"fmt"
	"strconv"

	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// wideSlot is the width from which words are written out.
const wideSlot = 8

// room returns the width that a slot has for words.
func room(slot kit.Canvas) int {
	if slot.W < wideSlot {
		return 3
	}
	return slot.W
}

// lookOf returns how to draw a chest, and the mark to write over it.
func (v *scene) lookOf(chest, width int) (chests.Look, chests.Mark) {
	l := chests.Look{Trim: kit.Brass, Label: kit.Plain, Value: v.Values[chest], Chosen: chest == v.Cursor}
	var over chests.Mark
	award, open, given := v.AwardOf(chest)
	answering := len(v.Awards) > 0 && v.Last().ToLeroy && v.Replies(v.Last().Chest).Has(chest)
	switch {
	case given:
		l.Label, l.Open, l.Owner = chests.OwnerOf(award).Colour, open, chests.OwnerOf(award).Called(width)
	case l.Value == 0:
		l.Open = 1
	case chest == v.Considered():
		l.Trim, l.Label = kit.Pink, kit.Pink
		over = chests.Mark{Long: " Leora? ", Short: "her?", Sign: "?", Style: kit.Pink.Inverse()}
	case v.Replies(chest) == 0 && !answering:
		l.Trim, l.Label = kit.Line, kit.Muted
	case v.Offered().Has(chest):
		l.Trim, l.Label, over = kit.Pink, kit.Pink, chests.Offer(chests.Leora)
	case chest == v.Best:
		l.Trim, l.Label = kit.Good, kit.Good
	}
	if l.Chosen {
		l.Trim, l.Label, over = kit.Accent, kit.Accent, chests.Cursor
	}
	return l, over
}

func (v *scene) markClickable(c kit.Canvas, chest int) {
	if v.Point != nil {
		c.Pick(chest, func() { v.Point(chest) }, "enter")
	}
}

// drawSlot draws a chest of a row, with its marks above and its number below.
func (v *scene) drawSlot(c kit.Canvas, chest int) {
	v.markClickable(c, chest)
	markRows := 1
	if c.H >= 7 {
		markRows = 2
	}
	width := max(narrowestSlot, c.W-2-c.W%2) // even, so that the lock is in the middle
	l, over := v.lookOf(chest, room(c))
	l.Draw(c.Sub(0, markRows, c.W, c.H-markRows-1).Middle(width, c.H))
	if l.Chosen {
		c.Centre(c.H-1, kit.Accent.Inverse().Text(fmt.Sprintf(" %d ", chest)))
	} else {
		c.Centre(c.H-1, kit.Muted.Text(strconv.Itoa(chest)))
	}
	switch {
	case chest != v.Best:
		c.Centre(markRows-1, over.Text(room(c)))
	case over == chests.Mark{}:
		c.Centre(markRows-1, chests.Best.Text(room(c)))
	case markRows == 1:
		c.Centre(0, chests.Best.Text(1), over.Text(2))
	default:
		c.Centre(0, chests.Best.Text(room(c)))
		c.Centre(1, over.Text(room(c)))
	}
}

// drawLinkedSlot draws a chest that links may reach from any side. Its number and mark go
// on the label's row or, if that has no height, to the left of the lid and the base.
func (v *scene) drawLinkedSlot(c, label kit.Canvas, chest int) {
	v.markClickable(c, chest)
	v.markClickable(label, chest)
	body := c.Middle(max(narrowestSlot, min(2*c.H, c.W-2-c.W%2)), c.H)
	l, mark := v.lookOf(chest, room(body))
	l.Tiny = true
	body.Clear()
	l.Draw(body)
	number := kit.Muted.Text(strconv.Itoa(chest))
	if l.Chosen {
		number = kit.Accent.Inverse().Text(strconv.Itoa(chest))
	}
	if chest == v.Best {
		mark = chests.Best
	}
	switch left := (c.W-body.W)/2 - 1; {
	case label.H == 0:
		c.Put(left, 0, number)
		c.Put(left, c.H-1, mark.Text(1))
	case mark == chests.Mark{}:
		label.Centre(0, number)
	default:
		label.Centre(0, number, kit.Plain.Text(" "), mark.Text(label.W-3))
	}
}
