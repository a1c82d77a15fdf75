package cards

import (
	"fmt"
	"slices"

	"arcade/game/cards"
	"arcade/screens/kit"
)

// felt is where the cards lie, and how large they are there.
type felt struct {
	c             kit.Canvas
	width, height int // of a card
	step, pitch   int // from one row and one column to the next
}

// layOut fits the largest cards that leave room for the prompt and the column numbers.
func layOut(c kit.Canvas, promptRows int) (prompt kit.Canvas, f felt) {
	room := c.H - promptRows - 1
	f.step = max(1, min(4, (room-4)/(cards.Rows-1)))
	f.height = max(1, min(room-f.step*(cards.Rows-1), 2*f.step+1))
	if f.step == 1 {
		f.height = 1
	}
	f.width = min(7+2*f.step, c.W/4) | 1
	f.pitch = min(f.width+2+2*f.step, c.W/cards.Columns)
	rows := c.Stack(promptRows, f.step*(cards.Rows-1)+f.height+1)
	f.c = rows[1]
	return rows[0], f
}

// place is the corner of the card dealt in a given turn.
func (f felt) place(dealt int) (x, y int) {
	return (f.c.W-f.width)/2 + (dealt%cards.Columns-1)*f.pitch, dealt / cards.Columns * f.step
}

// flying is the card that has come a phase of the way from the pile to its place.
func (f felt) flying(dealt int, phase float64) kit.Canvas {
	fromX, fromY := f.place(cards.Middle)
	x, y := f.place(dealt)
	return f.c.Sub(kit.Between(fromX, x, phase), kit.Between(fromY, y, phase), f.width, f.height)
}

func (f felt) drawColumns(pile cards.Pile, chosen int, faceUp []cards.Card) {
	for i, card := range pile {
		if slices.Contains(faceUp, card) {
			drawFace(f.flying(i, 1), card, i%cards.Columns+1 == chosen)
		} else {
			drawBack(f.flying(i, 1))
		}
	}
	for column := range cards.Columns {
		x, _ := f.place(column)
		label := kit.Muted.Text(fmt.Sprint(column + 1))
		if column+1 == chosen {
			label = kit.Accent.Chip().Text(fmt.Sprintf(" ▲ %d ▲ ", chosen))
		}
		f.c.Sub(x, f.c.H-1, f.width, 1).Centre(0, label)
	}
}

// stagger is one card's part of a motion in which the cards set off in turn.
func stagger(turn int, phase float64) float64 {
	const flight = 0.25
	return max(0, min(1, (phase-(1-flight)*float64(turn)/float64(len(cards.Pile{})-1))/flight))
}

// drawGathering sweeps the cards onto the pile in their new order.
func (f felt) drawGathering(before, after cards.Pile, phase float64) {
	for i, card := range before {
		if stagger(slices.Index(after[:], card), phase) == 0 {
			drawFace(f.flying(i, 1), card, false)
		}
	}
	for turn, card := range after {
		if gone := stagger(turn, phase); gone > 0 {
			drawBack(f.flying(slices.Index(before[:], card), 1-gone))
		}
	}
}

func (f felt) drawDealing(pile cards.Pile, phase float64) {
	for i, card := range pile {
		if come := stagger(i, phase); come > 0 {
			drawFace(f.flying(i, come), card, false)
		}
	}
	if stagger(len(pile)-1, phase) == 0 {
		drawBack(f.flying(0, 0))
	}
}
