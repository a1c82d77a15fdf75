package quest

import (
	"fmt"
	"slices"
	"time"

	"arcade/screens/kit"
	"arcade/tracker"
	"arcade/tracker/quest"
)

const strideTime = 45 * time.Millisecond

// travel is the player's aim, and the walk there. The walk is made of ordinary steps,
// one every few ticks, so whatever stops it leaves nothing to take back.
type travel struct {
	// target is the cell chosen, and pointer the one under the mouse. Either may be nil.
	target, pointer *tracker.Point
	// targets is what Tab goes through, worked out at its first press.
	targets []tracker.Point

	ahead []quest.Direction
	owed  time.Duration
	// halted is set while the key that stopped a walk is being handled.
	halted bool
}

func (t *travel) travelling() bool { return len(t.ahead) > 0 }

func (w *walker[D]) cycleTargets(by int) {
	if w.targets == nil {
		for _, charm := range w.State.Targets() {
			w.targets = append(w.targets, w.State.Timeline.World.Charms[charm].At)
		}
	}
	if len(w.targets) == 0 {
		return
	}
	current := -1
	if w.target != nil {
		current = slices.Index(w.targets, *w.target)
	}
	if current < 0 && by < 0 {
		current = 0
	}
	w.aim(w.targets[kit.Cycle(current, by, len(w.targets))])
}

func (w *walker[D]) aim(at tracker.Point) { w.target, w.pointer, w.note = &at, nil, kit.Span{} }

// markCell lets the pointer show the way to a cell, a click choose it, and a second click go.
func (w *walker[D]) markCell(c kit.Canvas, at tracker.Point) {
	if w.Over() {
		return
	}
	c.Pick(targetOf(at), func() { w.aim(at) }, "enter")
}

// targetOf numbers a cell for the mouse.
func targetOf(at tracker.Point) int {
	const widestMap = 1 << 12
	return int(at.Y*widestMap + at.X)
}

func (w *walker[D]) setOut() {
	if w.halted {
		return
	}
	w.pointer, w.owed = nil, 0
	if w.target == nil {
		for _, s := range w.guide {
			w.ahead = append(w.ahead, s.way)
		}
	} else if trip, possible := w.State.Trip(*w.target); possible {
		w.ahead = trip.Steps
	}
	if w.travelling() {
		w.stride()
	}
}

// stride takes the next step of the walk, and ends the walk if there is reason to look up.
func (w *walker[D]) stride() {
	charmThere := func() bool {
		if w.target == nil {
			return false
		}
		_, found := charmAt(w.State, *w.target)
		return found
	}
	wasThreatened, wasThere := w.State.Threatened(), charmThere()
	w.step(w.ahead[0])
	w.ahead = w.ahead[1:]
	switch {
	case w.Over() || !w.travelling():
		w.target = nil
	case wasThere && !charmThere():
		w.target, w.note = nil, kit.Gold.Bold().Text("That charm has been taken.")
	case w.State.Threatened() && !wasThreatened:
		w.note = kit.Bad.Bold().Text("A cursed rival is near! Enter goes on.")
	default:
		return
	}
	w.ahead = nil
}

// Moving reports whether the player is travelling, or something is flashing.
func (w *walker[D]) Moving() bool { return w.travelling() || w.Clock.Moving() }

// Update walks on.
func (w *walker[D]) Update(event kit.Event) kit.Next {
	switch event := event.(type) {
	case kit.Interrupt:
		w.halted, w.ahead = w.travelling(), nil
	case kit.Skip: // with no Interrupt before it, the player wants no animation
		for w.travelling() {
			w.stride()
		}
	case kit.Tick:
		w.owed += time.Duration(event)
		for w.travelling() && w.owed >= strideTime {
			w.owed -= strideTime
			w.stride()
		}
	}
	return w.Clock.Update(event)
}

// preview is the trip to show: the one to the pointer, or else to the target.
func (w *walker[D]) preview() (trip quest.Trip, to tracker.Point, possible bool) {
	aimed := w.target
	if w.pointer != nil && !w.travelling() {
		aimed = w.pointer
	}
	if aimed == nil {
		return quest.Trip{}, tracker.Point{}, false
	}
	trip, possible = w.State.Trip(*aimed)
	return trip, *aimed, possible
}

// describeTrip tells where a trip leads and what it does, briefly if the line is short.
func describeTrip(state *quest.State, trip quest.Trip, to tracker.Point, width int) []kit.Span {
	const roomy = 70
	name, warning := kit.Plain.Bold().Text("There"), kit.Span{}
	if charm, found := charmAt(state, to); found {
		label := fmt.Sprintf("%c%+d", charm.Letter, charm.Effect)
		if width >= roomy {
			label += " " + charm.Text
		}
		name = kit.Signed(charm.Effect).Bold().Text(label)
	}
	sums := fmt.Sprintf(": costs %d, leaves you %d.", trip.Cost, trip.Health)
	switch {
	case trip.Health < 1:
		sums, warning = fmt.Sprintf(": costs %d.", trip.Cost), kit.Bad.Bold().Text(" You would fall!")
	case trip.RivalNearer && width < roomy:
		sums, warning = fmt.Sprintf(": costs %d.", trip.Cost), kit.Gold.Bold().Text(" A rival is nearer!")
	case trip.RivalNearer:
		warning = kit.Gold.Bold().Text(" A rival is nearer!")
	}
	return []kit.Span{name, kit.Plain.Text(sums), warning}
}
