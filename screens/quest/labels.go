package quest

import (
	"image"
	"math"
	"slices"
	"unicode/utf8"

	"arcade/game/quest/grid"
	"arcade/screens/kit"
)

// label is text that is drawn beside its cell. If points is set, an arrow points to the
// cell.
type label struct {
	pin
	points bool
}

// side is a possible position for a label, one cell away from its own.
type side struct {
	right, down int
	// arrow points back to the cell. If before is set, the label extends to the left.
	arrow  string
	before bool
}

var sides = []side{
	{1, 0, "←", false}, {-1, 0, "→", true},
	{0, -1, "↓", false}, {0, 1, "↑", false}, {0, -1, "↓", true}, {0, 1, "↑", true},
	{1, -1, "↙", false}, {1, 1, "↖", false}, {-1, -1, "↘", true}, {-1, 1, "↗", true},
}

// place draws a label on its most readable side. A label that fits nowhere is left out.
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
		area := s.area(cell, utf8.RuneCountInString(text))
		if !o.sheet.Free(area) {
			continue
		}
		if l.points && s.before && !o.touchesLabel(area) { // otherwise the arrow separates two numbers
			text = l.text + s.arrow
		}
		if cost := o.cost(s, cell, area); cost < least {
			bestText, bestRoom, least = text, area, cost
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
	o.labelAreas = append(o.labelAreas, bestRoom)
}

// touchesLabel reports whether another label is directly to the left or right of an area.
func (o *overlay) touchesLabel(area image.Rectangle) bool {
	wider := image.Rect(area.Min.X-1, area.Min.Y, area.Max.X+1, area.Max.Y)
	return slices.ContainsFunc(o.labelAreas, wider.Overlaps)
}

// area returns the rectangle for a label on this side of a cell.
func (s side) area(cell image.Rectangle, width int) image.Rectangle {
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

// cost rates how hard a label would be to read in an area. It adds penalties for being far
// from its cell, touching other text, hiding special ground and, above all, hiding a
// route.
func (o *overlay) cost(s side, cell, area image.Rectangle) int {
	cost := 0
	if s.down != 0 {
		cost++
		if !o.sheet.Free(area.Add(image.Pt(0, s.down))) {
			cost++
		}
	}
	if s.down != 0 && s.right != 0 {
		cost += 4
	}
	if o.touchesLabel(area) {
		cost += 6
	}
	for _, x := range []int{area.Min.X - 1, area.Max.X} {
		next := image.Rect(x, area.Min.Y, x+1, area.Max.Y)
		if !next.In(cell) && !o.sheet.Free(next) {
			cost += 2
		}
	}
	for x := area.Min.X; x < area.Max.X; x++ {
		at, _ := o.sheet.At(x, area.Min.Y)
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
