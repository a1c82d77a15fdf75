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

// chart is a whole classic map, squeezed onto a canvas. Routes are drawn in pixels,
// two to a row, and the pieces as labels over them.
type chart struct {
	c         kit.Canvas
	low, high tracker.Point
	lines     map[image.Point]line
	labelled  []image.Rectangle
}

// line is how a route is drawn: by its colour, or where colours are few by its dot.
type line struct {
	style kit.Style
	dot   rune
}

var (
	yourLine   = line{kit.Accent, '•'}
	bestLine   = line{kit.Good, '·'}
	sharedLine = line{kit.Teal, 'o'}
	detourLine = line{kit.Bad, '×'}
)

func newChart(c kit.Canvas, state *quest.State) *chart {
	low, high := state.Bounds()
	return &chart{c: c, low: low, high: high, lines: map[image.Point]line{}}
}

// pixel is where a cell of the world falls. The last columns are left for labels.
func (ch *chart) pixel(at tracker.Point) image.Point {
	return image.Pt(
		int((at.X-ch.low.X)*int64(ch.c.W-2)/(ch.high.X-ch.low.X)),
		int((ch.high.Y-at.Y)*int64(2*ch.c.H-1)/(ch.high.Y-ch.low.Y)))
}

// trace lays a route over those traced before.
func (ch *chart) trace(cells []tracker.Point, l line) {
	for i, at := range cells {
		from, to := ch.pixel(cells[max(0, i-1)]), ch.pixel(at)
		ch.lines[to] = l
		ch.lines[from.Add(to).Div(2)] = l // on a large chart a step is more than a pixel
	}
}

// mark gives the pixels that two routes share a line of their own.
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
	room := wanted
	for _, shift := range []image.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 2}, {X: -2}, {X: 1, Y: 1}, {X: -1, Y: -1}} {
		if moved := wanted.Add(shift); moved.In(image.Rect(0, 0, ch.c.W, ch.c.H)) && !slices.ContainsFunc(ch.labelled, moved.Overlaps) {
			room = moved
			break
		}
	}
	ch.labelled = append(ch.labelled, image.Rect(room.Min.X-1, room.Min.Y, room.Max.X+1, room.Max.Y)) // with a gap on each side
	ch.c.Put(room.Min.X, room.Min.Y, text)
	return ch.c.Sub(room.Min.X, room.Min.Y, width, 1)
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

func heroToken() kit.Span { return worldmap.Colour(quest.Hero).Chip().Text("@") }

func (s *classic) drawOverview(c kit.Canvas, m marks) {
	world := s.state().Timeline.World
	ch := newChart(c.Box(s.border(), kit.Muted.Text("The whole map")), s.state())
	ch.trace(s.state().Trail(), line{kit.Leaf, '·'})
	for _, w := range m.ways {
		ch.trace(w.cells, w.line)
	}
	ch.drawLines()
	ch.label(s.state().Hero().At, heroToken())
	for rival := 1; rival < len(world.Players); rival++ {
		ch.label(world.Players[rival].At, worldmap.Token(world, rival))
	}
	for _, p := range m.pins {
		ch.label(p.at, p.style.Chip().Text(p.text))
	}
	for _, i := range s.state().Wanted() {
		charm := &world.Charms[i]
		style := kit.Bad.On(kit.Meadow)
		switch {
		case s.target != nil && *s.target == charm.At:
			style = kit.Gold.Chip()
		case helpful(*charm):
			style = kit.Good.Bold().On(kit.Meadow)
		}
		s.markCell(ch.label(charm.At, ch.charmLabel(charm, style)), charm.At)
	}
}
