package quest

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"arcade/game/quest"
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
	// inCorner puts the dots in a corner of their cells, clear of another path's.
	inCorner bool
}

// pin is a short text that belongs to a cell.
type pin struct {
	at    tracker.Point
	text  string
	style kit.Style
}

// overlay draws everything on a map except the ground and the players.
//
// A cell may be only two columns wide, so things compete for space. Routes and paths are
// drawn first, and anything may cover them. Everything else reserves the area that it draws
// on, the most important first. Text whose cell is taken becomes a label beside the cell.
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
		Charm:         func(worldmap.Place, int) {}, // the overlay has drawn it
		Player:        board{state}.player,
		FollowedOnTop: true,
	}
}

func (o *overlay) draw(m marks) {
	world := o.state.Timeline.World
	for _, p := range m.paths {
		o.highlight(p)
	}
	for rival := 1; rival < len(world.Players); rival++ {
		o.route(rival)
	}
	for _, p := range m.paths {
		o.dots(p)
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
	for _, p := range m.pins {
		o.pin(p)
	}
	for _, l := range o.labels {
		o.place(l)
	}
	for i, charm := range world.Charms {
		if world.Lying(i) && o.state.Hero().Held.Has(charm.Letter) {
			o.write(pin{charm.At, strings.ToLower(string(charm.Letter)), kit.Muted})
		}
	}
}

func (o *overlay) highlight(p path) {
	for _, at := range p.cells {
		place, visible := o.sheet.Place(at)
		if visible && p.highlight && place.Cell.Rich() && o.state.Ground(at).IsPlain() {
			place.Cell.Fill(' ', kit.Plain.On(kit.Panel))
		}
	}
}

func (o *overlay) dots(p path) {
	for _, at := range p.cells {
		place, visible := o.sheet.Place(at)
		if !visible {
			continue
		}
		c := place.Cell
		if p.inCorner {
			c.Set(c.W-1, c.H-1, p.dot, p.style.Bold())
		} else {
			c.Set((c.W-1)/2, (c.H-1)/2, p.dot, p.style.Bold())
		}
	}
}

func (o *overlay) gates() {
	for pair, twins := range o.state.Gates() {
		style := kit.Warm
		if pair == 1 {
			style = kit.Cold
		}
		text := "∩∩"
		if len(o.state.Gates()) > 1 { // only then do the pairs need telling apart
			text = "∩" + strconv.Itoa(pair+1)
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
			c.Centre(0, style.Inverse().Text(text))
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
	c.Centre(max(0, c.H/2-1), style.Inverse().Text("◆"+string(charm.Letter)))
	o.sheet.Reserve(place.Area())
	effect := fmt.Sprintf("%+d", charm.Effect)
	if c.H > 1 {
		c.Centre(c.H/2, style.Bold().On(kit.Panel).Text(effect))
	} else {
		o.labels = append(o.labels, label{pin: pin{charm.At, effect, style.Bold()}})
	}
}

// pin draws inverted text in a cell or, if that is taken, plain text with an arrow beside
// it.
func (o *overlay) pin(p pin) {
	if !o.write(pin{p.at, p.text, p.style.Inverse()}) {
		p.text, p.style = strings.TrimSpace(p.text), p.style.Bold()
		o.labels = append(o.labels, label{pin: p, points: true})
	}
}

// write draws text in its cell, and reports false if the space is taken.
func (o *overlay) write(p pin) bool {
	place, visible := o.sheet.Place(p.at)
	if !visible {
		return true
	}
	y := place.Cell.H - 1
	area := image.Rect(0, y, place.Cell.W, y+1).Add(place.Area().Min)
	if !o.sheet.Free(area) {
		return false
	}
	if o.state.Ground(p.at).IsPlain() {
		place.Cell.Sub(0, y, place.Cell.W, 1).Fill(' ', kit.Plain)
	} else if p.style != p.style.Inverse() {
		p.style = p.style.On(kit.Panel) // readable on any ground
	}
	place.Cell.Centre(y, p.style.Text(p.text))
	o.sheet.Reserve(area)
	return true
}
