package tracker

import (
	"iter"
	"math"
	"sort"
)

const (
	maxTimeline = 10_000_000

	// A seek replays from the last snapshot. Work is counted in meetings, and a
	// move costs about as much as moveWork of them.
	moveWork     = 8
	snapshotWork = 1 << 20
)

// Timeline is a world with all its moves, and can be wound to any of them.
type Timeline struct {
	// World is the state at the move last sought.
	World *World
	// Low and High are the corners of the box that holds all that ever happens.
	Low, High Point

	moves     chunks[entry]
	kinds     []Kind // by move
	blocks    []Kind // by block of moves
	events    chunks[Event]
	snapshots []*World
	work      int // since the last snapshot
}

type entry struct {
	player, line int32
	by           Point
}

func (e *entry) move() Move { return Move{int(e.player), e.by} }

// NewTimeline starts a timeline with no moves.
func NewTimeline(setup *Setup, rule Rule) *Timeline { return newTimeline(setup, rule, CollectFirst) }

func newTimeline(setup *Setup, rule Rule, order Order) *Timeline {
	t := &Timeline{World: newWorld(setup, rule, order)}
	t.snapshots = []*World{new(World).become(t.World)}
	if len(setup.Starts)+len(setup.Charms) > 0 {
		t.Low, t.High = Point{math.MaxInt64, math.MaxInt64}, Point{math.MinInt64, math.MinInt64}
	}
	for _, start := range setup.Starts {
		t.include(start.At)
	}
	for _, charm := range setup.Charms {
		t.include(charm.At)
	}
	return t
}

func (t *Timeline) include(p Point) {
	t.Low = Point{min(t.Low.X, p.X), min(t.Low.Y, p.Y)}
	t.High = Point{max(t.High.X, p.X), max(t.High.Y, p.Y)}
}

// Len counts the moves.
func (t *Timeline) Len() int { return len(t.kinds) }

// At is the number of moves that the world has been wound past.
func (t *Timeline) At() int { return int(t.World.Moves) }

// Append adds a move at the end, and winds the world past it.
func (t *Timeline) Append(move Move) error {
	t.SeekTo(t.Len())
	return t.record(move, 0)
}

func (t *Timeline) record(move Move, line int64) error {
	step, err := t.World.apply(move)
	if err != nil {
		return err
	}
	t.moves.add(entry{int32(move.Player), int32(min(line, math.MaxInt32)), move.By})
	t.include(t.World.Players[move.Player].At)
	t.mark(t.log(step))

	// A larger world is copied less often, which bounds the memory for each move.
	t.work += moveWork + len(step.met)
	if t.World.Rule == Mutual { // each meeting goes both ways
		t.work += len(step.met)
	}
	if t.work >= max(snapshotWork, moveWork*(len(t.World.Starts)+len(t.World.Charms)/4)) {
		t.snapshots, t.work = append(t.snapshots, new(World).become(t.World)), 0
	}
	return nil
}

// SeekTo winds the world to just after a move, or to the nearer end.
func (t *Timeline) SeekTo(move int) {
	move = max(0, min(move, t.Len()))
	nearest := t.snapshots[sort.Search(len(t.snapshots), func(i int) bool { return int(t.snapshots[i].Moves) > move })-1]
	if t.At() > move || t.World.Moves < nearest.Moves {
		t.World.become(nearest)
	}
	for t.At() < move {
		_, _ = t.World.apply(t.moves.at(t.At()).move()) // it was applied when it was recorded
	}
}

// Under plays the same moves under the rule and order of the options. It reads only what never
// changes, so t may be sought meanwhile.
func (t *Timeline) Under(options Options) (*Timeline, error) {
	other := newTimeline(t.snapshots[0].Setup, options.Rule, options.Order)
	for i := range t.Len() {
		if err := options.Progress.report(int64(i), int64(t.Len())); err != nil {
			return nil, err
		}
		entry := t.moves.at(i)
		if err := other.record(entry.move(), int64(entry.line)); err != nil {
			return nil, &FileError{Line: int64(entry.line), cause: err}
		}
	}
	other.SeekTo(int(options.At))
	return other, nil
}

// Recent yields the moves that were made among the last n, newest first.
// Ignored moves are left out.
func (t *Timeline) Recent(n int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for i, oldest := t.At()-1, max(0, t.At()-n); i >= oldest; i-- {
			if t.kinds[i] != ignored && !yield(t.moves.at(i).move()) {
				return
			}
		}
	}
}

// chunks is a list that grows without being copied, so its memory never doubles.
type chunks[T entry | Event] struct {
	parts [][]T
	len   int
}

const chunkSize = 1 << 7

func (c *chunks[T]) at(i int) *T { return &c.parts[i/chunkSize][i%chunkSize] }

func (c *chunks[T]) add(item T) {
	if c.len%chunkSize == 0 {
		c.parts = append(c.parts, make([]T, chunkSize))
	}
	*c.at(c.len) = item
	c.len++
}
