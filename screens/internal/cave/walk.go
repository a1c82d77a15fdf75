package cave

import (
	"slices"

	"arcade/screens/kit"
)

// walker is a lynx walking to the right, lettered as a chests.Face is: its body, and
// its legs in each of two strides.
type walker struct {
	body    []string
	strides [2][]string
}

var (
	smallWalker = walker{
		body: []string{
			"     d   d",
			"     fffff",
			"d    fkfkf",
			"fffffcfpfc",
			" fdfdfccc ",
		},
		strides: [2][]string{{" f f  f f "}, {"  ff   ff "}},
	}
	bigWalker = walker{
		body: []string{
			"         d     d",
			"         ff   ff",
			"         fpfffpf",
			"d        fffffff",
			"ff       fkfffkf",
			" fffffffcffcpcff",
			" fdffdffcfcckccf",
			" ffdffdffc ccc c",
			" fffccccfff     ",
		},
		strides: [2][]string{
			{"ff f    f ff    ", "f  f    f  f    ", "c  c    c  c    "},
			{" fff    fff     ", " f f    f f     ", " c c    c c     "},
		},
	}
)

// Draw draws the lynx on a map's canvas.
func (w Walk) Draw(c kit.Canvas, p Plan) {
	const paces = 8
	from, to := p.area(w.From), p.area(w.To)
	here := c.Sub(kit.Between(from.Min.X, to.Min.X, w.Phase), kit.Between(from.Min.Y, to.Min.Y, w.Phase), p.size.X, p.size.Y)
	if !c.Rich() || p.Low() {
		here.Centre(here.H/2, w.Lynx.Colour.Inverse().Text("^.^"))
		return
	}
	figure := smallWalker
	if p.size.Y >= 9 {
		figure = bigWalker
	}
	pixels := slices.Concat(figure.body, figure.strides[int(w.Phase*paces)%len(figure.strides)])
	if to.Min.X < from.Min.X {
		pixels = Mirror(pixels)
	}
	width, height := len(pixels[0]), len(pixels)/2
	w.Lynx.Paint(here.Sub((here.W-width)/2, (here.H-height+1)/2, width, height), pixels, 1)
}

// Mirror flips rows of pixels from left to right.
func Mirror(pixels []string) (mirrored []string) {
	for _, row := range pixels {
		letters := []byte(row)
		slices.Reverse(letters)
		mirrored = append(mirrored, string(letters))
	}
	return mirrored
}

// hides reports whether the lynx stands in a chamber, in front of its chest.
func (w Walk) hides(chest int) bool { return w.Lynx != nil && w.From == chest && w.Phase < 0.5 }
