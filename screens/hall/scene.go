package hall

import (
	"math"

	"arcade/game/live"
	"arcade/screens/kit"
)

// scene is the hall in pixels, two to a cell. The hearth is in the middle of the far wall,
// and the rest is mirrored about it: bays between wooden posts, each with a window or a banner.
type scene struct {
	// floor is the first row of pixels below the wall.
	floor   int
	flicker int
	// hearthWidth is half of the hearth's, and mantel is the row of the shelf above it.
	hearthWidth, mantel int
}

const bayWidth = 15

var flameEdge = kit.Heat(1)

func drawScene(c kit.Canvas, people []*live.Person, flicker int) {
	const minRowsForNames = 7
	names := c.Below(c.H)
	if c.H >= minRowsForNames {
		c, names = c.Sub(0, 0, c.W, c.H-1), c.Below(c.H-1)
	}
	// A tall scene is a smaller one with larger pixels.
	scale := max(1, c.H/8)
	height := 2 * c.H / scale
	s := scene{floor: height - max(1, height/6), flicker: flicker, hearthWidth: min(10, 3+height/2), mantel: height / 4}
	if height < 8 {
		s.mantel = 0
	}
	c.Pixels(func(x, y int) kit.Style {
		colour := s.pixel(int(math.Floor(float64(x-c.W/2)/float64(scale))), y/scale)
		if c.Rich() {
			return colour
		}
		return outlineOnly(colour)
	})
	seatPeople(c, names, people, s.hearthWidth*scale, scale)
}

// outlineOnly leaves out the wall and the floor, which with few colours would be solid blocks.
func outlineOnly(colour kit.Style) kit.Style {
	switch colour {
	case kit.Stone, kit.DarkStone, kit.RedInk, kit.CardBack, kit.Brass, kit.Cream, kit.Water, flameEdge:
		return colour
	}
	return kit.Plain
}

// pixel returns the colour at a point, with x measured from the middle.
func (s scene) pixel(x, y int) kit.Style {
	out := max(x, -1-x) // the distance from the middle, the same on both sides
	switch {
	case y >= s.floor:
		return s.floorPixel(out, y)
	case out <= s.hearthWidth && y == s.mantel:
		return kit.DarkWood
	case out < s.hearthWidth && y > s.mantel:
		return s.hearthPixel(x, out, y)
	case y == 0 && s.mantel > 0:
		return kit.DarkWood
	case out < s.hearthWidth-2:
		return bricks(x, y, kit.Stone, kit.DarkStone)
	}
	if colour, found := s.bayPixel(x, out-s.hearthWidth-1, y); found {
		return colour
	}
	if panelled := s.mantel > 0 && y >= s.floor-3; panelled {
		return kit.DarkWood
	}
	if firelit := math.Hypot(float64(out), 1.5*float64(s.floor-y)) < 2.6*float64(s.hearthWidth); firelit {
		return kit.Dusk
	}
	return bricks(x, y, kit.Tile, kit.Flagstone)
}

func bricks(x, y int, usual, odd kit.Style) kit.Style {
	const length, farLeft = 4, 1000
	course := y / 2
	if kit.Noise(int64((x+farLeft+course*length/2)/length), int64(course))%3 == 0 {
		return odd
	}
	return usual
}

func (s scene) floorPixel(out, y int) kit.Style {
	rug := s.hearthWidth + 2*(y-s.floor)
	switch {
	case out < rug-1:
		return kit.RedInk
	case out < rug:
		return kit.Brass
	}
	return kit.Wood
}

func (s scene) hearthPixel(x, out, y int) kit.Style {
	opening, depth := s.hearthWidth-2, s.floor-s.mantel-1
	above := s.floor - 1 - y // the height over the floor
	lintel := depth > 5 && (y == s.mantel+1 || y == s.mantel+2 && out >= opening-1)
	if out >= opening || lintel {
		return bricks(x, y, kit.Stone, kit.DarkStone)
	}
	// Each column of the fire has a height of its own, and is hottest at its foot.
	jitter := float64(kit.Noise(int64(x), int64(s.flicker))%100) / 100
	flame := float64(depth) * (1 - float64(out)/float64(opening-1)) * (0.55 + 0.5*jitter)
	switch heat := flame - float64(above); {
	case above == 0 && depth > 5 && out < opening-2:
		return kit.DarkWood
	case heat > 0.5*float64(depth):
		return kit.Cream
	case heat > 0.25*float64(depth):
		return kit.Brass
	case heat > 0:
		return flameEdge
	}
	return kit.Ink
}

// bayPixel is a post, a window or a banner. It counts along the wall from the hearth's edge.
func (s scene) bayPixel(x, along, y int) (colour kit.Style, found bool) {
	if along < 0 {
		return kit.Plain, false
	}
	bay, across := along/bayWidth, along%bayWidth
	const middle = bayWidth/2 - 1
	fromMiddle, bottom := max(across-middle, middle-across), s.floor/2
	switch {
	case across == bayWidth-1:
		return kit.DarkWood, true
	case s.mantel == 0:
		return kit.Plain, false
	case bay%2 == 0 && fromMiddle <= 2 && y <= bottom-fromMiddle:
		if y == bottom-fromMiddle-2 {
			return kit.Brass, true
		}
		if x < 0 {
			return kit.RedInk, true
		}
		return kit.CardBack, true
	case bay%2 == 1 && fromMiddle <= 3 && y >= 2+fromMiddle/3 && y <= bottom+1:
		if fromMiddle == 0 || y == bottom+1 {
			return kit.DarkStone, true
		}
		if kit.Noise(int64(x), int64(y))%11 == 0 {
			return kit.Cream, true
		}
		return kit.Water, true
	}
	return kit.Plain, false
}

// The lynxes that sit by the fire: fur, dark tufts, black eyes, cream, and a scarf.
var (
	sittingLynx = []string{
		"k     k ",
		"ff   ff ",
		"fffffff ",
		"fkfffkf ",
		"cfcpcfc ",
		" sssss k",
		" fcccf f",
		"ffcfcfff",
	}
	smallLynx = []string{
		"f   f",
		"fffff",
		"fkfkf",
		" fcf ",
	}
)

// seatPeople draws a lynx for each person on either side of the hearth, as many as fit.
func seatPeople(c, names kit.Canvas, people []*live.Person, hearthWidth, scale int) {
	sprite, pitch := sittingLynx, 10*scale
	if c.H < 6 {
		sprite, pitch = smallLynx, 7
	}
	rows := len(sprite) * scale / 2
	places := 2 * ((c.W/2 - hearthWidth) / pitch)
	for i, p := range people[:min(places, len(people))] {
		x := c.W/2 + hearthWidth + i/2*pitch
		if i%2 == 0 {
			x = c.W - x - pitch
		}
		colours := map[byte]kit.Style{'f': kit.Fur, 'k': kit.Ink, 'c': kit.Cream, 'p': kit.Pink, 's': scarves[int(p.ID)%len(scarves)]}
		if p.Guest {
			colours['f'] = kit.GreyFur
		}
		if !c.Rich() { // or the eyes would not show
			colours['k'] = kit.Plain
		}
		c.Sub(x, c.H-rows, pitch, rows).Sprite(sprite, scale, func(letter byte, _ int) kit.Style { return colours[letter] })

		label := kit.Muted.Text(kit.Clip(p.Name, pitch-1))
		if i == 0 {
			label = kit.Gold.Bold().Text(kit.Clip(p.Name, pitch-1))
		}
		names.Sub(x, 0, pitch, 1).Centre(0, label)
	}
}

var scarves = []kit.Style{kit.Water, kit.Bush, kit.RedInk, kit.CardBack, kit.Ripple}

// Preview draws the hearth for the menu.
func Preview(c kit.Canvas) {
	drawScene(c.Middle(60, 10), []*live.Person{{ID: 1}, {ID: 2, Guest: true}}, 0)
}
