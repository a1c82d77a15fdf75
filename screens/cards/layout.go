package cards

import (
	"fmt"
	"slices"

	"arcade/game/cards"
	"arcade/screens/kit"
)

// layout is where the cards lie, and how large they are.
type layout struct {
	c             kit.Canvas
	width, height int // of a card
	step, pitch   int // from one row and one column to the next
}

// layOut fits the largest cards that leave room for the prompt and the column numbers.
func layOut(c kit.Canvas, promptRows int) (prompt kit.Canvas, l layout) {
	room := c.H - promptRows - 1
	l.step = max(1, min(4, (room-4)/(cards.Rows-1)))
	l.height = max(1, min(room-l.step*(cards.Rows-1), 2*l.step+1))
	if l.step == 1 {
		l.height = 1
	}
	l.width = min(7+2*l.step, c.W/4) | 1
	l.pitch = min(l.width+2+2*l.step, c.W/cards.Columns)
	rows := c.Stack(promptRows, l.step*(cards.Rows-1)+l.height+1)
	l.c = rows[1]
	return rows[0], l
}

// place returns the top left corner of the nth card dealt.
func (l layout) place(dealt int) (x, y int) {
	return (l.c.W-l.width)/2 + (dealt%cards.Columns-1)*l.pitch, dealt / cards.Columns * l.step
}

// flying returns the area of a card on its way from the pile, at phase 0, to its place, at 1.
func (l layout) flying(dealt int, phase float64) kit.Canvas {
	fromX, fromY := l.place(cards.Middle)
	x, y := l.place(dealt)
	return l.c.Sub(kit.Between(fromX, x, phase), kit.Between(fromY, y, phase), l.width, l.height)
}

func (l layout) drawColumns(pile cards.Pile, chosen int, faceUp []cards.Card) {
	for i, card := range pile {
		if slices.Contains(faceUp, card) {
			drawFace(l.flying(i, 1), card, i%cards.Columns+1 == chosen)
		} else {
			drawBack(l.flying(i, 1))
		}
	}
	for column := range cards.Columns {
		x, _ := l.place(column)
		label := kit.Muted.Text(fmt.Sprint(column + 1))
		if column+1 == chosen {
			label = kit.Accent.Inverse().Text(fmt.Sprintf(" ▲ %d ▲ ", chosen))
		}
		l.c.Sub(x, l.c.H-1, l.width, 1).Centre(0, label)
	}
}

// stagger returns one card's phase in an animation in which the cards start one after another.
func stagger(turn int, phase float64) float64 {
	const flight = 0.25
	return max(0, min(1, (phase-(1-flight)*float64(turn)/float64(len(cards.Pile{})-1))/flight))
}

// drawGathering sweeps the cards onto the pile in their new order.
func (l layout) drawGathering(before, after cards.Pile, phase float64) {
	for i, card := range before {
		if stagger(slices.Index(after[:], card), phase) == 0 {
			drawFace(l.flying(i, 1), card, false)
		}
	}
	for turn, card := range after {
		if gone := stagger(turn, phase); gone > 0 {
			drawBack(l.flying(slices.Index(before[:], card), 1-gone))
		}
	}
}

func (l layout) drawDealing(pile cards.Pile, phase float64) {
	for i, card := range pile {
		if come := stagger(i, phase); come > 0 {
			drawFace(l.flying(i, come), card, false)
		}
	}
	if stagger(len(pile)-1, phase) == 0 {
		drawBack(l.flying(0, 0))
	}
}
