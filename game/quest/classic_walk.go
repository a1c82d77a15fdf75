package quest

import "arcade/tracker"

// walkShape says which of the many shortest walks between two cells is preferred.
type walkShape uint8

const (
	diagonal walkShape = iota
	acrossFirst
	alongFirst
)

// ways orders the directions for a walk in this shape.
func (shape walkShape) ways(from, to tracker.Point) [4]Direction {
	ways := toward(from, to)
	if shape == diagonal || from.X == to.X || from.Y == to.Y {
		return ways
	}
	startsAcross := ways[0] == Left || ways[0] == Right
	if startsAcross != (shape == acrossFirst) {
		ways[0], ways[1] = ways[1], ways[0]
	}
	return ways
}

// openWalk finds a shortest walk over a classic map that goes round some charms.
//
// Charms are few and never touch, so heading for the target and stepping aside
// nearly always works. The search does that, depth first, and backs up when it
// is stuck. At first it allows no step away from the target, then one, and so
// on, which makes the first walk it finds a shortest one.
type openWalk struct {
	index *charmIndex
	avoid charmSet
	to    tracker.Point
	shape walkShape
	steps []Direction
	// stuck has, for each dead end, one more than the steps away that did not help.
	stuck map[tracker.Point]int
}

// walkTo is a shortest walk for the player that picks up nothing on the way. It
// is written over buffer.
func (sim *simulation) walkTo(to tracker.Point, shape walkShape, buffer []Direction) []Direction {
	walk := openWalk{index: sim.index, avoid: sim.wantedBy(sim.hero()), to: to, shape: shape, steps: buffer[:0]}
	stepsAway := 0
	for !walk.extend(sim.hero().at, stepsAway) {
		stepsAway++
	}
	return walk.steps
}

func (w *openWalk) extend(at tracker.Point, stepsAway int) bool {
	if at == w.to {
		return true
	}
	if w.stuck[at] > stepsAway {
		return false
	}
	for _, way := range w.shape.ways(at, w.to) {
		next := way.from(at)
		left := stepsAway
		if Distance(next, w.to) > Distance(at, w.to) {
			left--
		}
		blocked := next != w.to && w.index.on(next, w.avoid) != 0
		if left < 0 || blocked {
			continue
		}
		w.steps = append(w.steps, way)
		if w.extend(next, left) {
			return true
		}
		w.steps = w.steps[:len(w.steps)-1]
	}
	if w.stuck == nil {
		w.stuck = map[tracker.Point]int{}
	}
	w.stuck[at] = stepsAway + 1
	return false
}
