package treasure

import (
	"strings"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/kit"
)

const none = -1

// scene is one picture of the chests, for a game and for its review.
type scene struct {
	layout   treasure.Layout
	position treasure.Position
	awards   []treasure.Award
	opening  float64 // of the last award
	outcome  game.Outcome

	// deciding is how far the coin, or Leora, has come in settling on the next award.
	deciding float64
	next     treasure.Award
	options  []int

	cursor, best int
	ratings      []treasure.Rating
	banner       kit.Span
	// point, if not nil, lets the mouse choose a chest.
	point func(chest int)
}

func newScene(layout treasure.Layout, start treasure.Position, awards ...treasure.Award) scene {
	v := scene{layout: layout, position: start, opening: 1, cursor: none, best: none}
	for _, award := range awards {
		v.give(award, 1)
	}
	return v
}

func (v *scene) give(award treasure.Award, opening float64) {
	if award.ToLeroy {
		v.options = v.layout.Neighbours(v.position, award.Chest)
	}
	v.position = v.position.After(award)
	v.awards = append(v.awards, award)
	v.opening = opening
}

func owner(award treasure.Award) kit.Style {
	if award.ToLeroy {
		return kit.Gold
	}
	return kit.Pink
}

// draw lays out the scores, the chests and the words below them.
func (v *scene) draw(c kit.Canvas, words ...kit.Span) {
	scoreRows, wordRows := 1, 3
	if c.H >= 17 {
		wordRows = 4
	}
	if c.H >= 20 && c.W >= 60 {
		scoreRows = 5
	}
	if c.H >= 34 && c.W >= 140 {
		scoreRows = 9
	}
	c = c.Middle(min(c.W/treasure.Chests, widestSlot)*treasure.Chests, c.H)
	if v.layout.Shape == treasure.Row {
		v.drawRow(c, scoreRows, wordRows, words)
	} else {
		v.drawRound(c, scoreRows, wordRows, words)
	}
}

const widestSlot = 14

// slotHeight suits a slot's width, so that a chest keeps its shape.
func slotHeight(pitch int) int { return 1 + pitch/2 + pitch/12 }

func (v *scene) drawRow(c kit.Canvas, scoreRows, wordRows int, words []kit.Span) {
	pitch, height := min(c.W/v.layout.Count, widestSlot), 5
	switch {
	case c.H >= 28:
		height = max(7, slotHeight(pitch))
	case c.H >= 17:
		pitch, height = min(pitch, 10), 7
	default:
		pitch = min(pitch, 8)
	}
	rows := c.Stack(scoreRows, height+1, wordRows) // one more for the odds
	v.drawScores(rows[0])
	row := rows[1].Middle(pitch*v.layout.Count, rows[1].H)
	for chest, slot := range arrange(v.layout).slots(row, height) {
		v.drawSlot(slot, chest)
	}
	for _, rating := range v.ratings {
		drawOdds(row.Sub(rating.Chest*pitch, height, pitch, 1), rating)
	}
	if v.deciding > 0 && v.next.ByCoin {
		v.drawCoin(row, pitch)
	}
	rows[1].Centre(0, v.banner)
	rows[2].Prose(words...)
}

// drawRound draws a ring, or two rows.
func (v *scene) drawRound(c kit.Canvas, scoreRows, wordRows int, words []kit.Span) {
	const tiny, full = 3, 6
	a := arrange(v.layout)
	room := c.H - scoreRows - wordRows
	pitch := min(c.W/a.columns, widestSlot)
	height := min(room/2, slotHeight(pitch))
	if height < full || pitch < 8 {
		height, pitch = tiny, min(pitch, 9)
	} else if height == full {
		pitch = min(pitch, 11)
	}
	rows := c.Stack(scoreRows, min(room, 2*height+1), wordRows)
	v.drawScores(rows[0])
	table := rows[1].Middle(pitch*a.columns, rows[1].H)
	a.drawLinks(table, height)
	for chest, slot := range a.slots(table, height) {
		if height == tiny {
			v.drawTinySlot(slot, chest)
		} else {
			v.drawSlot(slot, chest)
		}
	}
	table.Centre(table.H/2, v.banner)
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

// landing is the part of a decision after which it is made.
const landing = 0.7

// drawCoin spins the coin above Leroy's chest, and lands it on Leora's.
func (v *scene) drawCoin(c kit.Canvas, pitch int) {
	from := v.awards[len(v.awards)-1].Chest
	left, right := kit.Gold.Chip().Text(" ◀◀ "), kit.Gold.Chip().Text(" ▶▶ ")
	slanted, edge := kit.Gold.Text("██"), kit.Gold.Text("▐▌")
	faces := []kit.Span{left, slanted, edge, slanted, right, slanted, edge, slanted}
	face, x := faces[int(v.deciding*26)%len(faces)], from*pitch
	if v.deciding > landing {
		face = right
		if v.next.Chest < from {
			face = left
		}
		x = kit.Between(x, v.next.Chest*pitch, min(1, 1.5*(v.deciding-landing)/(1-landing)))
	}
	y := 0
	if c.H >= 8 && (v.deciding < 0.12 || v.deciding > landing) {
		y = 1
	}
	c.Sub(x, y, pitch, 1).Centre(0, face)
}

// eyed is the chest that Leora is looking at as she chooses, or none.
func (v *scene) eyed() int {
	const glances = 4
	switch {
	case v.deciding == 0 || v.next.ByCoin:
		return none
	case v.deciding > landing:
		return v.next.Chest
	}
	return v.options[int(v.deciding/landing*glances)%len(v.options)]
}
