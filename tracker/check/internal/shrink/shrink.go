// Package shrink makes a world smaller for as long as it still shows a fault.
package shrink

import (
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

// Test is how a fault is looked for.
type Test struct {
	// Shows reports whether a world shows the fault.
	Shows func(plain.World) bool
	// Spent reports whether it is time to stop asking.
	Spent func() bool
}

// CutRuns is the most times that Cut asks, for up to 2^24 moves.
const CutRuns = 32

// Cut drops the moves after the one at which a world starts to show the fault.
// It takes the first few moves one by one, and halves the rest.
func Cut(world plain.World, shows func(plain.World) bool) plain.World {
	const oneByOne = 8
	clean, faulty := -1, len(world.Moves) // numbers of moves
	for faulty-clean > 1 {
		moves := (clean + faulty) / 2
		if clean+1 < oneByOne {
			moves = clean + 1
		}
		if shows(world.FirstMoves(moves)) {
			faulty = moves
		} else {
			clean = moves
		}
	}
	return world.FirstMoves(faulty)
}

// World takes away players, charms and moves until none can go, or the test is spent.
//
// Each list is thinned in the same way: try it without each half, then without
// each quarter, and so on down to single lines. One removal can make another
// possible, so the whole is repeated until a round removes nothing.
func World(world plain.World, test Test) plain.World {
	s := shrinker{world: world, test: test}
	for {
		before := s.world.Lines()
		s.thin(func(w plain.World) int { return len(w.Starts) }, withoutPlayers)
		s.thin(func(w plain.World) int { return len(w.Charms) }, withoutCharms)
		s.thin(func(w plain.World) int { return len(w.Moves) }, withMovesJoined, withoutMoves, withMovesDone)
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

// removal makes a world without the items from one index up to another.
type removal func(world plain.World, from, to int) plain.World

func (s *shrinker) try(smaller plain.World) bool {
	if s.test.Spent() || !s.test.Shows(smaller) {
		return false
	}
	s.world = smaller
	return true
}

// thin goes from the end of a list to its start, so that a removal leaves the
// indexes still to be tried as they are.
//
// A list that stays long is needed for its length, as when it overfills an array.
// To try each of its lines would waste the runs, so a few misses in a row are enough.
func (s *shrinker) thin(length func(plain.World) int, removals ...removal) {
	const longList, mostMisses = 24, 4
	for size := max(length(s.world)/2, 1); size > 0; size /= 2 {
		misses := 0
		for to := length(s.world); to > 0 && !s.test.Spent(); to -= size {
			misses++
			for _, remove := range removals {
				if s.try(remove(s.world, max(to-size, 0), to)) {
					misses = 0
					break
				}
			}
			if misses >= mostMisses && length(s.world) > longList {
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

// withMovesJoined adds the moves that go to each player's next one, so that the
// later moves land where they did.
func withMovesJoined(world plain.World, from, to int) plain.World {
	owed := distances(world.Moves[from:to])
	world = withoutMoves(world, from, to)
	for i := from; i < len(world.Moves); i++ {
		move := &world.Moves[i]
		move.By = sum(move.By, owed[move.Player])
		delete(owed, move.Player)
	}
	return world
}

// withMovesDone has the players start where the moves that go would take them.
func withMovesDone(world plain.World, from, to int) plain.World {
	owed := distances(world.Moves[from:to])
	world = withoutMoves(world, from, to)
	world.Starts = slices.Clone(world.Starts)
	for player := range world.Starts {
		world.Starts[player].At = sum(world.Starts[player].At, owed[player])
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

// withShortTexts cuts each text to a word. If a text of several words is left in
// a shrunk world, the fault needs it.
func withShortTexts(world plain.World) plain.World {
	world.Charms = slices.Clone(world.Charms)
	for i, charm := range world.Charms {
		world.Charms[i].Text, _, _ = strings.Cut(charm.Text, " ")
	}
	return world
}

// NearOrigin is the same world on cells near (0,0), if any of its own is far out.
// Each x and each y is replaced by a small number, so the same things share a cell. It
// takes every move to be made, which is so in most worlds that have been shrunk.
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

	var cells []tracker.Point // by player, in the world as it was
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
