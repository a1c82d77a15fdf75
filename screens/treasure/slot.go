package treasure

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/game/treasure"
	"arcade/screens/kit"
)

// mark is a sign over a chest, in a long and a short form, and as one character.
type mark struct {
	long, short, sign string
	style             kit.Style
}

var (
	cursorMark = mark{"▼▼", "▼", "▼", kit.Accent.Bold()}
	eyedMark   = mark{" Leora ", "her", "!", kit.Pink.Chip()}
	hersMark   = mark{"Leora", "her", "!", kit.Pink}
	maybeMark  = mark{"Leora?", "?", "?", kit.Pink}
	bestMark   = mark{"★ best", "★", "★", kit.Good.Bold()}
)

// wideSlot is the width from which words are written out.
const wideSlot = 8

func (m mark) text(width int) kit.Span {
	if width >= wideSlot {
		return m.style.Text(m.long)
	}
	return m.style.Text(m.short)
}

// lookOf is how a chest stands in the scene, and what is written over it.
func (v *scene) lookOf(chest, width int) (look, mark) {
	l := look{trim: kit.Brass, label: kit.Plain, value: v.position.Chests[chest], chosen: chest == v.cursor}
	var over mark
	exposed := v.layout.Neighbours(v.position, v.cursor)
	taken := slices.IndexFunc(v.awards, func(a treasure.Award) bool { return a.Chest == chest })
	switch {
	case taken >= 0:
		award := v.awards[taken]
		l.value, l.label, l.open, l.owner = award.Value, owner(award), 1, ownerName(award, width)
		if taken == len(v.awards)-1 {
			l.open = v.opening
		}
	case l.value == 0:
		l.open = 1
	case chest == v.eyed():
		l.trim, l.label, over = kit.Pink, kit.Pink, eyedMark
	case v.layout.Refusal(v.position, chest) != nil:
		l.trim, l.label = kit.Line, kit.Muted
	case slices.Contains(exposed, chest):
		l.trim, l.label, over = kit.Pink, kit.Pink, maybeMark
		if len(exposed) == 1 {
			over = hersMark
		}
	case chest == v.best:
		l.trim, l.label = kit.Good, kit.Good
	}
	if l.chosen {
		l.trim, l.label, over = kit.Accent, kit.Accent, cursorMark
	}
	return l, over
}

func ownerName(award treasure.Award, width int) string {
	switch {
	case width >= wideSlot:
		return award.Lynx()
	case award.ToLeroy:
		return "you"
	}
	return "her"
}

func (v *scene) markClickable(c kit.Canvas, chest int) {
	if v.point != nil {
		c.Pick(chest, func() { v.point(chest) }, "enter")
	}
}

// drawSlot draws a chest with its marks above and its number below.
func (v *scene) drawSlot(c kit.Canvas, chest int) {
	v.markClickable(c, chest)
	markRows := 1
	if c.H >= 7 {
		markRows = 2
	}
	width := max(4, c.W-2-c.W%2) // even, so that the lock is in the middle
	body := c.Sub(0, markRows, c.W, c.H-markRows-1).Middle(width, c.H)
	l, over := v.lookOf(chest, c.W)
	if v.layout.Shape != treasure.Row {
		body.Clear() // of the links
	}
	l.draw(body)
	if l.chosen {
		c.Centre(c.H-1, kit.Accent.Chip().Text(fmt.Sprintf(" %d ", chest)))
	} else {
		c.Centre(c.H-1, kit.Muted.Text(strconv.Itoa(chest)))
	}
	switch {
	case chest != v.best:
		c.Centre(markRows-1, over.text(c.W))
	case over == mark{}:
		c.Centre(markRows-1, bestMark.text(c.W))
	case markRows == 1:
		c.Centre(0, bestMark.text(0), over.text(c.W))
	default:
		c.Centre(0, bestMark.text(c.W))
		c.Centre(1, over.text(c.W))
	}
}

// drawTinySlot has only the chest's own three rows, so its mark goes on the lid and
// its number on the base.
func (v *scene) drawTinySlot(c kit.Canvas, chest int) {
	v.markClickable(c, chest)
	body := c.Middle(min(6, c.W-2-c.W%2), c.H)
	l, over := v.lookOf(chest, 0)
	l.tiny = true
	body.Clear()
	l.draw(body)
	number := kit.Plain.On(kit.Panel)
	if l.chosen {
		number = kit.Accent.Chip()
	}
	body.Centre(2, number.Text(strconv.Itoa(chest)))
	body.Centre(0, over.style.Chip().Text(over.sign))
	if chest == v.best {
		body.Right(0, bestMark.style.Chip().Text(bestMark.sign))
	}
}
