package cave

import (
	"slices"

	"arcade/screens/kit"
)

// body is a lynx walking to the right, lettered as a chests.Face is, and strides are its legs.
var (
	body = []string{
		"     d   d",
		"     fffff",
		"d    fkfkf",
		"fffffcfpfc",
		" fdfdfccc ",
	}
	strides = []string{
		" f f  f f ",
		"  ff   ff ",
	}
)

func (w Walk) draw(c kit.Canvas, p plan) {
	const paces = 8
	from, to := p.chamber(w.From), p.chamber(w.To)
	here := c.Sub(kit.Between(from.Min.X, to.Min.X, w.Phase), kit.Between(from.Min.Y, to.Min.Y, w.Phase), p.size.X, p.size.Y)
	if !c.Rich() || p.low() {
		here.Centre(here.H/2, w.Lynx.Colour.Chip().Text("^.^"))
		return
	}
	pixels := append(slices.Clone(body), strides[int(w.Phase*paces)%len(strides)])
	if to.Min.X < from.Min.X {
		for i, row := range pixels {
			mirrored := []byte(row)
			slices.Reverse(mirrored)
			pixels[i] = string(mirrored)
		}
	}
	scale := 1 + p.size.Y/9
	width, height := len(body[0])*scale, len(pixels)*scale/2
	w.Lynx.Paint(here.Sub((here.W-width)/2, (here.H-height+1)/2, width, height), pixels, scale)
}
