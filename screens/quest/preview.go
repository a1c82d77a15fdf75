package quest

import (
	"fmt"
	"slices"
	"strings"

	"arcade/game"
	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// preview is the walk that a frame shows before it is made: the player's plan, or
// else the trip to the pointer or the target. With none of those it has no legs.
type preview struct {
	legs    []quest.Leg
	current int
}

func (p preview) aimed() bool { return len(p.legs) > 0 }

func (w *walker) preview() preview {
	if w.planning {
		legs, _ := w.state().Itinerary(w.waypoints)
		return preview{legs, w.current}
	}
	aimed := w.target
	if w.pointer != nil && !w.travelling() {
		aimed = w.pointer
	}
	if aimed == nil {
		return preview{}
	}
	legs, _ := w.state().Itinerary([]tracker.Point{*aimed})
	if len(legs[0].Steps) == 0 {
		return preview{}
	}
	return preview{legs: legs}
}

// marks is a preview on the map or, where there is none, the hint's way.
func (w *walker) marks(p preview) marks {
	if !p.aimed() {
		hinted := way{line: line{kit.Good, '•'}, lit: true}
		for _, s := range w.guide {
			hinted.cells = append(hinted.cells, s.to)
		}
		return marks{ways: []way{hinted}}
	}
	var m marks
	for i, leg := range p.legs {
		m.ways = append(m.ways, way{cells: leg.Cells, line: line{kit.Accent, '•'}, lit: true})
		if w.planning && i != p.current {
			m.waypoints = append(m.waypoints, pin{leg.To, waypointSigns[i : i+1], waypointStyle(false)})
		}
		for _, meeting := range leg.Meetings {
			if met := w.meetingPin(meeting); !slices.Contains(m.pins, met) {
				m.pins = append(m.pins, met)
			}
		}
	}
	// The current leg lies over the others.
	leg := p.legs[p.current]
	m.ways = append(m.ways, way{cells: leg.Cells, line: line{kit.Gold, '•'}})
	if w.planning {
		m.waypoints = append(m.waypoints, pin{leg.To, waypointSigns[p.current : p.current+1], waypointStyle(true)})
		m.pins = append(m.pins, w.rivalPins(leg)...)
	}
	return m
}

func (w *walker) nameOfRival(rival int) string { return w.state().Timeline.World.Starts[rival].Name }

func (w *walker) meetingPin(meeting quest.Meeting) pin {
	initial := w.nameOfRival(meeting.Rival)[:1]
	if meeting.Change < 0 {
		return pin{meeting.At, "✗" + initial, kit.Bad}
	}
	return pin{meeting.At, "★" + initial, kit.Good}
}

// rivalPins shows in small letters where each rival has gone by the end of a leg.
func (w *walker) rivalPins(leg quest.Leg) (pins []pin) {
	for rival := 1; rival < len(leg.Players); rival++ {
		if at := leg.Players[rival].At; at != w.state().Timeline.World.Players[rival].At {
			pins = append(pins, pin{at, strings.ToLower(w.nameOfRival(rival)[:2]), worldmap.Colour(rival)})
		}
	}
	return pins
}

// describe is the travel line, with the charm's name if that fits on one row.
func (w *walker) describe(p preview, width int) []kit.Span {
	leg := p.legs[p.current]
	if len(leg.Steps) == 0 {
		return []kit.Span{w.whyNoWalk(p)}
	}
	var before, after []kit.Span
	if w.planning {
		before = []kit.Span{waypointStyle(true).Chip().Text(waypointSigns[p.current : p.current+1]), kit.Plain.Text(" ")}
	}
	if leg.RivalNearer {
		after = append(after, kit.Gold.Bold().Text(" A rival is nearer!"))
	}
	if verdict := w.verdict(leg); verdict != (kit.Span{}) {
		after = append(after, kit.Plain.Text(" "), verdict)
	}
	full := slices.Concat(before, []kit.Span{w.nameOf(leg, true)}, w.sum(leg, " charm"), after)
	if kit.Width(full...) <= width {
		return full
	}
	return slices.Concat(before, []kit.Span{w.nameOf(leg, false)}, w.sum(leg, ""), after)
}

func (w *walker) whyNoWalk(p preview) kit.Span {
	leg := p.legs[p.current]
	if leg.Outcome != game.Playing {
		return kit.Muted.Text("The quest ends before this waypoint.")
	}
	return kit.Accent.Text("Place waypoint " + waypointSigns[p.current:p.current+1] + ": arrows, Tab or click")
}

// nameOf says where a leg leads.
func (w *walker) nameOf(leg quest.Leg, inFull bool) kit.Span {
	charm := leg.Charm
	if leg.RivalNearer || leg.Health < 1 {
		charm, _ = charmAt(w.state(), leg.To)
	}
	switch {
	case len(leg.Steps) == 0:
		return kit.Muted.Text("…")
	case charm == nil && leg.Cells[len(leg.Cells)-1] != leg.To:
		return kit.Plain.Bold().Text("Gate")
	case charm == nil:
		return kit.Plain.Bold().Text("There")
	case inFull:
		return kit.Signed(charm.Effect).Bold().Text(quest.Label(charm) + " " + charm.Text)
	}
	return kit.Signed(charm.Effect).Bold().Text(quest.Label(charm))
}

// sum is each part of what a leg does to the player's health, as in ": 94 -7 steps +11 -6 Grub = 92."
func (w *walker) sum(leg quest.Leg, charmWord string) []kit.Span {
	steps := fmt.Sprint(leg.Cost, " steps")
	switch {
	case leg.Cost != len(leg.Steps): // some are into thickets
		steps = fmt.Sprint(leg.Cost, " walk")
	case leg.Cost == 1:
		steps = "1 step"
	}
	parts := []kit.Span{kit.Plain.Text(fmt.Sprintf(": %d -%s", leg.Before, steps))}
	if leg.Charm != nil {
		parts = append(parts, kit.Signed(leg.Charm.Effect).Text(fmt.Sprintf(" %+d%s", leg.Charm.Effect, charmWord)))
	}
	for rival := 1; rival < len(leg.Players); rival++ {
		var change int64
		for _, meeting := range leg.Meetings {
			if meeting.Rival == rival {
				change += int64(meeting.Change)
			}
		}
		if change != 0 {
			parts = append(parts, kit.Signed(change).Bold().Text(fmt.Sprintf(" %+d %s", change, w.nameOfRival(rival))))
		}
	}
	if leg.Health < 1 { // the walk is never finished, so there is no total
		return append(parts, kit.Plain.Text("."))
	}
	return append(parts, kit.Plain.Bold().Text(fmt.Sprintf(" = %d.", leg.Health)))
}

// verdict says how a leg ends the quest, or is empty.
func (w *walker) verdict(leg quest.Leg) kit.Span {
	switch {
	case leg.Outcome == game.Playing:
		return kit.Span{}
	case leg.Outcome == game.Won:
		return kit.Good.Bold().Text("That wins!")
	case leg.Health < 1:
		return kit.Bad.Bold().Text("You would fall!")
	}
	return kit.Bad.Bold().Text(fmt.Sprint(w.state().Goal()-leg.Health, " short of the goal."))
}

// flow breaks spans into rows of some width: between spans where it can, and else between words.
func flow(spans []kit.Span, width int) (rows [][]kit.Span) {
	for _, span := range spans {
		last := len(rows) - 1
		if last >= 0 && kit.Width(rows[last]...)+kit.Width(span) <= width {
			rows[last] = append(rows[last], span)
			continue
		}
		for _, line := range span.Wrap(width) {
			rows = append(rows, []kit.Span{line})
		}
	}
	return rows
}
