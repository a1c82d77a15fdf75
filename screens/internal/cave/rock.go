package cave

import (
	"image"

	"arcade/screens/kit"
)

// rock is the picture behind the chests, at two pixels to a cell. It starts solid.
// Tunnels and chambers are hollowed out of it, each in its own light, and the stone
// that a light falls on is drawn brighter.
type rock struct {
	bounds image.Rectangle
	// hollows has the colour of each pixel that is not stone, row by row.
	hollows []kit.Style
	// ornaments lie over both stone and hollows.
	ornaments map[image.Point]kit.Style
}

// light is the colours of a hollow, from its wall to its middle.
type light [3]kit.Style

var (
	dark        = light{kit.Gloom, kit.Gloom, kit.Gloom}
	torchlight  = light{kit.Dusk, kit.Glow, kit.Blaze}
	curseLight  = light{kit.CurseGlow, kit.CurseGlow, kit.CurseGlow}
	cursorLight = light{kit.AccentGlow, kit.AccentGlow, kit.AccentGlow}
	offerLight  = light{kit.PinkGlow, kit.PinkGlow, kit.PinkGlow}
)

func (s *Scene) paintRock(c kit.Canvas, p plan) {
	if p.low() { // boulders would drown such small chambers
		c.Fill(' ', kit.Plain.On(kit.Rock))
		for chest := range s.Cave.Count {
			part(c, p.chamber(chest)).Fill(' ', kit.Plain.On(s.lightOf(chest)[1]))
		}
		return
	}
	r := rock{bounds: image.Rect(0, 0, c.W, 2*c.H), hollows: make([]kit.Style, 2*c.W*c.H), ornaments: map[image.Point]kit.Style{}}
	for _, t := range p.tunnels() {
		colour := kit.Gloom
		if s.offers(t) {
			colour = kit.PinkGlow
		} else if s.open(t) {
			colour = kit.Blaze
		}
		r.digTunnel(t, colour)
	}
	for chest := range s.Cave.Count {
		area, light := inPixels(p.chamber(chest)), s.lightOf(chest)
		r.digChamber(area, light)
		if p.size.Y >= 7 {
			r.furnish(area, light != dark && light != curseLight)
		}
	}
	r.buryFinds(p)
	c.Pixels(r.colour)
}

func (s *Scene) lightOf(chest int) light {
	chamber := s.Chambers[chest]
	switch {
	case chamber.Open > 0 && chamber.Open < 1:
		return torchlight
	case chest == s.Cursor && chamber.Owner == nil:
		return cursorLight
	case !s.lit(chest):
		return dark
	case s.Offered.Has(chest):
		return offerLight
	case s.Cave.Values[chest] < 0:
		return curseLight
	}
	return torchlight
}

func (r *rock) hollow(x, y int) kit.Style {
	if !image.Pt(x, y).In(r.bounds) {
		return kit.Plain
	}
	return r.hollows[y*r.bounds.Dx()+x]
}

func (r *rock) dig(x, y int, colour kit.Style) {
	if image.Pt(x, y).In(r.bounds) {
		r.hollows[y*r.bounds.Dx()+x] = colour
	}
}

// digTunnel digs through the middle of a gap, and a little way into the chambers at its ends.
func (r *rock) digTunnel(t tunnel, colour kit.Style) {
	gap := inPixels(t.area)
	var bore image.Rectangle
	if t.upright {
		wall := gap.Dx()/3 + gap.Dx()/18
		bore = image.Rect(gap.Min.X+wall, gap.Min.Y-1, gap.Max.X-wall, gap.Max.Y+1)
	} else {
		wall := gap.Dy() * 3 / 8
		bore = image.Rect(gap.Min.X-1, gap.Min.Y+wall, gap.Max.X+1, gap.Max.Y-wall+gap.Dy()/8%2)
	}
	for y := bore.Min.Y; y < bore.Max.Y; y++ {
		for x := bore.Min.X; x < bore.Max.X; x++ {
			r.dig(x, y, colour)
		}
	}
}

// digChamber digs a rounded hollow with rough walls.
func (r *rock) digChamber(area image.Rectangle, l light) {
	area.Min.Y-- // headroom for the label
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			// across and down go from -1 at one wall to 1 at the other.
			across := float64(2*x+1-area.Min.X-area.Max.X) / float64(area.Dx())
			down := float64(2*y+1-area.Min.Y-area.Max.Y) / float64(area.Dy())
			out := across*across + down*down + float64(kit.Scatter(int64(x), int64(y/2))%20)/100
			switch {
			case out < 0.5:
				r.dig(x, y, l[2])
			case out < 0.9:
				r.dig(x, y, l[1])
			case out < 1.4:
				r.dig(x, y, l[0])
			}
		}
	}
}

func (r *rock) colour(x, y int) kit.Style {
	if ornament, found := r.ornaments[image.Pt(x, y)]; found {
		return ornament
	}
	if hollow := r.hollow(x, y); hollow != kit.Plain {
		return hollow
	}
	for _, beside := range [...]kit.Style{r.hollow(x-1, y), r.hollow(x+1, y), r.hollow(x, y-1), r.hollow(x, y+1)} {
		if beside != kit.Plain && beside != kit.Gloom {
			return kit.LitRock
		}
	}
	return stone(x, y)
}

// stone is boulders with cracks between them. Each block of a grid has one centre
// somewhere in it. A pixel belongs to the nearest centre, and is a crack if the
// second nearest is almost as close.
func stone(x, y int) kit.Style {
	const width, height = 9, 6
	const far = 1 << 20
	nearest, second, upper := far, far, false
	for row := y/height - 1; row <= y/height+1; row++ {
		for column := x/width - 1; column <= x/width+1; column++ {
			luck := int(kit.Scatter(int64(column), int64(row)) & 0xffff)
			dx, dy := x-column*width-luck%width, y-row*height-luck/width%height
			distance := dx*dx + 2*dy*dy
			if distance < nearest {
				nearest, second, upper = distance, nearest, dx+2*dy < 0
			} else {
				second = min(second, distance)
			}
		}
	}
	switch {
	case second-nearest < 10:
		return kit.Crack
	case upper:
		return kit.PaleRock
	}
	return kit.Rock
}
