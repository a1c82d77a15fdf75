package tracker

import (
	"slices"
	"sort"
)

const (
	snapshotBudget = 64 << 20 // bytes
	minSnapshots   = 4        // kept even if they exceed the budget
	snapshotWork   = 1 << 21  // minimum work between snapshots: a few milliseconds to replay
)

// snapshots holds the copies of the world that a seek can start from.
//
// They are spaced by work rather than by moves, so that every seek takes about the
// same time. Once the reusable budget is used up, a new snapshot replaces the one whose
// removal leaves the smallest gap. A longer history therefore makes seeking slower
// but takes no more reusable.
type snapshots struct {
	list    []snapshot // oldest first; list[0] is the initial world
	limit   int
	spacing int64 // minimum work between snapshots
	work    int64 // total work of the moves so far
}

type snapshot struct {
	world *World
	work  int64 // total work of the moves before it
}

func newSnapshots(start *World) snapshots {
	size := start.size()
	return snapshots{
		list:  []snapshot{{world: new(World).copyFrom(start)}},
		limit: max(minSnapshots, snapshotBudget/size),
		// Copying a large world must not take longer than the moves between copies.
		spacing: max(snapshotWork, int64(size/8)),
	}
}

// offer adds the last move's work, and takes a snapshot if one is due.
func (s *snapshots) offer(world *World) {
	s.work += int64(world.step.work)
	gap := s.work - s.list[len(s.list)-1].work
	if gap < s.spacing || gap*int64(s.limit) < s.work {
		return
	}
	s.list = append(s.list, snapshot{work: s.work})
	reusable := new(World)
	if len(s.list) > s.limit {
		reusable = s.dropOne()
	}
	s.list[len(s.list)-1].world = reusable.copyFrom(world)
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

// before returns the latest snapshot taken before the given move, or the initial world.
func (s *snapshots) before(move int) *World {
	tooLate := sort.Search(len(s.list), func(i int) bool { return int(s.list[i].world.Moves) >= move })
	return s.list[max(0, tooLate-1)].world
}
