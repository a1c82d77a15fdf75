package treasure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game/treasure"
	"arcade/screens/kit"
)

const none = -1

// scene is one picture of the row of chests, for the game and for its review.
type scene struct {
	position treasure.Position
	awards   []treasure.Award
	opening  float64 // of the last award
	flip     float64
	flipTo   int

	cursor, best int
	ratings      []treasure.Rating
	banner       kit.Span
	// point, if not nil, lets the mouse choose a chest.
	point func(chest int)
}

func newScene(board treasure.Board, awards ...treasure.Award) scene {
	v := scene{position: treasure.Position{Chests: board}, opening: 1, cursor: none, best: none}
	for _, award := range awards {
		v.give(award, 1)
	}
	return v
}

func (v *scene) give(award treasure.Award, opening float64) {
	v.position, v.awards, v.opening = v.position.After(award), append(v.awards, award), opening
}

func owner(award treasure.Award) kit.Style {
	if award.ToLeroy {
		return kit.Gold
	}
	return kit.Pink
}

// draw lays out the scores, the chests and the words below them.
func (v *scene) draw(c kit.Canvas, words ...kit.Span) {
	pitch := min(c.W/treasure.Chests, 14)
	scoreRows, slotRows, wordRows := 1, 6, 3
	if c.H >= 17 {
		slotRows, wordRows = 8, 4
	}
	if c.H >= 20 && c.W >= 60 {
		scoreRows = 5
	}
	if c.H >= 28 {
		slotRows = max(slotRows, 2+pitch/2+pitch/12)
	}
	if c.H >= 34 && c.W >= 140 {
		scoreRows = 9
	}
	c = c.Middle(pitch*treasure.Chests, c.H)
	rows := c.Stack(scoreRows, slotRows, wordRows)
	v.drawScores(rows[0])
	for chest := range treasure.Chests {
		v.drawSlot(rows[1].Sub(chest*pitch, 0, pitch, slotRows-1), chest)
	}
	for _, rating := range v.ratings {
		drawOdds(rows[1].Sub(rating.Chest*pitch, slotRows-1, pitch, 1), rating)
	}
	if v.flip > 0 {
		v.drawCoin(rows[1], pitch)
	}
	rows[1].Centre(0, v.banner)
	rows[2].Prose(words...)
}

func drawOdds(c kit.Canvas, rating treasure.Rating) {
	style, text := kit.Gold, treasure.Percent(rating.Win)
	if rating.Win == 1 {
		style = kit.Good.Bold()
	} else if rating.Win == 0 {
		style = kit.Bad
	}
	if len(text) >= c.W {
		text = strings.TrimSuffix(text, "%")
	}
	c.Centre(0, style.Text(text))
}

// drawSlot draws a chest with its marks above and its number below.
func (v *scene) drawSlot(c kit.Canvas, chest int) {
	if v.point != nil {
		c.Pick(chest, func() { v.point(chest) }, "enter")
	}
	marks := 1 + min(1, c.H/7)
	body := c.Sub(0, marks, c.W, c.H-marks-1).Middle(max(4, (c.W-2)&^1), c.H)
	pick := func(long, short string) string {
		if c.W >= 8 {
			return long
		}
		return short
	}

	look := look{trim: kit.Brass, label: kit.Plain, value: v.position.Chests[chest], chosen: chest == v.cursor}
	var mark kit.Span
	switch taken := slices.IndexFunc(v.awards, func(a treasure.Award) bool { return a.Chest == chest }); {
	case taken >= 0:
		award := v.awards[taken]
		look.value, look.label, look.open = award.Value, owner(award), 1
		if taken == len(v.awards)-1 {
			look.open = v.opening
		}
		if look.owner = pick(award.Lynx(), "her"); award.ToLeroy {
			look.owner = pick(award.Lynx(), "you")
		}
	case look.value == 0:
		look.open = 1
	case v.position.Refusal(chest) != nil:
		look.trim, look.label = kit.Line, kit.Muted
	case slices.Contains(v.position.Neighbours(v.cursor), chest):
		look.trim, look.label = kit.Pink, kit.Pink
		mark = kit.Pink.Text(pick("Leora?", "?"))
		if len(v.position.Neighbours(v.cursor)) == 1 {
			mark = kit.Pink.Text(pick("Leora", "her"))
		}
	case chest == v.best:
		look.trim, look.label = kit.Good, kit.Good
	}
	number := kit.Muted.Text(strconv.Itoa(chest))
	if look.chosen {
		mark, number = kit.Accent.Bold().Text(pick("▼▼", "▼")), kit.Accent.Chip().Text(fmt.Sprintf(" %d ", chest))
		look.trim, look.label = kit.Accent, kit.Accent
	}
	look.draw(body)
	c.Centre(c.H-1, number)
	switch {
	case chest != v.best:
		c.Centre(marks-1, mark)
	case marks == 1:
		c.Centre(0, kit.Good.Bold().Text("★"), mark)
	default:
		c.Centre(1, mark)
		c.Centre(min(1, max(0, 1-kit.Width(mark))), kit.Good.Bold().Text(pick("★ best", "★")))
	}
}

// drawCoin spins the coin above Leroy's chest, and lands it on Leora's.
func (v *scene) drawCoin(c kit.Canvas, pitch int) {
	const landing = 0.7
	from := v.awards[len(v.awards)-1].Chest
	left, right, slanted, edge := kit.Gold.Chip().Text(" ◀◀ "), kit.Gold.Chip().Text(" ▶▶ "), kit.Gold.Text("██"), kit.Gold.Text("▐▌")
	faces := []kit.Span{left, slanted, edge, slanted, right, slanted, edge, slanted}
	face, x := faces[int(v.flip*26)%len(faces)], from*pitch
	if v.flip > landing {
		face = faces[2+2*(v.flipTo-from)]
		x = kit.Between(x, v.flipTo*pitch, min(1, 1.5*(v.flip-landing)/(1-landing)))
	}
	y := 0
	if c.H >= 8 && (v.flip < 0.12 || v.flip > landing) {
		y = 1
	}
	c.Sub(x, y, pitch, 1).Centre(0, face)
}
