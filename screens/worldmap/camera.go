// Package worldmap draws the scrolling map of a tracker world, for the replay and the
// quest. At the default scale a cell is two columns wide, and y grows upward.
package worldmap

import (
	"image"
	"math"
	"time"

	"github.com/charmbracelet/harmonica"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Camera selects the part of the world that a map shows.
type Camera struct {
	viewport
	// inside is the map's size without its border, and zoomIn is an index into cellSizes.
	inside image.Point
	zoomIn int
	// lag is how far the picture is behind the centre during a glide, in screen cells. The
	// centre itself is an integer, so that it stays exact 10^18 cells from the origin.
	lag, speed [2]float64
	census     cellIndex
}

// Resize fits the camera to the canvas that the map is drawn on.
func (cam *Camera) Resize(width, height int) (changed bool) {
	inside := image.Pt(width-2, height-2)
	if inside == cam.inside {
		return false
	}
	cam.inside = inside
	cam.setZoomIn(min(cam.zoomIn, cam.maxZoomIn()))
	return true
}

// Moving reports whether the camera is gliding.
func (cam *Camera) Moving() bool { return cam.lag != [2]float64{} }

// Update advances a glide.
func (cam *Camera) Update(event kit.Event) {
	switch event := event.(type) {
	case kit.Tick:
		spring := harmonica.NewSpring(time.Duration(event).Seconds(), 9, 1)
		for axis := range cam.lag {
			cam.lag[axis], cam.speed[axis] = spring.Update(cam.lag[axis], cam.speed[axis], 0)
		}
		if math.Hypot(cam.lag[0], cam.lag[1]) < 0.5 {
			cam.stopGliding()
		}
	case kit.Skip:
		cam.stopGliding()
	}
}

func (cam *Camera) stopGliding() { cam.lag, cam.speed = [2]float64{}, [2]float64{} }

// Jump centres the map on a cell at once.
func (cam *Camera) Jump(to tracker.Point) {
	cam.centre = to
	cam.stopGliding()
}

// Within is like Jump, but shows as little as possible outside the box from low to high.
func (cam *Camera) Within(to, low, high tracker.Point) {
	// The number of cells on each side of the middle one.
	left, right := int64(cam.columns/2), int64((cam.columns-1)/2)
	above, below := int64(cam.rows/2), int64((cam.rows-1)/2)
	cam.Jump(tracker.Point{X: max(low.X+left, min(to.X, high.X-right)), Y: max(low.Y+below, min(to.Y, high.Y-above))})
}

// glide scrolls smoothly to a cell, or jumps if it is far away.
func (cam *Camera) glide(to tracker.Point) {
	x, y := cam.offset(to)
	cam.centre = to
	cam.lag[0] -= x
	cam.lag[1] -= y
	if math.Abs(cam.lag[0]) > float64(cam.columns) || math.Abs(cam.lag[1]) > float64(cam.rows) {
		cam.stopGliding()
	}
}

// Follow keeps a player in view. The map holds still while it shows the whole
// world, or the player is near its middle.
func (cam *Camera) Follow(t *tracker.Timeline, player int) {
	if cam.showsAll(t) {
		cam.glide(middleOf(t.Low, t.High))
	} else if player < len(t.World.Players) {
		at := t.World.Players[player].At
		if x, y := cam.offset(at); math.Abs(x) > float64(cam.columns/4) || math.Abs(y) > float64(cam.rows/4) {
			cam.glide(at)
		}
	}
}

// Scroll moves the map by a fifth of its size for each unit.
func (cam *Camera) Scroll(x, y int) {
	if to, ok := cam.pointAtOffset(x*max(1, cam.columns/5), y*max(1, cam.rows/5)); ok {
		cam.glide(to)
	}
}

// Drag moves the map with the mouse.
func (cam *Camera) Drag(from, to image.Point) {
	size := cam.cellSize()
	if centre, ok := cam.pointAtOffset(from.X/size.X-to.X/size.X, to.Y/size.Y-from.Y/size.Y); ok {
		cam.Jump(centre)
	}
}
