package cave

import (
	"image"

	"arcade/game/graph"
	"arcade/screens/kit"
)

// Light is the colours of a chamber, from its wall to its middle.
type Light [3]kit.Style

// flat returns a light of one colour.
func flat(colour kit.Style) Light { return Light{colour, colour, colour} }

// The lights that every cave has.
var (
	Dark       = flat(kit.Gloom)
	Torchlight = Light{kit.Dusk, kit.Glow, kit.Blaze}
)

// TunnelStyle is how a tunnel is drawn: in pixels as a path with air around it, and
// otherwise as a line of characters.
type TunnelStyle struct {
	Air, Path, Line      kit.Style
	Horizontal, Vertical rune
}

// Map is a cave's rock, tunnels and empty chambers. A game draws their contents on top.
type Map struct {
	Cave   graph.Cave
	Light  func(chamber int) Light
	Tunnel func(a, b int) TunnelStyle
	// HasTorch is asked only about chambers that are large enough for one.
	HasTorch func(chamber int) bool
	// Left and Right are margins that are kept free of chambers.
	Left, Right int
}

// Draw fills a canvas of five rows or more, and returns where the chambers lie.
func (m *Map) Draw(c kit.Canvas) Plan {
	plan := newPlan(&m.Cave, image.Rect(m.Left, 0, c.W-m.Right, c.H))
	if c.Rich() {
		m.paintRock(c, plan)
	}
	if !c.Rich() || plan.Low() {
		m.drawTunnelLines(c, plan)
	}
	return plan
}

func (m *Map) drawTunnelLines(c kit.Canvas, p Plan) {
	for _, t := range p.tunnels() {
		style, gap := m.Tunnel(t.from, t.to), part(c, t.area)
		if t.vertical {
			gap.Sub((gap.W-1)/2, 0, 1, gap.H).Fill(style.Vertical, style.Line)
		} else {
			gap.Sub(0, gap.H/2, gap.W, 1).Fill(style.Horizontal, style.Line)
		}
	}
}

func part(c kit.Canvas, area image.Rectangle) kit.Canvas {
	return c.Sub(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}
