package worldmap

import (
	"image"

	"arcade/tracker"
)

// A map zooms two ways from its plain scale. Outward, a cell on screen stands for
// 2^shift cells of the world each way. Inward, one cell of the world takes more
// columns and rows, by this list.
var cellSizes = []image.Point{{2, 1}, {4, 2}, {6, 3}, {8, 4}, {12, 5}, {16, 7}}

// zoomSteps is how many steps outward show the whole world, however large.
const zoomSteps = 4

func (cam *Camera) cellSize() image.Point { return cellSizes[cam.closeness] }

func (cam *Camera) setCloseness(closeness int) {
	cam.closeness = closeness
	cam.columns, cam.rows = cam.inside.X/cam.cellSize().X, cam.inside.Y/cam.cellSize().Y
	cam.settle()
}

// closest is the largest size of cell that leaves a few of them in view.
func (cam *Camera) closest() (closeness int) {
	for i, size := range cellSizes {
		if cam.inside.X >= 3*size.X && cam.inside.Y >= 2*size.Y {
			closeness = i
		}
	}
	return closeness
}

// Zoom steps out until the whole world fits, and then goes all the way in.
func (cam *Camera) Zoom(t *tracker.Timeline) {
	if cam.closeness > 0 || cam.shift < cam.fit(t) {
		cam.ZoomBy(t, 1)
		return
	}
	cam.shift = 0
	cam.setCloseness(cam.closest())
}

// ZoomBy takes a step in for -1, and out for 1.
func (cam *Camera) ZoomBy(t *tracker.Timeline, by int) {
	fit := cam.fit(t)
	step := max(1, (fit+zoomSteps-1)/zoomSteps)
	switch {
	case cam.closeness > 0, cam.shift == 0 && by < 0:
		cam.setCloseness(max(0, min(cam.closeness-by, cam.closest())))
	case by < 0:
		cam.shift = max(0, cam.shift-step)
	default:
		cam.shift = max(cam.shift, min(fit, cam.shift+step))
	}
	cam.settle()
}

// CanZoom reports whether Zoom would change anything.
func (cam *Camera) CanZoom(t *tracker.Timeline) bool {
	return cam.shift > 0 || cam.closest() > 0 || cam.fit(t) > 0
}

// Fill zooms in as far as keeps a box of cells whole in view, and centres it. It
// reports false, and changes nothing, if the box is too large for the plain scale.
func (cam *Camera) Fill(low, high tracker.Point) bool {
	for closeness := cam.closest(); closeness >= 0; closeness-- {
		if cam.holds(low, high, cellSizes[closeness]) {
			cam.shift = 0
			cam.setCloseness(closeness)
			cam.Jump(middleOf(low, high))
			return true
		}
	}
	return false
}

func (cam *Camera) holds(low, high tracker.Point, cell image.Point) bool {
	return difference(high.X, low.X) < float64(cam.inside.X/cell.X) && difference(high.Y, low.Y) < float64(cam.inside.Y/cell.Y)
}

// middleOf rounds right and down, as the middle cell on screen does.
func middleOf(low, high tracker.Point) tracker.Point {
	half := func(low, high int64) int64 { return int64((uint64(high) - uint64(low)) / 2) }
	return tracker.Point{X: high.X - half(low.X, high.X), Y: low.Y + half(low.Y, high.Y)}
}

// showsAll reports whether the whole world is in view when it is centred.
func (cam *Camera) showsAll(t *tracker.Timeline) bool {
	if cam.shift == 0 {
		return cam.holds(t.Low, t.High, cam.cellSize())
	}
	return cam.shift >= cam.fit(t)
}

// fit is the least shift at which the whole world is in view, with a margin.
func (cam *Camera) fit(t *tracker.Timeline) (shift int) {
	spare := func(low, high int64, cells int) bool { return difference(high>>shift, low>>shift) < float64(cells-2) }
	for shift < 63 && (!spare(t.Low.X, t.High.X, cam.inside.X/cellSizes[0].X) || !spare(t.Low.Y, t.High.Y, cam.inside.Y)) {
		shift++
	}
	return shift
}
