package quest

import (
	"image"
	"math"
	"slices"
	"unicode/utf8"

	"arcade/game/quest/grid"
	"arcade/screens/kit"
)

// label is text that goes beside its cell. A charm's effect needs no arrow to say which
// cell that is, and anything else points at it.
type label struct {
	pin
	points bool
}

// side is a place for a label, one cell away from its own.
type side struct {
	right, down int
	// arrow points back, and before tells that the label grows to the left.
	arrow  string
	before bool
}

var sides = []side{
	{1, 0, "←", false}, {-1, 0, "→", true},
	{0, -1, "↓", false}, {0, 1, "↑", false}, {0, -1, "↓", true}, {0, 1, "↑", true},
	{1, -1, "↙", false}, {1, 1, "↖", false}, {-1, -1, "↘", true}, {-1, 1, "↗", true},
}

// place writes a label where it reads best. One with no room is left out, never cut.
func (o *overlay) place(l label) {
	place, _ := o.sheet.Place(l.at)
	cell := place.Area()
	var bestText string
	var bestRoom image.Rectangle
	least := math.MaxInt
	for _, s := range sides {
		text := l.text
		if l.points {
			text = s.arrow + l.text
		}
		room := s.room(cell, utf8.RuneCountInString(text))
		if !o.sheet.Free(room) {
			continue
		}
		if l.points && s.before && !o.touchesLabel(room) { // else the arrow keeps two numbers apart
			text = l.text + s.arrow
		}
		if cost := o.cost(s, cell, room); cost < least {
			bestText, bestRoom, least = text, room, cost
		}
		if least == 0 {
			break
		}
	}
	for i, glyph := range []rune(bestText) {
		x, y, style := bestRoom.Min.X+i, bestRoom.Min.Y, l.style
		if o.groundAt(x, y) == grid.Wall && o.sheet.Canvas.Rich() {
			style = kit.Ink.Bold().On(kit.Stone) // the wall still shows
		}
		o.sheet.Canvas.Set(x, y, glyph, style)
	}
	o.sheet.Reserve(bestRoom)
	o.written = append(o.written, bestRoom)
}

// touchesLabel reports whether a label lies just to the left or the right of some room.
func (o *overlay) touchesLabel(room image.Rectangle) bool {
	wider := image.Rect(room.Min.X-1, room.Min.Y, room.Max.X+1, room.Max.Y)
	return slices.ContainsFunc(o.written, wider.Overlaps)
}

// room is where a label of some width lies on this side of a cell.
func (s side) room(cell image.Rectangle, width int) image.Rectangle {
	neighbour := cell.Add(image.Pt(s.right*cell.Dx(), s.down*cell.Dy()))
	x, y := neighbour.Min.X, neighbour.Min.Y
	if s.before {
		x = neighbour.Max.X - width
	}
	if s.down < 0 {
		y = neighbour.Max.Y - 1
	}
	return image.Rect(x, y, x+width, y+1)
}

// cost is how badly a label would read in some room: apart from its cell, touching
// other writing, over ground that has a rule or, worst, over a route.
func (o *overlay) cost(s side, cell, room image.Rectangle) int {
	cost := 0
	if s.down != 0 {
		cost++
		if !o.sheet.Free(room.Add(image.Pt(0, s.down))) {
			cost++
		}
	}
	if s.down != 0 && s.right != 0 {
		cost += 4
	}
	if o.touchesLabel(room) {
		cost += 6
	}
	for _, x := range []int{room.Min.X - 1, room.Max.X} {
		next := image.Rect(x, room.Min.Y, x+1, room.Max.Y)
		if !next.In(cell) && !o.sheet.Free(next) {
			cost += 2
		}
	}
	for x := room.Min.X; x < room.Max.X; x++ {
		at, _ := o.sheet.At(x, room.Min.Y)
		if o.onRoute[at] {
			cost += 30
		}
		switch o.state.Ground(at) {
		case grid.Wall, grid.Water:
			cost++
		case grid.Thicket, grid.Bridge:
			cost += 4
		}
	}
	return cost
}

func (o *overlay) groundAt(x, y int) grid.Ground {
	at, _ := o.sheet.At(x, y)
	return o.state.Ground(at)
}
