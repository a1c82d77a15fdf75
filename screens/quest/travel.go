package quest

import (
	"slices"
	"time"

	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/tracker"
)

const strideTime = 45 * time.Millisecond

// travel is the player's aim, and the walk there. The walk is made of ordinary steps,
// one every few ticks, so whatever stops it leaves nothing to take back.
type travel struct {
	// target is the cell chosen, and pointer the one under the mouse. Either may be nil.
	target, pointer *tracker.Point
	// targets is what Tab goes through, worked out at its first press.
	targets []tracker.Point
	// focus is the cell that a scrolling map keeps in view, or nil for the player's.
	focus *tracker.Point

	ahead []grid.Direction
	owed  time.Duration
	// halted is set while the key that stopped a walk is being handled.
	halted bool
}

func (t *travel) travelling() bool { return len(t.ahead) > 0 }

// inView is the cell that a scrolling map is centred on.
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
	w.aim(to)
	w.focus = &to
}

func (w *walker) aim(at tracker.Point) { w.target, w.pointer, w.note = &at, nil, kit.Span{} }

// markCell lets a click choose a cell, and a second click go.
func (w *walker) markCell(c kit.Canvas, at tracker.Point) {
	if !w.Over() {
		c.Pick(targetOf(at), func() { w.aim(at) }, "enter")
	}
}

// targetOf numbers a cell for the mouse.
func targetOf(at tracker.Point) int {
	const widestMap = 1 << 12
	return int(at.Y*widestMap + at.X)
}

func (w *walker) setOut() {
	if w.halted {
		return
	}
	w.pointer, w.owed = nil, 0
	if w.target == nil {
		for _, s := range w.guide {
			w.ahead = append(w.ahead, s.way)
		}
	} else if trip, possible := w.state().Trip(*w.target); possible {
		w.ahead = trip.Steps
	}
	if w.travelling() {
		w.stride()
	}
}

// stride takes the next step of the walk, and ends the walk if there is reason to look up.
func (w *walker) stride() {
	charmThere := func() bool {
		if w.target == nil {
			return false
		}
		_, found := charmAt(w.state(), *w.target)
		return found
	}
	wasThreatened, wasThere := w.state().Threatened(), charmThere()
	w.step(w.ahead[0])
	w.ahead = w.ahead[1:]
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
	w.ahead = nil
}

// Moving reports whether the player is travelling, or something is flashing.
func (w *walker) Moving() bool { return w.travelling() || w.Clock.Moving() }

// Update walks on.
func (w *walker) Update(event kit.Event) kit.Next {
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
