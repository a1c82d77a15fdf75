package worldmap

import "arcade/tracker"

// viewport maps points in the world to cells on screen.
type viewport struct {
	columns, rows int // in cells
	centre        tracker.Point
	// middleX and middleY are the cell that shows the centre.
	middleX, middleY int
	// shift is the zoom: a cell on screen is 2^shift cells of the world each way.
	shift int
}

// widened returns a viewport that extends half a screen farther on every side.
func (l *viewport) widened() viewport {
	return viewport{2 * l.columns, 2 * l.rows, l.centre, l.middleX + l.columns/2, l.middleY + l.rows/2, l.shift}
}

// difference returns a-b without overflow. It is exact when the result is small.
func difference(a, b int64) float64 {
	if a >= b {
		return float64(uint64(a) - uint64(b))
	}
	return -float64(uint64(b) - uint64(a))
}

// offset returns a point's distance from the centre, in screen cells.
func (l *viewport) offset(p tracker.Point) (x, y float64) {
	return difference(p.X>>l.shift, l.centre.X>>l.shift), difference(p.Y>>l.shift, l.centre.Y>>l.shift)
}

// pointAtOffset is the inverse of offset. It reports false on overflow.
func (l *viewport) pointAtOffset(x, y int) (p tracker.Point, ok bool) {
	p = tracker.Point{X: (l.centre.X>>l.shift + int64(x)) << l.shift, Y: (l.centre.Y>>l.shift + int64(y)) << l.shift}
	gotX, gotY := l.offset(p)
	return p, gotX == float64(x) && gotY == float64(y)
}

// locate returns the screen cell that shows a point.
func (l *viewport) locate(p tracker.Point) (x, y int, visible bool) {
	right, up := l.offset(p)
	column, row := float64(l.middleX)+right, float64(l.middleY)-up
	if column < 0 || row < 0 || column >= float64(l.columns) || row >= float64(l.rows) {
		return 0, 0, false
	}
	return int(column), int(row), true
}

func (l *viewport) pointAt(x, y int) (tracker.Point, bool) {
	return l.pointAtOffset(x-l.middleX, l.middleY-y)
}

// moveStart returns where a move began, given where it ended.
func moveStart(end tracker.Point, move tracker.Move) tracker.Point {
	return tracker.Point{X: end.X - move.By.X, Y: end.Y - move.By.Y}
}
