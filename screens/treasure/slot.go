package treasure

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

var (
	eyedMark  = chests.Mark{Long: " Leora ", Short: "her", Sign: "!", Style: kit.Pink.Chip()}
	hersMark  = chests.Mark{Long: "Leora", Short: "her", Sign: "!", Style: kit.Pink}
	maybeMark = chests.Mark{Long: "Leora?", Short: "?", Sign: "?", Style: kit.Pink}
)

// wideSlot is the width from which words are written out.
const wideSlot = 8

func markText(m chests.Mark, width int) kit.Span {
	if width >= wideSlot {
		return m.Style.Text(m.Long)
	}
	return m.Style.Text(m.Short)
}

// lookOf is how a chest stands in the scene, and what is written over it.
func (v *scene) lookOf(chest, width int) (chests.Look, chests.Mark) {
	l := chests.Look{Trim: kit.Brass, Label: kit.Plain, Value: v.position.Chests[chest], Chosen: chest == v.cursor}
	var over chests.Mark
	exposed := v.layout.Neighbours(v.position, v.cursor)
	taken := slices.IndexFunc(v.awards, func(a treasure.Award) bool { return a.Chest == chest })
	switch {
	case taken >= 0:
		award := v.awards[taken]
		l.Value, l.Label, l.Open, l.Owner = award.Value, owner(award), 1, ownerName(award, width)
		if taken == len(v.awards)-1 {
			l.Open = v.opening
		}
	case l.Value == 0:
		l.Open = 1
	case chest == v.eyed():
		l.Trim, l.Label, over = kit.Pink, kit.Pink, eyedMark
	case v.layout.Refusal(v.position, chest) != nil:
		l.Trim, l.Label = kit.Line, kit.Muted
	case slices.Contains(exposed, chest):
		l.Trim, l.Label, over = kit.Pink, kit.Pink, maybeMark
		if len(exposed) == 1 {
			over = hersMark
		}
	case chest == v.best:
		l.Trim, l.Label = kit.Good, kit.Good
	}
	if l.Chosen {
		l.Trim, l.Label, over = kit.Accent, kit.Accent, chests.Cursor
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
	l.Draw(body)
	if l.Chosen {
		c.Centre(c.H-1, kit.Accent.Chip().Text(fmt.Sprintf(" %d ", chest)))
	} else {
		c.Centre(c.H-1, kit.Muted.Text(strconv.Itoa(chest)))
	}
	switch {
	case chest != v.best:
		c.Centre(markRows-1, markText(over, c.W))
	case over == chests.Mark{}:
		c.Centre(markRows-1, markText(chests.Best, c.W))
	case markRows == 1:
		c.Centre(0, markText(chests.Best, 0), markText(over, c.W))
	default:
		c.Centre(0, markText(chests.Best, c.W))
		c.Centre(1, markText(over, c.W))
	}
}

// drawTinySlot has only the chest's own three rows, so its mark goes on the lid and
// its number on the base.
func (v *scene) drawTinySlot(c kit.Canvas, chest int) {
	v.markClickable(c, chest)
	body := c.Middle(min(6, c.W-2-c.W%2), c.H)
	l, over := v.lookOf(chest, 0)
	l.Tiny = true
	body.Clear()
	l.Draw(body)
	number := kit.Plain.On(kit.Panel)
	if l.Chosen {
		number = kit.Accent.Chip()
	}
	body.Centre(2, number.Text(strconv.Itoa(chest)))
	body.Centre(0, over.Style.Chip().Text(over.Sign))
	if chest == v.best {
		body.Right(0, chests.Best.Style.Chip().Text(chests.Best.Sign))
	}
}
