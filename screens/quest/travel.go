package quest

import (
	"slices"
	"time"

	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/tracker"
)

const stepInterval = 45 * time.Millisecond

// travel is the chosen destination and the animated walk to it. The walk makes ordinary
// moves, one every stepInterval, so it can stop anywhere with nothing to undo.
type travel struct {
	// target is the cell chosen, and pointer the one under the mouse. Either may be nil.
	target, pointer *tracker.Point
	// targets is the list that Tab cycles through. It is computed on the first press.
	targets []tracker.Point
	// focus is the cell that a scrolling map keeps in view, or nil for the player's.
	focus *tracker.Point

	remaining []grid.Direction
	elapsed   time.Duration
	// interrupted is set while the key that stopped a walk is being handled.
	interrupted bool
}

func (t *travel) travelling() bool { return len(t.remaining) > 0 }

// inView returns the cell that a scrolling map is centred on.
func (w *walker) inView() tracker.Point {
	if w.focus != nil {
		return *w.focus
	}
	return w.state().Hero().At
}

func (w *walker) cycleTargets(by int) {
	if w.targets == nil {
		for _, charm := range w.state().Targets() {
			w.targets = append(w.targets, w.state().Timeline.World.Charms[charm].At)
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
	to := w.targets[kit.Cycle(current, by, len(w.targets))]
	w.setTarget(to)
	w.focus = &to
}

func (w *walker) setTarget(at tracker.Point) { w.target, w.pointer, w.note = &at, nil, kit.Span{} }

// markCell makes one click choose a cell, and a second click walk there.
func (w *walker) markCell(c kit.Canvas, at tracker.Point) {
	if !w.Over() {
		c.Pick(mouseID(at), func() { w.setTarget(at) }, "enter")
	}
}

// mouseID returns a number that identifies a cell as a click target.
func mouseID(at tracker.Point) int {
	const widestMap = 1 << 12
	return int(at.Y*widestMap + at.X)
}

func (w *walker) startTrip() {
	if w.interrupted {
		return
	}
	w.pointer, w.elapsed = nil, 0
	if w.target == nil {
		for _, s := range w.hintPath {
			w.remaining = append(w.remaining, s.dir)
		}
	} else if trip, possible := w.state().Trip(*w.target); possible {
		w.remaining = trip.Steps
	}
	if w.travelling() {
		w.advance()
	}
}

// advance takes the next step of the walk. It ends the walk on arrival, if a rival takes
// the target, or if a harmful rival comes near.
func (w *walker) advance() {
	charmThere := func() bool {
		if w.target == nil {
			return false
		}
		_, found := charmAt(w.state(), *w.target)
		return found
	}
	wasThreatened, wasThere := w.state().Threatened(), charmThere()
	w.step(w.remaining[0])
	w.remaining = w.remaining[1:]
	switch {
	case w.Over() || !w.travelling():
		w.target = nil
	case wasThere && !charmThere():
		w.target, w.note = nil, kit.Gold.Bold().Text("That charm has been taken.")
	case w.state().Threatened() && !wasThreatened:
		w.note = kit.Bad.Bold().Text("A cursed rival is near! Enter goes on.")
	default:
		return
	}
	w.remaining = nil
}

// Moving reports whether the player is travelling, or something is flashing.
func (w *walker) Moving() bool { return w.travelling() || w.Animation.Moving() }

// Update advances the walk.
func (w *walker) Update(event kit.Event) kit.Next {
	switch event := event.(type) {
	case kit.Interrupt:
		w.interrupted, w.remaining = w.travelling(), nil
	case kit.Skip: // without an Interrupt first, this means that animation is off
		for w.travelling() {
			w.advance()
		}
	case kit.Tick:
		w.elapsed += time.Duration(event)
		for w.travelling() && w.elapsed >= stepInterval {
			w.elapsed -= stepInterval
			w.advance()
		}
	}
	return w.Animation.Update(event)
}
