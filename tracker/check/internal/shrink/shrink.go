// Package shrink makes a failing input smaller while it still fails.
package shrink

import (
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

// Test decides whether a smaller input is kept.
type Test struct {
	// Fails reports whether an input still fails.
	Fails func(plain.World) bool
	// Exhausted reports whether the budget of attempts is used up.
	Exhausted func() bool
}

// TruncateRuns is the most calls that Truncate makes to fails, for up to 2^24 moves.
const TruncateRuns = 32

// Truncate drops the moves after the first one that makes the input fail. It tries the
// first few moves one by one, and bisects the rest.
func Truncate(world plain.World, fails func(plain.World) bool) plain.World {
	const oneByOne = 8
	passing, failing := -1, len(world.Moves) // numbers of moves
	for failing-passing > 1 {
		moves := (passing + failing) / 2
		if passing+1 < oneByOne {
			moves = passing + 1
		}
		if fails(world.FirstMoves(moves)) {
			failing = moves
		} else {
			passing = moves
		}
	}
	return world.FirstMoves(failing)
}

// World removes players, charms and moves until no more can go, or the budget runs out.
//
// Each list is reduced by delta debugging: try it without each half, then without each
// quarter, and so on down to single lines. One removal can enable another, so this repeats
// until a round removes nothing.
func World(world plain.World, test Test) plain.World {
	s := shrinker{world: world, test: test}
	for {
		before := s.world.Lines()
		s.reduce(func(w plain.World) int { return len(w.Starts) }, withoutPlayers)
		s.reduce(func(w plain.World) int { return len(w.Charms) }, withoutCharms)
		s.reduce(func(w plain.World) int { return len(w.Moves) }, withMovesMerged, withoutMoves, withMovesApplied)
		if s.world.Lines() == before {
			break
		}
	}
	s.try(withShortTexts(s.world))
	return s.world
}

type shrinker struct {
	world plain.World
	test  Test
}

// removal returns the world without the items in [from, to).
type removal func(world plain.World, from, to int) plain.World

func (s *shrinker) try(smaller plain.World) bool {
	if s.test.Exhausted() || !s.test.Fails(smaller) {
		return false
	}
	s.world = smaller
	return true
}

// reduce works from the end of a list, so that a removal does not shift the indexes still
// to be tried.
//
// If a list stays long, the failure probably depends on its length, as with a fixed-size
// array. Trying every line would waste runs, so it gives up after a few misses in a row.
func (s *shrinker) reduce(length func(plain.World) int, removals ...removal) {
	const longList, maxMisses = 24, 4
	for size := max(length(s.world)/2, 1); size > 0; size /= 2 {
		misses := 0
		for to := length(s.world); to > 0 && !s.test.Exhausted(); to -= size {
			misses++
			for _, remove := range removals {
				if s.try(remove(s.world, max(to-size, 0), to)) {
					misses = 0
					break
				}
			}
			if misses >= maxMisses && length(s.world) > longList {
				break
			}
		}
	}
}

func withoutCharms(world plain.World, from, to int) plain.World {
	world.Charms = slices.Concat(world.Charms[:from], world.Charms[to:])
	return world
}

func withoutMoves(world plain.World, from, to int) plain.World {
	world.Moves = slices.Concat(world.Moves[:from], world.Moves[to:])
	return world
}

func withoutPlayers(world plain.World, from, to int) plain.World {
	var moves []tracker.Move
	for _, move := range world.Moves {
		if move.Player >= to {
			move.Player -= to - from
		} else if move.Player >= from {
			continue
		}
		moves = append(moves, move)
	}
	world.Starts = slices.Concat(world.Starts[:from], world.Starts[to:])
	world.Moves = moves
	return world
}

// withMovesMerged adds each removed move to the same player's next move, so that later
// moves land on the same cells.
func withMovesMerged(world plain.World, from, to int) plain.World {
	offsets := distances(world.Moves[from:to])
	world = withoutMoves(world, from, to)
	for i := from; i < len(world.Moves); i++ {
		move := &world.Moves[i]
		move.By = sum(move.By, offsets[move.Player])
		delete(offsets, move.Player)
	}
	return world
}

// withMovesApplied adds each removed move to the player's starting position.
func withMovesApplied(world plain.World, from, to int) plain.World {
	offsets := distances(world.Moves[from:to])
	world = withoutMoves(world, from, to)
	world.Starts = slices.Clone(world.Starts)
	for player := range world.Starts {
		world.Starts[player].At = sum(world.Starts[player].At, offsets[player])
	}
	return world
}

// distances adds up the moves of each player.
func distances(moves []tracker.Move) map[int]tracker.Point {
	totals := map[int]tracker.Point{}
	for _, move := range moves {
		totals[move.Player] = sum(totals[move.Player], move.By)
	}
	return totals
}

func sum(a, b tracker.Point) tracker.Point { return tracker.Point{X: a.X + b.X, Y: a.Y + b.Y} }

// withShortTexts cuts each charm's text to its first word.
func withShortTexts(world plain.World) plain.World {
	world.Charms = slices.Clone(world.Charms)
	for i, charm := range world.Charms {
		world.Charms[i].Text, _, _ = strings.Cut(charm.Text, " ")
	}
	return world
}

// NearOrigin maps each distinct x and y to a small number, so that the same things still
// share a cell. The result moved reports whether any coordinate was large. It assumes that
// no move is ignored, which holds for most shrunk inputs.
func NearOrigin(world plain.World) (near plain.World, moved bool) {
	xs, ys := map[int64]int64{}, map[int64]int64{}
	rank := func(ranks map[int64]int64, value int64) int64 {
		moved = moved || value < -100 || value > 100
		if _, known := ranks[value]; !known {
			ranks[value] = int64(len(ranks))
		}
		return ranks[value]
	}
	place := func(cell tracker.Point) tracker.Point { return tracker.Point{X: rank(xs, cell.X), Y: rank(ys, cell.Y)} }

	var cells []tracker.Point // each player's position in the original world
	for _, start := range world.Starts {
		cells = append(cells, start.At)
		near.Starts = append(near.Starts, tracker.Start{Name: start.Name, At: place(start.At)})
	}
	for _, move := range world.Moves {
		from := place(cells[move.Player])
		cells[move.Player] = sum(cells[move.Player], move.By)
		to := place(cells[move.Player])
		near.Moves = append(near.Moves, tracker.Move{Player: move.Player, By: tracker.Point{X: to.X - from.X, Y: to.Y - from.Y}})
	}
	for _, charm := range world.Charms {
		charm.At = place(charm.At)
		near.Charms = append(near.Charms, charm)
	}
	return near, moved
}
