package hotcold

import (
	"arcade/game/hotcold"
	"arcade/screens/kit"
)

// columns is the part of a canvas that some numbers take.
func (l numberLine) columns(c kit.Canvas, lo, hi int) kit.Canvas {
	if hi < lo {
		return c.Sub(0, 0, 0, 0)
	}
	return c.Sub(l.zoom.start(lo), 0, l.zoom.end(hi)-l.zoom.start(lo), c.H)
}

func (l numberLine) drawTube(c kit.Canvas) {
	if c.Rich() {
		c.Fill(' ', kit.Plain.On(kit.Haze))
	} else {
		c.Fill('·', kit.Line)
	}
	if l.dial != none {
		glow := [...]kit.Style{kit.Brass, kit.Fur, kit.Heat(1)} // from the warm band's edges in to the dial
		for i, colour := range glow {
			reach := hotcold.WarmDistance * (len(glow) - i) / len(glow)
			if warm := l.columns(c, max(0, l.dial-reach), min(hotcold.Highest, l.dial+reach)); c.Rich() {
				warm.Fill(' ', kit.Plain.On(colour))
			} else {
				warm.Fill('░', colour)
			}
		}
		c.Sub(l.zoom.middle(l.dial), 0, 1, c.H).Fill('┃', l.inkAt(c, l.dial))
	}
	for _, mark := range l.dealt.List() {
		c.Set(l.zoom.middle(mark), c.H/2, '×', l.inkAt(c, mark))
	}
	for _, mark := range l.marks.List() {
		c.Set(l.zoom.middle(mark), c.H/2, '●', l.inkAt(c, mark))
	}
	if l.best != none {
		c.Set(l.zoom.middle(l.best), c.H/2, '★', kit.Good.Inverse())
	}
}

// inkAt returns a style that can be read in the tube at a number.
func (l numberLine) inkAt(c kit.Canvas, number int) kit.Style {
	switch {
	case c.Rich() && l.band().Has(number):
		return kit.Ink
	case l.marks.Has(number):
		return kit.Plain
	}
	return kit.Muted
}
