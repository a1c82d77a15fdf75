package treasure

import (
	"strings"

	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// scene lays out a picture of the chests, for a game and for its review.
type scene struct {
	*chests.Scene
	layout arrangement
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
	if v.layout.shape == treasure.Row {
		v.drawRow(c, scoreRows, wordRows, words)
	} else {
		v.drawLinked(c, scoreRows, wordRows, words)
	}
}

const narrowestSlot, widestSlot = 4, 14

// slotHeight suits a slot's width, so that a chest keeps its shape.
func slotHeight(pitch int) int { return 1 + pitch/2 + pitch/12 }

func (v *scene) drawRow(c kit.Canvas, scoreRows, wordRows int, words []kit.Span) {
	pitch, height := min(c.W/v.Count, widestSlot), 5
	switch {
	case c.H >= 28:
		height = max(7, slotHeight(pitch))
	case c.H >= 17:
		pitch, height = min(pitch, 10), 7
	default:
		pitch = min(pitch, 8)
	}
	rows := c.Stack(scoreRows, height+1, wordRows) // one more for the odds
	v.Scores().Draw(rows[0])
	row := rows[1].Middle(pitch*v.Count, rows[1].H)
	for chest, slot := range v.layout.slots(row, height) {
		v.drawSlot(slot, chest)
	}
	for chest, win := range v.Odds {
		drawOdds(row.Sub(chest*pitch, height, pitch, 1), win)
	}
	if v.Deciding > 0 && v.Next.ByCoin {
		v.drawCoin(row, pitch)
	}
	rows[1].Centre(0, v.Banner)
	rows[2].Prose(words...)
}

// drawLinked draws a ring, or two rows. If there is room, a row for labels runs above the
// chests and another below them, where no link passes.
func (v *scene) drawLinked(c kit.Canvas, scoreRows, wordRows int, words []kit.Span) {
	const minHeight, gapRows = 3, 1
	a := v.layout
	room, labelRows := c.H-scoreRows-wordRows, 0
	if room >= 2*minHeight+gapRows+2 {
		labelRows = 1
	}
	room -= 2 * labelRows
	pitch := min(c.W/a.columns, widestSlot)
	height := max(minHeight, min((room-gapRows)/2, (pitch-4)/2))
	pitch = min(pitch, 2*height+4)
	rows := c.Stack(scoreRows, min(room, 2*height+gapRows+c.H/28)+2*labelRows, wordRows)
	v.Scores().Draw(rows[0])
	rows[0].Centre(0, v.Banner)
	whole := rows[1].Middle(pitch*a.columns, rows[1].H)
	table := whole.Inset(0, labelRows)
	a.drawLinks(table, height)
	for chest, slot := range a.slots(table, height) {
		label := whole.Sub(a.places[chest].X*pitch, 0, pitch, labelRows)
		switch a.places[chest].Y {
		case bottomRow:
			label = whole.Sub(a.places[chest].X*pitch, whole.H-1, pitch, labelRows)
		case middleRow: // just above the ring's corner
			label = whole.Sub(a.places[chest].X*pitch, height/2, pitch, labelRows)
		}
		v.drawLinkedSlot(slot, label, chest)
	}
	rows[2].Prose(words...)
}

func drawOdds(c kit.Canvas, win float64) {
	style, text := kit.Gold, treasure.Percent(win)
	if win == 1 {
		style = kit.Good.Bold()
	} else if win == 0 {
		style = kit.Bad
	}
	if len(text) >= c.W {
		text = strings.TrimSuffix(text, "%")
	}
	c.Centre(0, style.Text(text))
}

// drawCoin spins the coin above Leroy's chest, and lands it on Leora's.
func (v *scene) drawCoin(c kit.Canvas, pitch int) {
	from := v.Last().Chest
	left, right := kit.Gold.Inverse().Text(" ◀◀ "), kit.Gold.Inverse().Text(" ▶▶ ")
	slanted, edge := kit.Gold.Text("██"), kit.Gold.Text("▐▌")
	faces := []kit.Span{left, slanted, edge, slanted, right, slanted, edge, slanted}
	face, x := faces[int(v.Deciding*26)%len(faces)], from*pitch
	if v.Deciding > chests.Landing {
		face = right
		if v.Next.Chest < from {
			face = left
		}
		x = kit.Between(x, v.Next.Chest*pitch, min(1, 1.5*(v.Deciding-chests.Landing)/(1-chests.Landing)))
	}
	y := 0
	if c.H >= 8 && (v.Deciding < 0.12 || v.Deciding > chests.Landing) {
		y = 1
	}
	c.Sub(x, y, pitch, 1).Centre(0, face)
}
