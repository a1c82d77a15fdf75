package cave

import (
	"image"

	"arcade/screens/kit"
)

// rock is the picture behind what the chambers hold, at two pixels to a cell. It starts solid.
// Tunnels and chambers are hollowed out of it, each in its own light, and the stone
// that a light falls on is drawn brighter.
type rock struct {
	bounds image.Rectangle
	// hollows has the colour of each pixel that is not stone, row by row, and
	// ornaments that of each pixel that lies over both.
	hollows, ornaments []kit.Style
}

func (m *Map) paintRock(c kit.Canvas, p Plan) {
	if p.Low() { // boulders would hide such small chambers
		c.Fill(' ', kit.Plain.On(kit.Rock))
		for chamber := range m.Cave.Count {
			p.Chamber(c, chamber).Fill(' ', kit.Plain.On(m.Light(chamber)[1]))
		}
		return
	}
	r := rock{bounds: image.Rect(0, 0, c.W, 2*c.H), hollows: make([]kit.Style, 2*c.W*c.H), ornaments: make([]kit.Style, 2*c.W*c.H)}
	for _, t := range p.tunnels() {
		style := m.Tunnel(t.from, t.to)
		r.digTunnel(t, style.Air, style.Path)
	}
	for chamber := range m.Cave.Count {
		area := inPixels(p.area(chamber))
		r.digChamber(area, m.Light(chamber))
		if p.size.Y >= 7 {
			r.furnish(area, m.HasTorch(chamber))
		}
	}
	if p.size.X >= 8 {
		r.scatterOrnaments(p)
	}
	c.Pixels(r.colour)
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

// digTunnel digs through the middle of a gap, and a little way into the chambers at
// its ends. A bright path runs along it, so that nobody takes a thin wall for a tunnel.
func (r *rock) digTunnel(t tunnel, air, path kit.Style) {
	gap := inPixels(t.area)
	for y := gap.Min.Y - 1; y <= gap.Max.Y; y++ {
		for x := gap.Min.X - 1; x <= gap.Max.X; x++ {
			// aside is the pixels between this one and the middle of the tunnel.
			aside, width := max(2*y+1-gap.Min.Y-gap.Max.Y, gap.Min.Y+gap.Max.Y-2*y-1)/2, gap.Dy()
			if t.vertical {
				aside, width = max(2*x+1-gap.Min.X-gap.Max.X, gap.Min.X+gap.Max.X-2*x-1)/2, gap.Dx()
			}
			if aside == 0 {
				r.dig(x, y, path)
			} else if aside <= width/9 {
				r.dig(x, y, air)
			}
		}
	}
}

// digChamber digs a rounded hollow with rough walls.
func (r *rock) digChamber(area image.Rectangle, l Light) {
	area.Min.Y-- // headroom for the label
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			// across and down go from -1 at one wall to 1 at the other.
			across := float64(2*x+1-area.Min.X-area.Max.X) / float64(area.Dx())
			down := float64(2*y+1-area.Min.Y-area.Max.Y) / float64(area.Dy())
			out := across*across + down*down + float64(kit.Noise(int64(x), int64(y/2))%20)/100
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
	if ornament := r.ornaments[y*r.bounds.Dx()+x]; ornament != kit.Plain {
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
	return wallAt(x, y)
}
