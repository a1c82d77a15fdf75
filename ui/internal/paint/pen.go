package paint

import (
	"cmp"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
)

// penMatches reports whether the current pen would draw a cell correctly. For a blank, only
// the background matters.
func (p *Painter) penMatches(cell kit.Cell) bool {
	if cell.Rune == ' ' && !cell.Pen.Reverse {
		return !p.pen.Reverse && p.pen.Background == cell.Pen.Background
	}
	return p.pen == *cell.Pen
}

// setPen switches to pen, writing only the attributes that change.
func (p *Painter) setPen(pen kit.Pen) {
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
	if old.Bold && !pen.Bold || old.Reverse && !pen.Reverse { // old terminals cannot reset one attribute alone
		p.addParameter("0")
		old = kit.Pen{}
	}
	if pen.Bold && !old.Bold {
		p.addParameter("1")
	}
	if pen.Reverse && !old.Reverse {
		p.addParameter("7")
	}
	const defaultColour, defaultBackground = "39", "49"
	if pen.Colour != old.Colour {
		p.addParameter(cmp.Or(pen.Colour, defaultColour))
	}
	if pen.Background != old.Background {
		p.addParameter(cmp.Or(pen.Background, defaultBackground))
	}
	p.out[len(p.out)-1] = 'm' // in place of the last semicolon
}

func (p *Painter) addParameter(text string) {
	p.out = append(p.out, text...)
	p.out = append(p.out, ';')
}
