package quest

import (
	"fmt"
	"image"
	"slices"

	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// waypointSigns names the waypoints in one column each, and so limits how many there can be.
const waypointSigns = "123456789abcdefghijklmnopqrstuvwxyz"

const planRules = "p lays a plan of waypoints, and shows its sums and where the rivals will be (in small letters) at each. " +
	"The arrows or Tab move a waypoint, Space adds the next, [ and ] choose one, and Backspace removes it. " +
	"A click adds or chooses one, and a drag moves it. Enter walks the plan. ✗ and ★ are where a rival lands on you. " +
	"None of that counts as help."

// ownPlan is the waypoints that the player lays. There is no cursor apart from them:
// the keys move the current waypoint itself, so its sums are always in view.
type ownPlan struct {
	// planning has the keys edit the plan. There is then at least one waypoint.
	planning  bool
	waypoints []tracker.Point
	current   int
}

func (w *walker) planKeys() []kit.Key {
	return []kit.Key{
		kit.Bind("left right up down", "←↑↓→", "move").OnKey(func(arrow string) { w.nudge(quest.DirectionNamed(arrow)) }),
		kit.Bind("space", "space", "add").OnPress(w.addNext),
		w.goKey("enter"),
		kit.Bind("shift+tab tab", "tab", "charm").OnDirection(w.cycleWaypoint),
		kit.Bind("backspace delete", "bksp", "remove").OnPress(w.removeWaypoint),
		kit.Bind("esc p", "esc", "close").OnPress(w.closePlan),
		kit.Bind("[ ]", "[]", "choose").OnDirection(func(by int) { w.choose(kit.Clamp(w.current, by, len(w.waypoints))) }),
	}
}

// openPlan goes back to the plan that was closed, or starts one at the target.
func (w *walker) openPlan() {
	if len(w.waypoints) == 0 {
		w.waypoints = []tracker.Point{w.state().Hero().At}
		if w.target != nil {
			w.waypoints[0] = *w.target
		}
	}
	w.planning, w.target, w.pointer, w.note = true, nil, nil, kit.Span{}
	w.choose(len(w.waypoints) - 1)
}

// closePlan keeps the waypoints for later, unless there is only one.
func (w *walker) closePlan() {
	w.planning, w.focus = false, nil
	if len(w.waypoints) == 1 {
		w.ownPlan = ownPlan{}
	}
}

// choose makes a waypoint the current one, and brings it into view.
func (w *walker) choose(waypoint int) {
	at := w.waypoints[waypoint]
	w.current, w.focus = waypoint, &at
}

func (w *walker) moveWaypoint(to tracker.Point) {
	w.waypoints[w.current] = to
	w.choose(w.current)
}

// nudge moves the current waypoint to the next cell that can be stood on, over any wall.
func (w *walker) nudge(way quest.Direction) {
	for at := w.waypoints[w.current]; w.onMap(at); {
		at.X += way.Step().X
		at.Y += way.Step().Y
		if w.canStandOn(at) {
			w.moveWaypoint(at)
			return
		}
	}
}

func (w *walker) onMap(at tracker.Point) bool {
	low, high := w.state().Bounds()
	return at.X >= low.X && at.X <= high.X && at.Y >= low.Y && at.Y <= high.Y
}

func (w *walker) canStandOn(at tracker.Point) bool {
	return w.onMap(at) && w.state().Ground(at).Open()
}

// cycleWaypoint takes the current waypoint through the charms, from the nearest to the one before.
func (w *walker) cycleWaypoint(by int) {
	_, before := w.state().Itinerary(w.waypoints[:w.current])
	if to, found := nextTarget(targetsOf(before), &w.waypoints[w.current], by); found {
		w.moveWaypoint(to)
	}
}

// currentIsIdle reports whether the current waypoint is where the one before it ends, as a new one is.
func (w *walker) currentIsIdle() bool {
	_, before := w.state().Itinerary(w.waypoints[:w.current])
	return before.Hero().At == w.waypoints[w.current]
}

// add puts a waypoint after the current one, or in its place if that is idle.
func (w *walker) add(at tracker.Point) {
	switch {
	case w.currentIsIdle():
		w.waypoints[w.current] = at
	case len(w.waypoints) < len(waypointSigns):
		w.current++
		w.waypoints = slices.Insert(w.waypoints, w.current, at)
	}
}

// addNext adds a waypoint where the current one ends, which after a gate is at its twin.
func (w *walker) addNext() {
	_, end := w.state().Itinerary(w.waypoints[:w.current+1])
	w.add(end.Hero().At)
	w.choose(w.current)
}

func (w *walker) removeWaypoint() {
	w.waypoints = slices.Delete(w.waypoints, w.current, w.current+1)
	if len(w.waypoints) == 0 {
		w.waypoints = []tracker.Point{w.state().Hero().At}
	}
	w.choose(max(0, w.current-1))
}

// clickPlan chooses the waypoint on a cell, or adds one. The view holds still, for a drag may follow.
func (w *walker) clickPlan(at tracker.Point) {
	if at == w.waypoints[w.current] {
		return
	}
	if i := slices.Index(w.waypoints, at); i >= 0 {
		w.current = i
	} else if w.canStandOn(at) {
		w.add(at)
	}
}

// markPlan lets the mouse edit the plan on a map.
func (w *walker) markPlan(sheet *worldmap.Sheet) {
	sheet.Canvas.OnClick(func(x, y int) kit.Next {
		at, _ := sheet.At(x, y)
		w.clickPlan(at)
		return kit.Next{}
	})
	sheet.Canvas.OnDrag(func(_, to image.Point) {
		if at, _ := sheet.At(to.X, to.Y); w.planning && w.canStandOn(at) {
			w.waypoints[w.current] = at
		}
	})
}

// walkPlan sets out for the first waypoint that is a walk away. With none left, the plan is done.
func (w *walker) walkPlan() {
	for len(w.waypoints) > 0 {
		if trip, possible := w.state().Trip(w.waypoints[0]); possible {
			w.ahead = trip.Steps
			return
		}
		w.dropFirstWaypoint()
	}
	w.ownPlan, w.ahead = ownPlan{}, nil
}

func (w *walker) dropFirstWaypoint() {
	w.waypoints, w.current = w.waypoints[1:], max(0, w.current-1)
}

// drawPlan lists the waypoints with their running totals, and returns the rows used.
func (w *walker) drawPlan(c kit.Canvas, p preview) (rows int) {
	const otherRows = 2
	c.Put(0, 0, kit.Muted.Bold().Text("Plan      step  health"))
	shown := min(len(p.legs), max(1, c.H-otherRows))
	first := max(0, min(p.current-shown/2, len(p.legs)-shown))
	for y, leg := range p.legs[first : first+shown] {
		i, line := first+y, c.Sub(0, 1+y, c.W, 1)
		line.Choose(func() { w.choose(i) }, "")
		line.Put(0, 0, waypointStyle(i == p.current).Chip().Text(waypointSigns[i:i+1]))
		line.Put(2, 0, w.nameOf(leg, false))
		if len(leg.Steps) == 0 {
			continue
		}
		line.Put(10, 0, kit.Plain.Text(fmt.Sprintf("%4d", leg.Arrival)), kit.Plain.Bold().Text(fmt.Sprintf("%8d", leg.Health)))
		if len(leg.Meetings) > 0 {
			meeting := w.meetingPin(leg.Meetings[0])
			line.Put(16, 0, meeting.style.Chip().Text(meeting.text))
		}
	}
	c.Put(0, 1+shown, w.planVerdict(p.legs[len(p.legs)-1]))
	return shown + otherRows
}

// planVerdict says how a plan ends, or which letters it still lacks.
func (w *walker) planVerdict(last quest.Leg) kit.Span {
	if verdict := w.verdict(last); verdict != (kit.Span{}) {
		return verdict
	}
	lacking := "Still lacks "
	for _, letter := range []byte(w.state().Word()) {
		if !last.Players[quest.Hero].Held.Has(letter) {
			lacking += string(letter)
		}
	}
	return kit.Muted.Text(lacking)
}

func waypointStyle(current bool) kit.Style {
	if current {
		return kit.Plain
	}
	return kit.Accent
}
