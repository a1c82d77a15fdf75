package quest

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// chart is the whole classic map, scaled down to fit a canvas. Routes are drawn in pixels,
// two to a row, with players and charms as labels over them.
type chart struct {
	c          kit.Canvas
	low, high  tracker.Point
	lines      map[image.Point]line
	labelAreas []image.Rectangle
}

// line is the style of a route: a colour, and a character for terminals with few colours.
type line struct {
	style kit.Style
	dot   rune
}

var (
	yourLine   = line{kit.Accent, '•'}
	hintLine   = line{kit.Good, '•'}
	bestLine   = line{kit.Good, '·'}
	sharedLine = line{kit.Teal, 'o'}
	detourLine = line{kit.Bad, '×'}
)

func newChart(c kit.Canvas, state *quest.State) *chart {
	low, high := state.Bounds()
	return &chart{c: c, low: low, high: high, lines: map[image.Point]line{}}
}

// pixel returns the pixel for a world cell. The last columns are left free for labels.
func (ch *chart) pixel(at tracker.Point) image.Point {
	return image.Pt(
		int((at.X-ch.low.X)*int64(ch.c.W-2)/(ch.high.X-ch.low.X)),
		int((ch.high.Y-at.Y)*int64(2*ch.c.H-1)/(ch.high.Y-ch.low.Y)))
}

// trace adds a route, on top of earlier ones.
func (ch *chart) trace(cells []tracker.Point, l line) {
	for i, at := range cells {
		from, to := ch.pixel(cells[max(0, i-1)]), ch.pixel(at)
		ch.lines[to] = l
		ch.lines[from.Add(to).Div(2)] = l // on a large chart a step is more than a pixel
	}
}

// mark gives another style to the pixels that two routes share.
func (ch *chart) mark(one, other []tracker.Point, l line) {
	onOther := map[image.Point]bool{}
	for _, at := range other {
		onOther[ch.pixel(at)] = true
	}
	for _, at := range one {
		if onOther[ch.pixel(at)] {
			ch.lines[ch.pixel(at)] = l
		}
	}
}

func (ch *chart) drawLines() {
	if ch.c.Rich() {
		ch.c.Pixels(func(x, y int) kit.Style { return cmp.Or(ch.lines[image.Pt(x, y)].style, kit.Meadow) })
		return
	}
	for y := range 2 * ch.c.H {
		for x := range ch.c.W {
			if l, traced := ch.lines[image.Pt(x, y)]; traced {
				ch.c.Set(x, y/2, l.dot, l.style)
			}
		}
	}
}

// label puts text at a cell, or beside it if another label is in the way.
func (ch *chart) label(at tracker.Point, text kit.Span) kit.Canvas {
	pixel, width := ch.pixel(at), kit.Width(text)
	wanted := image.Rect(0, 0, width, 1).Add(image.Pt(min(pixel.X, ch.c.W-width), pixel.Y/2))
	area := wanted
	for _, shift := range []image.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 2}, {X: -2}, {X: 1, Y: 1}, {X: -1, Y: -1}} {
		if moved := wanted.Add(shift); moved.In(image.Rect(0, 0, ch.c.W, ch.c.H)) && !slices.ContainsFunc(ch.labelAreas, moved.Overlaps) {
			area = moved
			break
		}
	}
	ch.labelAreas = append(ch.labelAreas, image.Rect(area.Min.X-1, area.Min.Y, area.Max.X+1, area.Max.Y)) // with a gap on each side
	ch.c.Put(area.Min.X, area.Min.Y, text)
	return ch.c.Sub(area.Min.X, area.Min.Y, width, 1)
}

// charmLabel is a letter and its effect or, on a small chart, a capital for a helpful
// charm and a small letter for a cursed one.
func (ch *chart) charmLabel(charm *tracker.Charm, style kit.Style) kit.Span {
	switch {
	case ch.c.W >= 70:
		return style.Text(quest.Label(charm))
	case charm.Effect < 0:
		return style.Text(strings.ToLower(string(charm.Letter)))
	}
	return style.Text(string(charm.Letter))
}

func heroToken() kit.Span { return worldmap.Colour(quest.Hero).Inverse().Text("@") }

func (s *classic) drawOverview(c kit.Canvas, m marks) {
	world := s.state().Timeline.World
	ch := newChart(c.Box(s.border(), kit.Muted.Text("The whole map")), s.state())
	ch.trace(s.state().Trail(), line{kit.Leaf, '·'})
	for _, w := range m.paths {
		ch.trace(w.cells, w.line)
	}
	ch.drawLines()
	ch.label(s.state().Hero().At, heroToken())
	for rival := 1; rival < len(world.Players); rival++ {
		ch.label(world.Players[rival].At, worldmap.Token(world, rival))
	}
	for _, p := range m.pins {
		ch.label(p.at, p.style.Inverse().Text(p.text))
	}
	for _, i := range s.state().Wanted() {
		charm := &world.Charms[i]
		style := kit.Bad.On(kit.Meadow)
		switch {
		case s.target != nil && *s.target == charm.At:
			style = kit.Gold.Inverse()
		case helpful(*charm):
			style = kit.Good.Bold().On(kit.Meadow)
		}
		s.markCell(ch.label(charm.At, ch.charmLabel(charm, style)), charm.At)
	}
}
