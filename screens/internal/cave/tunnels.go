package cave

import "arcade/screens/kit"

// offers reports whether a tunnel leads to an offered chest.
func (s *Scene) offers(t tunnel) bool {
	return t.from == s.OfferedBy && s.Offered.Has(t.to) || t.to == s.OfferedBy && s.Offered.Has(t.from)
}

// open reports whether a tunnel joins two full chests.
func (s *Scene) open(t tunnel) bool { return s.full().Has(t.from) && s.full().Has(t.to) }

// drawTunnels draws lines, where pixels would not show.
func (s *Scene) drawTunnels(c kit.Canvas, p plan) {
	for _, t := range p.tunnels() {
		style, level, upright := kit.DarkStone, '·', '·'
		if s.offers(t) {
			style, level, upright = s.OfferedTo.Colour, '═', '║'
		} else if s.open(t) {
			style, level, upright = kit.Gold, '─', '│'
		}
		gap := part(c, t.area)
		if t.upright {
			gap.Sub((gap.W-1)/2, 0, 1, gap.H).Fill(upright, style)
		} else {
			gap.Sub(0, gap.H/2, gap.W, 1).Fill(level, style)
		}
	}
}
