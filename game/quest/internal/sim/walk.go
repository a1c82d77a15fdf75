package sim

import (
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// walkShape says which of the many shortest walks between two cells is preferred.
type walkShape uint8

const (
	diagonal walkShape = iota
	horizontalFirst
	verticalFirst
)

// order sorts the directions for a walk of this shape, best first.
func (shape walkShape) order(from, to tracker.Point) [4]grid.Direction {
	dirs := grid.Toward(from, to)
	if shape == diagonal || from.X == to.X || from.Y == to.Y {
		return dirs
	}
	startsHorizontal := dirs[0] == grid.Left || dirs[0] == grid.Right
	if startsHorizontal != (shape == horizontalFirst) {
		dirs[0], dirs[1] = dirs[1], dirs[0]
	}
	return dirs
}

// walkSearch finds a shortest walk over a classic map that goes round some charms.
//
// Charms are few and never touch, so heading for the target and stepping aside
// nearly always works. The search does that, depth first, and backs up when it
// is stuck. At first it allows no step away from the target, then one, and so
// on, which makes the first walk it finds a shortest one.
type walkSearch struct {
	index *charmIndex
	avoid charmSet
	to    tracker.Point
	shape walkShape
	steps []grid.Direction
	// deadEnds maps each dead end to 1 plus the number of steps away that were allowed when it
	// failed.
	deadEnds map[tracker.Point]int
}

// walkTo returns a shortest walk for the player that picks up nothing on the way. It
// reuses buffer.
func (world *World) walkTo(to tracker.Point, shape walkShape, buffer []grid.Direction) []grid.Direction {
	walk := walkSearch{index: world.index, avoid: world.wantedBy(world.hero()), to: to, shape: shape, steps: buffer[:0]}
	stepsAway := 0
	for !walk.extend(world.hero().at, stepsAway) {
		stepsAway++
	}
	return walk.steps
}

func (w *walkSearch) extend(at tracker.Point, stepsAway int) bool {
	if at == w.to {
		return true
	}
	if w.deadEnds[at] > stepsAway {
		return false
	}
	for _, dir := range w.shape.order(at, w.to) {
		next := dir.From(at)
		left := stepsAway
		if grid.Distance(next, w.to) > grid.Distance(at, w.to) {
			left--
		}
		blocked := next != w.to && w.index.at(next, w.avoid) != 0
		if left < 0 || blocked {
			continue
		}
		w.steps = append(w.steps, dir)
		if w.extend(next, left) {
			return true
		}
		w.steps = w.steps[:len(w.steps)-1]
	}
	if w.deadEnds == nil {
		w.deadEnds = map[tracker.Point]int{}
	}
	w.deadEnds[at] = stepsAway + 1
	return false
}

// TryTrip finds a shortest walk to a cell that picks up nothing on the way, and plays
// it on a copy. It also reports whether a rival takes the cell's charm first.
func (world *World) TryTrip(to tracker.Point) (steps []grid.Direction, health int, taken bool) {
	steps = world.walkTo(to, diagonal, nil)
	charm := world.index.at(to, world.wantedBy(world.hero()))
	end := *world
	for _, step := range steps {
		if !end.over() {
			end.Turn(step, nil)
		}
	}
	gone := charm != 0 && !end.onMap.has(charm.first())
	return steps, int(end.hero().health), gone && !end.hero().carried.has(charm.first())
}
