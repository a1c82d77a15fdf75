package quest

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// marks is what a screen draws on top of a map.
type marks struct {
	paths []path
	pins  []pin
	// trails shows the cells that the players have just left.
	trails bool
}

// path is a walk, drawn as dots.
type path struct {
	cells []tracker.Point
	line
	// highlight also colours the ground, so that the path shows under any text.
	highlight bool
	// inCorner puts the dots in a corner of their cells, clear of another way's.
	inCorner bool
}

// pin is a short text that belongs to a cell.
type pin struct {
	at    tracker.Point
	text  string
	style kit.Style
}

// overlay draws all that lies on the ground of a map, but for the players.
//
// A cell may be only two columns wide, so things compete for room. Each reserves what it
// draws on, the most important first, and nothing is drawn on reserved room. What finds its
// cell taken becomes a label beside the cell, as a charm's effect does. The steps
// along a route come after those: they can be told from their neighbours, so the effect of a
// charm with routes all round it may cover one.
type overlay struct {
	sheet  *worldmap.Sheet
	state  *quest.State
	labels []label
	// labelAreas has the area of each label placed so far.
	labelAreas []image.Rectangle
	// onRoute has the cells that rivals will walk.
	onRoute map[tracker.Point]bool
}

// look returns a map style that draws the given ground and an overlay.
func look(state *quest.State, ground func(kit.Canvas, tracker.Point), m marks) *worldmap.Look {
	return &worldmap.Look{
		Ground: ground,
		Trails: m.trails,
		Marks: func(sheet *worldmap.Sheet) {
			(&overlay{sheet: sheet, state: state, onRoute: map[tracker.Point]bool{}}).draw(m)
		},
		Charm:  func(worldmap.Place, int) {}, // the overlay has drawn it
		Player: board{state}.player,
	}
}

func (o *overlay) draw(m marks) {
	world := o.state.Timeline.World
	for _, w := range m.paths {
		o.path(w)
	}
	for _, player := range world.Players {
		if place, visible := o.sheet.Place(player.At); visible {
			o.sheet.Reserve(place.Area())
		}
	}
	o.gates()
	for _, i := range o.state.Wanted() {
		o.charm(&world.Charms[i])
	}
	for rival := 1; rival < len(world.Players); rival++ {
		o.routeStops(rival)
	}
	for _, p := range m.pins {
		o.pin(p, topRow)
	}
	for _, l := range o.labels {
		o.place(l)
	}
	for rival := 1; rival < len(world.Players); rival++ {
		o.routeSteps(rival)
	}
	for i, charm := range world.Charms {
		if world.Lying(i) && o.state.Hero().Held.Has(charm.Letter) {
			o.write(pin{charm.At, strings.ToLower(string(charm.Letter)), kit.Muted}, topRow)
		}
	}
}

func (o *overlay) path(w path) {
	for _, at := range w.cells {
		place, visible := o.sheet.Place(at)
		if !visible {
			continue
		}
		c := place.Cell
		if w.highlight && c.Rich() && isPlain(o.state.Ground(at)) {
			c.Fill(' ', kit.Plain.On(kit.Panel))
		}
		if w.inCorner {
			c.Set(c.W-1, c.H-1, w.dot, w.style.Bold())
		} else {
			c.Set((c.W-1)/2, (c.H-1)/2, w.dot, w.style.Bold())
		}
	}
}

func isPlain(ground grid.Ground) bool { return ground == grid.Grass || ground == grid.Floor }

func (o *overlay) gates() {
	for pair, twins := range o.state.Gates() {
		style := kit.Warm
		if pair == 1 {
			style = kit.Cold
		}
		for _, at := range twins {
			place, visible := o.sheet.Place(at)
			if !visible {
				continue
			}
			c := place.Cell
			if c.H > 1 && c.Rich() {
				c.Fill(' ', kit.Plain.On(style))
				c.Inset(1, 0).Below(1).Fill(' ', kit.Plain.On(kit.Ink))
			}
			c.Centre(0, style.Chip().Text("∩"+strconv.Itoa(pair+1)))
			o.sheet.Reserve(place.Area())
		}
	}
}

// charm draws a charm's letter in its cell, and queues its effect as a label if it does
// not fit.
func (o *overlay) charm(charm *tracker.Charm) {
	place, visible := o.sheet.Place(charm.At)
	if !visible {
		return
	}
	c, style := place.Cell, kit.Signed(charm.Effect)
	c.Centre(max(0, c.H/2-1), style.Chip().Text("◆"+string(charm.Letter)))
	o.sheet.Reserve(place.Area())
	effect := fmt.Sprintf("%+d", charm.Effect)
	if c.H > 1 {
		c.Centre(c.H/2, style.Bold().On(kit.Panel).Text(effect))
	} else {
		o.labels = append(o.labels, label{pin: pin{charm.At, effect, style.Bold()}})
	}
}

// routeStops numbers the steps at which a rival takes a charm, and its last.
func (o *overlay) routeStops(rival int) {
	route := o.state.RivalRoute(rival)
	for i, at := range route {
		o.onRoute[at] = true
		if _, onCharm := charmAt(o.state, at); onCharm || i == len(route)-1 {
			o.pin(pin{at, fmt.Sprintf("%2d", i+1), worldmap.Colour(rival)}, bottomRow)
		}
	}
}

// routeSteps numbers a rival's other steps. A small cell has an arrow instead wherever
// numbers would run together, and where a number would hide a thicket or a bridge.
func (o *overlay) routeSteps(rival int) {
	route := o.state.RivalRoute(rival)
	for i := 0; i < len(route)-1; i++ {
		at, next, step := route[i], route[i+1], i+1
		place, _ := o.sheet.Place(at)
		arrow := arrowOf(tracker.Point{X: next.X - at.X, Y: next.Y - at.Y})
		text := strconv.Itoa(step)
		switch {
		case place.Cell.H > 1:
			text += arrow
		case step%2 == 1, step == len(route)-1, o.touchesLabel(place.Area()), !isPlain(o.state.Ground(at)):
			text = arrow
		}
		o.write(pin{at, text, worldmap.Colour(rival)}, bottomRow)
	}
}

// row selects the top or the bottom row of a cell. In a small cell they are the same.
type row bool

const topRow, bottomRow row = true, false

// pin draws inverted text in a cell or, if that is taken, plain text with an arrow beside
// it.
func (o *overlay) pin(p pin, r row) {
	if !o.write(pin{p.at, p.text, p.style.Chip()}, r) {
		p.text, p.style = strings.TrimSpace(p.text), p.style.Bold()
		o.labels = append(o.labels, label{pin: p, points: true})
	}
}

// write draws text in its cell, and reports false if the space is taken.
func (o *overlay) write(p pin, r row) bool {
	place, visible := o.sheet.Place(p.at)
	if !visible {
		return true
	}
	y := 0
	if r == bottomRow {
		y = place.Cell.H - 1
	}
	area := image.Rect(0, y, place.Cell.W, y+1).Add(place.Area().Min)
	if !o.sheet.Free(area) {
		return false
	}
	if isPlain(o.state.Ground(p.at)) {
		place.Cell.Sub(0, y, place.Cell.W, 1).Fill(' ', kit.Plain)
	} else if p.style != p.style.Chip() {
		p.style = p.style.On(kit.Panel) // readable on any ground
	}
	place.Cell.Centre(y, p.style.Text(p.text))
	o.sheet.Reserve(area)
	return true
}
