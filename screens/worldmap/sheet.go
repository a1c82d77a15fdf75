package worldmap

import (
	"image"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Sheet is the inside of a map in one frame. It ties the world's cells to the canvas.
type Sheet struct {
	Canvas kit.Canvas
	lens   lens
	cell   image.Point
	// margin is half of the room that is too small for a whole cell.
	margin image.Point
	// reserved has a flag for each character of the canvas, row by row, or is nil.
	// It is a pointer so that a Sheet stays comparable.
	reserved *[]bool
}

// Place is one cell of a map. A label too long for the cell may spill onto the map.
type Place struct {
	Cell, Map kit.Canvas
	// X and Y are the cell's corner on the map.
	X, Y int
}

// Area is the cell's room on the map.
func (p Place) Area() image.Rectangle { return image.Rect(p.X, p.Y, p.X+p.Cell.W, p.Y+p.Cell.H) }

// Reserve notes that some room has something on it, which the edge arrows then keep off.
func (s *Sheet) Reserve(room image.Rectangle) {
	if s.reserved == nil {
		flags := make([]bool, s.Canvas.W*s.Canvas.H)
		s.reserved = &flags
	}
	room = room.Intersect(s.bounds())
	for y := room.Min.Y; y < room.Max.Y; y++ {
		for x := room.Min.X; x < room.Max.X; x++ {
			(*s.reserved)[y*s.Canvas.W+x] = true
		}
	}
}

func (s *Sheet) bounds() image.Rectangle { return image.Rect(0, 0, s.Canvas.W, s.Canvas.H) }

// Free reports whether some room is all in view, and none of it is reserved.
func (s *Sheet) Free(room image.Rectangle) bool {
	return room.In(s.bounds()) && !s.covers(room)
}

func (s *Sheet) covers(room image.Rectangle) bool {
	room = room.Intersect(s.bounds())
	for y := room.Min.Y; y < room.Max.Y && s.reserved != nil; y++ {
		if row := (*s.reserved)[y*s.Canvas.W:]; slices.Contains(row[room.Min.X:room.Max.X], true) {
			return true
		}
	}
	return false
}

// Place is where a cell of the world is drawn, if it is in view.
func (s *Sheet) Place(at tracker.Point) (place Place, visible bool) {
	column, row, visible := s.lens.locate(at)
	return s.onScreen(column, row), visible
}

// At is the cell of the world that is drawn at a place of the canvas.
func (s *Sheet) At(x, y int) (at tracker.Point, exists bool) {
	return s.lens.place((x-s.margin.X)/s.cell.X, (y-s.margin.Y)/s.cell.Y)
}

func (s *Sheet) corner(column, row int) (x, y int) {
	return s.margin.X + column*s.cell.X, s.margin.Y + row*s.cell.Y
}

func (s *Sheet) onScreen(column, row int) Place {
	x, y := s.corner(column, row)
	return Place{Cell: s.Canvas.Sub(x, y, s.cell.X, s.cell.Y), Map: s.Canvas, X: x, Y: y}
}

// close reports whether the cells are larger than at the plain scale.
func (s *Sheet) close() bool { return s.cell != cellSizes[0] }
