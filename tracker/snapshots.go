package tracker

import (
	"slices"
	"sort"
)

const (
	snapshotBudget  = 64 << 20 // bytes
	fewestSnapshots = 4        // even if the world is so large that they pass the budget
	snapshotWork    = 1 << 21  // the least between two; a few milliseconds to replay
)

// snapshots is the copies of the world that a seek can start from.
//
// They are spaced by work and not by moves, so that a seek takes about as long
// anywhere. When the budget is spent, each new one takes the memory of the old
// one that will be missed least, and so they thin out evenly: a longer history
// makes seeks slower, but takes no more memory.
type snapshots struct {
	list    []snapshot // oldest first, from the world before any move
	most    int
	spacing int64 // the least work between two
	work    int64 // of all the moves so far
}

type snapshot struct {
	world *World
	work  int64 // of the moves that led to it
}

func newSnapshots(start *World) snapshots {
	size := start.size()
	return snapshots{
		list: []snapshot{{world: new(World).copyFrom(start)}},
		most: max(fewestSnapshots, snapshotBudget/size),
		// Copying a large world must not take longer than the moves between copies.
		spacing: max(snapshotWork, int64(size/8)),
	}
}

// offer counts the work of the move just made, and copies the world if that is due.
func (s *snapshots) offer(world *World) {
	s.work += int64(world.step.work)
	gap := s.work - s.list[len(s.list)-1].work
	if gap < s.spacing || gap*int64(s.most) < s.work {
		return
	}
	s.list = append(s.list, snapshot{work: s.work})
	memory := new(World)
	if len(s.list) > s.most {
		memory = s.dropOne()
	}
	s.list[len(s.list)-1].world = memory.copyFrom(world)
}

// dropOne removes the snapshot whose neighbours are closest, and returns its
// world for reuse. The first and the last always stay.
func (s *snapshots) dropOne() *World {
	gapWithout := func(i int) int64 { return s.list[i+1].work - s.list[i-1].work }
	best := 1
	for i := 2; i < len(s.list)-1; i++ {
		if gapWithout(i) < gapWithout(best) {
			best = i
		}
	}
	world := s.list[best].world
	s.list = slices.Delete(s.list, best, best+1)
	return world
}

// before is the last snapshot from before a move was made, or else the first.
func (s *snapshots) before(move int) *World {
	tooLate := sort.Search(len(s.list), func(i int) bool { return int(s.list[i].world.Moves) >= move })
	return s.list[max(0, tooLate-1)].world
}
