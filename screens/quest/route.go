package quest

import (
	"slices"

	"arcade/game/quest"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// sideSet is a set of the sides of a cell.
type sideSet int

const (
	sideUp sideSet = 1 << iota
	sideDown
	sideLeft
	sideRight
)

// routeGlyphs has the character that joins some sides of a cell. A route touches only one
// side of its last cell, where it ends in an arrowhead.
var routeGlyphs = map[sideSet]rune{
	sideUp | sideDown: '│', sideLeft | sideRight: '─',
	sideDown | sideRight: '╭', sideDown | sideLeft: '╮', sideUp | sideRight: '╰', sideUp | sideLeft: '╯',
	sideUp: '▾', sideDown: '▴', sideLeft: '▸', sideRight: '◂',
}

// sideToward returns the side of a cell that faces one of its neighbours.
func sideToward(at, neighbour tracker.Point) sideSet {
	switch {
	case neighbour.Y > at.Y:
		return sideUp
	case neighbour.Y < at.Y:
		return sideDown
	case neighbour.X < at.X:
		return sideLeft
	}
	return sideRight
}

// route draws the rest of a rival's route as a thin line.
func (o *overlay) route(rival int) {
	route, style := o.state.RivalRoute(rival), worldmap.Colour(rival)
	previous := o.state.Timeline.World.Players[rival].At
	for i, at := range route {
		o.onRoute[at] = true
		joined := sideToward(at, previous)
		if i+1 < len(route) {
			joined |= sideToward(at, route[i+1])
		}
		previous = at
		place, visible := o.sheet.Place(at)
		if !visible {
			continue
		}
		c := place.Cell
		x, y := (c.W-1)/2, (c.H-1)/2
		c.Set(x, y, routeGlyphs[joined], style)
		if c.H == 1 && !o.state.Ground(at).IsPlain() {
			continue // leave half of a small cell to show the thicket or bridge
		}
		if joined&sideUp != 0 {
			c.Sub(x, 0, 1, y).Fill('│', style)
		}
		if joined&sideDown != 0 {
			c.Sub(x, y+1, 1, c.H-y-1).Fill('│', style)
		}
		if joined&sideLeft != 0 {
			c.Sub(0, y, x, 1).Fill('─', style)
		}
		if joined&sideRight != 0 {
			c.Sub(x+1, y, c.W-x-1, 1).Fill('─', style)
		}
	}
}

// crossing is a cell on both a trip and a rival's route, with the number of steps that
// each takes to get there.
type crossing struct {
	at                    tracker.Point
	yourSteps, rivalSteps int
}

// keyCrossing returns the one cell, if any, where a rival's timing matters to a trip.
// That is the trip's charm if the rival is after it too. Otherwise it is the closest
// near miss among the cells where a meeting would change the player's health. A meeting that
// does happen has a mark of its own.
func keyCrossing(state *quest.State, trip *quest.Preview, rival int) (key crossing, found bool) {
	if trip == nil {
		return crossing{}, false
	}
	route, end := state.RivalRoute(rival), trip.Cells[len(trip.Cells)-1]
	if _, isCharm := charmAt(state, end); isCharm && slices.Contains(route, end) {
		return crossing{end, len(trip.Cells), slices.Index(route, end) + 1}, true
	}
	if slices.ContainsFunc(trip.Meetings, func(m quest.Meeting) bool { return m.Rival == rival }) {
		return crossing{}, false
	}
	const nearMiss = 4 // steps
	carries := state.Harm(rival) < 0 || state.Blessing(rival) > 0
	_, pickupStep := nextPickup(state, rival)
	for i, at := range trip.Cells {
		c := crossing{at, i + 1, slices.Index(route, at) + 1}
		matters := c.rivalSteps > 0 && (carries || pickupStep > 0 && c.rivalSteps > pickupStep)
		if matters && c.gap() <= nearMiss && (!found || c.gap() < key.gap()) {
			key, found = c, true
		}
	}
	return key, found
}

func (c crossing) gap() int { return max(c.yourSteps-c.rivalSteps, c.rivalSteps-c.yourSteps) }
