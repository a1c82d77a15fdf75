package paint

import (
	"cmp"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
)

// penSuits reports whether the pen in hand would draw a cell right. A blank shows
// only its background, so it need not break a run.
func (p *Painter) penSuits(cell kit.Cell) bool {
	if cell.Rune == ' ' && !cell.Pen.Reverse {
		return !p.pen.Reverse && p.pen.Background == cell.Pen.Background
	}
	return p.pen == *cell.Pen
}

// usePen writes only what differs from the pen in hand.
func (p *Painter) usePen(pen kit.Pen) {
	old := p.pen
	p.pen = pen
	if pen == old {
		return
	}
	if pen == (kit.Pen{}) {
		p.out = append(p.out, ansi.ResetStyle...)
		return
	}
	p.out = append(p.out, "\x1b["...)
	if old.Bold && !pen.Bold || old.Reverse && !pen.Reverse { // old terminals can only switch all off
		p.parameter("0")
		old = kit.Pen{}
	}
	if pen.Bold && !old.Bold {
		p.parameter("1")
	}
	if pen.Reverse && !old.Reverse {
		p.parameter("7")
	}
	const ownColour, ownBackground = "39", "49"
	if pen.Colour != old.Colour {
		p.parameter(cmp.Or(pen.Colour, ownColour))
	}
	if pen.Background != old.Background {
		p.parameter(cmp.Or(pen.Background, ownBackground))
	}
	p.out[len(p.out)-1] = 'm' // in place of the last semicolon
}

func (p *Painter) parameter(text string) {
	p.out = append(p.out, text...)
	p.out = append(p.out, ';')
}
