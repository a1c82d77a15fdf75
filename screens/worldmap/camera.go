// Package worldmap is the scrolling map of a tracker world, for the replay and
// the quest. A cell is two columns wide, and y grows upward.
package worldmap

import (
	"math"
	"time"

	"github.com/charmbracelet/harmonica"

	"arcade/screens/kit"
	"arcade/tracker"
)

const zoomSteps = 4

// Camera is which part of the world a map shows.
type Camera struct {
	lens
	// lag is how far the picture trails the centre as it glides, in cells on
	// screen. The centre itself stays whole, to be exact 10^18 cells from home.
	lag, speed [2]float64
	census     census
}

// Resize fits the camera to the canvas that the map is drawn on.
func (cam *Camera) Resize(width, height int) (changed bool) {
	before := cam.lens
	cam.columns, cam.rows = (width-2)/2, height-2
	return cam.lens != before
}

// Moving reports whether the camera is gliding.
func (cam *Camera) Moving() bool { return cam.lag != [2]float64{} }

// Update moves a glide along.
func (cam *Camera) Update(event kit.Event) {
	switch event := event.(type) {
	case kit.Tick:
		spring := harmonica.NewSpring(time.Duration(event).Seconds(), 9, 1)
		for axis := range cam.lag {
			cam.lag[axis], cam.speed[axis] = spring.Update(cam.lag[axis], cam.speed[axis], 0)
		}
		if math.Hypot(cam.lag[0], cam.lag[1]) < 0.5 {
			cam.settle()
		}
	case kit.Skip:
		cam.settle()
	}
}

func (cam *Camera) settle() { cam.lag, cam.speed = [2]float64{}, [2]float64{} }

// Jump centres the map on a cell at once.
func (cam *Camera) Jump(to tracker.Point) {
	cam.centre = to
	cam.settle()
}

// glide centres the map on a cell, in one jump if it is far.
func (cam *Camera) glide(to tracker.Point) {
	x, y := cam.offset(to)
	cam.centre, cam.lag[0], cam.lag[1] = to, cam.lag[0]-x, cam.lag[1]-y
	if math.Abs(cam.lag[0]) > float64(cam.columns) || math.Abs(cam.lag[1]) > float64(cam.rows) {
		cam.settle()
	}
}

// Follow keeps a player in view. The map holds still while it shows the whole
// world, or the player is near its middle.
func (cam *Camera) Follow(t *tracker.Timeline, player int) {
	if cam.shift >= cam.fit(t) {
		cam.glide(tracker.Point{X: t.Low.X>>1 + t.High.X>>1 + t.Low.X&1, Y: t.Low.Y>>1 + t.High.Y>>1 + t.Low.Y&1})
	} else if player < len(t.World.Players) {
		at := t.World.Players[player].At
		if x, y := cam.offset(at); math.Abs(x) > float64(cam.columns/4) || math.Abs(y) > float64(cam.rows/4) {
			cam.glide(at)
		}
	}
}

// Scroll moves the map by a fifth of its size for each unit.
func (cam *Camera) Scroll(x, y int) {
	if to, ok := cam.cell(x*max(1, cam.columns/5), y*max(1, cam.rows/5)); ok {
		cam.glide(to)
	}
}

// Zoom steps out until the whole world fits, and then goes back in.
func (cam *Camera) Zoom(t *tracker.Timeline) {
	if fit := cam.fit(t); cam.shift >= fit {
		cam.shift = 0
	} else {
		cam.shift = min(fit, cam.shift+(fit+zoomSteps-1)/zoomSteps)
	}
	cam.settle()
}

// CanZoom reports whether Zoom would change anything.
func (cam *Camera) CanZoom(t *tracker.Timeline) bool { return cam.shift > 0 || cam.fit(t) > 0 }

// fit is the least shift at which the whole world is in view.
func (cam *Camera) fit(t *tracker.Timeline) (shift int) {
	spare := func(low, high int64, cells int) bool { return difference(high>>shift, low>>shift) < float64(cells-2) }
	for shift < 63 && (!spare(t.Low.X, t.High.X, cam.columns) || !spare(t.Low.Y, t.High.Y, cam.rows)) {
		shift++
	}
	return shift
}
