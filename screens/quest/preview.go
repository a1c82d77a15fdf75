package quest

import (
	"fmt"
	"slices"

	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// preview returns the trip to the cell under the mouse or, failing that, to the
// target. It returns nil if there is no such trip.
func (w *walker) preview() *quest.Preview {
	to := w.target
	if w.pointer != nil && !w.travelling() {
		to = w.pointer
	}
	if to == nil {
		return nil
	}
	trip, possible := w.state().Preview(*to)
	if !possible {
		return nil
	}
	return &trip
}

// marks returns what to draw on the map: the previewed trip, or else the hint's path.
func (w *walker) marks(trip *quest.Preview) marks {
	if trip == nil {
		hinted := path{line: hintLine, highlight: true}
		for _, s := range w.hintPath {
			hinted.cells = append(hinted.cells, s.to)
		}
		return marks{paths: []path{hinted}}
	}
	m := marks{paths: []path{{cells: trip.Cells, line: yourLine, highlight: true}}}
	for _, meeting := range trip.Meetings {
		if met := w.meetingPin(meeting); !slices.Contains(m.pins, met) {
			m.pins = append(m.pins, met)
		}
	}
	for rival := 1; rival < len(w.state().Timeline.World.Players); rival++ {
		if c, found := keyCrossing(w.state(), trip, rival); found {
			m.pins = append(m.pins, pin{c.at, fmt.Sprintf("%2d", c.rivalSteps), worldmap.Colour(rival)})
		}
	}
	return m
}

func (w *walker) rivalName(rival int) string { return w.state().Timeline.World.Starts[rival].Name }

func (w *walker) meetingPin(meeting quest.Meeting) pin {
	initial := w.rivalName(meeting.Rival)[:1]
	if meeting.Change < 0 {
		return pin{meeting.At, "✗" + initial, kit.Bad}
	}
	return pin{meeting.At, "★" + initial, kit.Good}
}

// describe returns the line that describes a trip, with the charm's name if that fits
// on one row. It never says whether the trip wins, because a preview is free.
func (w *walker) describe(trip *quest.Preview, width int) []kit.Span {
	var warnings []kit.Span
	if trip.RivalNearer {
		warnings = append(warnings, kit.Gold.Bold().Text(" A rival gets it first!"))
	}
	if trip.Health < 1 {
		warnings = append(warnings, kit.Plain.Text(" "), kit.Bad.Bold().Text("You would fall!"))
	}
	full := slices.Concat([]kit.Span{w.destination(trip, true)}, w.sum(trip, " charm"), warnings)
	if kit.Width(full...) <= width {
		return full
	}
	return slices.Concat([]kit.Span{w.destination(trip, false)}, w.sum(trip, ""), warnings)
}

// destination names the end of a trip.
func (w *walker) destination(trip *quest.Preview, inFull bool) kit.Span {
	end := trip.Cells[len(trip.Cells)-1]
	charm, isCharm := charmAt(w.state(), end)
	isGate := slices.ContainsFunc(w.state().Gates(), func(pair [2]tracker.Point) bool { return pair[0] == end || pair[1] == end })
	switch {
	case isGate:
		return kit.Plain.Bold().Text("Gate")
	case !isCharm:
		return kit.Plain.Bold().Text("There")
	case inFull:
		return kit.Signed(charm.Effect).Bold().Text(quest.Label(charm) + " " + charm.Text)
	}
	return kit.Signed(charm.Effect).Bold().Text(quest.Label(charm))
}

// sum lists what a trip does to the player's health, as in ": 94 -7 steps +11 -6 Grub = 92."
func (w *walker) sum(trip *quest.Preview, charmWord string) []kit.Span {
	steps := countSteps(trip.Cost)
	if trip.Cost != len(trip.Steps) { // some steps are into thickets
		steps = fmt.Sprint(trip.Cost, " walk")
	}
	parts := []kit.Span{kit.Plain.Text(fmt.Sprintf(": %d -%s", w.state().Health(), steps))}
	if trip.Charm != nil {
		parts = append(parts, kit.Signed(trip.Charm.Effect).Text(fmt.Sprintf(" %+d%s", trip.Charm.Effect, charmWord)))
	}
	changes := make([]int64, len(w.state().Timeline.World.Players))
	for _, meeting := range trip.Meetings {
		changes[meeting.Rival] += int64(meeting.Change)
	}
	for rival, change := range changes {
		if change != 0 {
			parts = append(parts, kit.Signed(change).Bold().Text(fmt.Sprintf(" %+d %s", change, w.rivalName(rival))))
		}
	}
	if trip.Health < 1 { // the player never arrives, so there is no total
		return append(parts, kit.Plain.Text("."))
	}
	return append(parts, kit.Plain.Bold().Text(fmt.Sprintf(" = %d.", trip.Health)))
}

// wrapSpans breaks spans into rows of a given width: between spans if possible, and
// otherwise between words.
func wrapSpans(spans []kit.Span, width int) (rows [][]kit.Span) {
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
