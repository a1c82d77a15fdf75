package worldmap

import (
	"image"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Sheet is the area inside a map's border, for one frame. It maps world cells to the
// canvas.
type Sheet struct {
	Canvas kit.Canvas
	lens   viewport
	cell   image.Point
	// margin is half of the space that is left over after the whole cells.
	margin image.Point
	// reserved has a flag for each character of the canvas, row by row, or is nil.
	reserved []bool
}

// Place is one cell of a map. A label too long for the cell may spill onto the map.
type Place struct {
	Cell, Map kit.Canvas
	// X and Y are the cell's corner on the map.
	X, Y int
}

// Area returns the cell's rectangle on the map.
func (p Place) Area() image.Rectangle { return image.Rect(p.X, p.Y, p.X+p.Cell.W, p.Y+p.Cell.H) }

// Reserve marks a rectangle as occupied, so that labels and edge arrows avoid it.
func (s *Sheet) Reserve(room image.Rectangle) {
	if s.reserved == nil {
		s.reserved = make([]bool, s.Canvas.W*s.Canvas.H)
	}
	room = room.Intersect(s.bounds())
	for y := room.Min.Y; y < room.Max.Y; y++ {
		for x := room.Min.X; x < room.Max.X; x++ {
			s.reserved[y*s.Canvas.W+x] = true
		}
	}
}

func (s *Sheet) bounds() image.Rectangle { return image.Rect(0, 0, s.Canvas.W, s.Canvas.H) }

// Free reports whether a rectangle is entirely in view and unreserved.
func (s *Sheet) Free(room image.Rectangle) bool {
	return room.In(s.bounds()) && !s.covers(room)
}

func (s *Sheet) covers(room image.Rectangle) bool {
	room = room.Intersect(s.bounds())
	for y := room.Min.Y; y < room.Max.Y && s.reserved != nil; y++ {
		if row := s.reserved[y*s.Canvas.W:]; slices.Contains(row[room.Min.X:room.Max.X], true) {
			return true
		}
	}
	return false
}

// Place returns where a world cell is drawn, and whether it is in view.
func (s *Sheet) Place(at tracker.Point) (place Place, visible bool) {
	column, row, visible := s.lens.locate(at)
	return s.onScreen(column, row), visible
}

// At returns the world cell that is drawn at a position on the canvas.
func (s *Sheet) At(x, y int) (at tracker.Point, exists bool) {
	return s.lens.pointAt((x-s.margin.X)/s.cell.X, (y-s.margin.Y)/s.cell.Y)
}

func (s *Sheet) corner(column, row int) (x, y int) {
	return s.margin.X + column*s.cell.X, s.margin.Y + row*s.cell.Y
}

func (s *Sheet) onScreen(column, row int) Place {
	x, y := s.corner(column, row)
	return Place{Cell: s.Canvas.Sub(x, y, s.cell.X, s.cell.Y), Map: s.Canvas, X: x, Y: y}
}

// zoomedIn reports whether cells are larger than at the default scale.
func (s *Sheet) zoomedIn() bool { return s.cell != cellSizes[0] }
