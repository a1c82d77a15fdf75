package worldmap

import (
	"image"

	"arcade/tracker"
)

// A map zooms both ways from its default scale. Zoomed out, one screen cell covers 2^shift
// world cells in each direction. Zoomed in, one world cell takes one of these sizes, in
// columns and rows.
var cellSizes = []image.Point{{2, 1}, {4, 2}, {6, 3}, {8, 4}, {12, 5}, {16, 7}}

// zoomSteps is the number of steps out that it takes to show the whole world, however
// large.
const zoomSteps = 4

func (cam *Camera) cellSize() image.Point { return cellSizes[cam.zoomIn] }

func (cam *Camera) setZoomIn(zoomIn int) {
	cam.zoomIn = zoomIn
	cam.columns, cam.rows = cam.inside.X/cam.cellSize().X, cam.inside.Y/cam.cellSize().Y
	cam.stopGliding()
}

// maxZoomIn returns the index of the largest cell size that leaves a few cells in view.
func (cam *Camera) maxZoomIn() (zoomIn int) {
	for i, size := range cellSizes {
		if cam.inside.X >= 3*size.X && cam.inside.Y >= 2*size.Y {
			zoomIn = i
		}
	}
	return zoomIn
}

// Zoom steps out until the whole world fits, and then goes all the way in.
func (cam *Camera) Zoom(t *tracker.Timeline) {
	if cam.zoomIn > 0 || cam.shift < cam.shiftToFit(t) {
		cam.ZoomBy(t, 1)
		return
	}
	cam.shift = 0
	cam.setZoomIn(cam.maxZoomIn())
}

// ZoomBy takes a step in for -1, and out for 1.
func (cam *Camera) ZoomBy(t *tracker.Timeline, by int) {
	fit := cam.shiftToFit(t)
	step := max(1, (fit+zoomSteps-1)/zoomSteps)
	switch {
	case cam.zoomIn > 0, cam.shift == 0 && by < 0:
		cam.setZoomIn(max(0, min(cam.zoomIn-by, cam.maxZoomIn())))
	case by < 0:
		cam.shift = max(0, cam.shift-step)
	default:
		cam.shift = max(cam.shift, min(fit, cam.shift+step))
	}
	cam.stopGliding()
}

// CanZoom reports whether Zoom would change anything.
func (cam *Camera) CanZoom(t *tracker.Timeline) bool {
	return cam.shift > 0 || cam.maxZoomIn() > 0 || cam.shiftToFit(t) > 0
}

// Fill centres a box of cells, and zooms in as far as it can with the whole box in view.
// If the box is too large for the default scale, it changes nothing and reports false.
func (cam *Camera) Fill(low, high tracker.Point) bool {
	for zoomIn := cam.maxZoomIn(); zoomIn >= 0; zoomIn-- {
		if cam.fits(low, high, cellSizes[zoomIn]) {
			cam.shift = 0
			cam.setZoomIn(zoomIn)
			cam.Jump(middleOf(low, high))
			return true
		}
	}
	return false
}

func (cam *Camera) fits(low, high tracker.Point, cell image.Point) bool {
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
		return cam.fits(t.Low, t.High, cam.cellSize())
	}
	return cam.shift >= cam.shiftToFit(t)
}

// shiftToFit returns the smallest shift at which the whole world is in view, with a
// margin.
func (cam *Camera) shiftToFit(t *tracker.Timeline) (shift int) {
	spare := func(low, high int64, cells int) bool { return difference(high>>shift, low>>shift) < float64(cells-2) }
	for shift < 63 && (!spare(t.Low.X, t.High.X, cam.inside.X/cellSizes[0].X) || !spare(t.Low.Y, t.High.Y, cam.inside.Y)) {
		shift++
	}
	return shift
}
