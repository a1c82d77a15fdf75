package tracker

import (
	"iter"
	"math"
)

const maxTimeline = 10_000_000

// Timeline is a world together with all its moves, and can seek to any of them.
//
// Moves cannot be undone. A timeline therefore plays them all once and keeps three
// things: the moves, the events of each, and periodic snapshots of the world. To seek,
// it restores the last snapshot before the target move and replays from there.
//
//	moves      1 ───────────────────────────────────────▶ Len
//	snapshots  ●          ●          ●──────▶ At  ●
type Timeline struct {
	// World is the state after the current move.
	World *World
	// Low and High are the corners of the bounding box of all charms and positions.
	Low, High Point

	moves     moveList
	log       eventLog
	snapshots snapshots

	events     []Event  // scratch space for record
	lastMove   MoveInfo // LastMove's cached result
	lastMoveAt int      // the move that lastMove describes
}

// NewTimeline starts a timeline with no moves, in which players collect first.
func NewTimeline(setup *Setup, rule Rule) *Timeline {
	world, _ := newWorld(setup, rule, CollectFirst, &meter{}) // fails only if a Progress does
	return newTimeline(world)
}

// newTimeline starts from a world in which no move has been made.
func newTimeline(world *World) *Timeline {
	t := &Timeline{World: world, snapshots: newSnapshots(world)}
	if len(world.Starts)+len(world.Charms) > 0 {
		t.Low = Point{math.MaxInt64, math.MaxInt64}
		t.High = Point{math.MinInt64, math.MinInt64}
	}
	for _, start := range world.Starts {
		t.include(start.At)
	}
	for _, charm := range world.Charms {
		t.include(charm.At)
	}
	return t
}

func (t *Timeline) include(p Point) {
	t.Low = Point{min(t.Low.X, p.X), min(t.Low.Y, p.Y)}
	t.High = Point{max(t.High.X, p.X), max(t.High.Y, p.Y)}
}

// Len counts the moves.
func (t *Timeline) Len() int { return t.log.len }

// At returns the number of moves that World reflects.
func (t *Timeline) At() int { return int(t.World.Moves) }

// Append adds a move at the end, and seeks to it.
func (t *Timeline) Append(move Move) error {
	t.SeekTo(t.Len())
	if err := t.record(move); err != nil {
		return err
	}
	t.moves.add(move, 0)
	return nil
}

// record makes a move for the first time, and logs its events.
func (t *Timeline) record(move Move) error {
	step, err := t.World.apply(move)
	if err != nil {
		return err
	}
	cell := t.World.Players[move.Player].At
	t.include(cell)
	t.events = t.World.appendEvents(t.events[:0])
	t.log.add(step.ignored, cell, t.events)
	t.snapshots.offer(t.World)
	return nil
}

// SeekTo sets World to the state after a move, which is clamped to [0, Len].
func (t *Timeline) SeekTo(move int) {
	_ = t.seek(move, &meter{}) // fails only if a Progress does
}

// seek always replays the target move, even if there is a snapshot just after it,
// because LastMove needs World.step to describe that move.
func (t *Timeline) seek(move int, meter *meter) error {
	move = max(0, min(move, t.Len()))
	nearest := t.snapshots.before(move)
	if t.At() > move || t.World.Moves < nearest.Moves {
		t.World.copyFrom(nearest)
	}
	for t.At() < move {
		step, _ := t.World.apply(t.moves.at(t.At()).move()) // it worked when it was recorded
		if err := meter.addWork(step.work); err != nil {
			return err
		}
	}
	return nil
}

// Under returns a timeline of the same moves under options.Rule and options.Order.
// It reads only immutable data, so t may seek concurrently. The result shares the setup
// and the moves with t, and holds no other reference to it.
func (t *Timeline) Under(options Options) (*Timeline, error) {
	meter := &meter{progress: options.Progress}
	if err := meter.beginMoves(int64(t.Len())); err != nil {
		return nil, err
	}
	world := new(World).copyFrom(t.snapshots.before(0))
	world.Rule = options.Rule
	world.Order = options.Order
	other := newTimeline(world)
	other.moves = t.moves.share()
	for i := range t.Len() {
		entry := other.moves.at(i)
		if err := other.record(entry.move()); err != nil {
			return nil, &FileError{Line: int64(entry.line), Text: other.textOf(i), cause: err}
		}
		meter.done++
		if err := meter.addWork(world.step.work); err != nil {
			return nil, err
		}
	}
	at := int(min(options.At, meter.total))
	if options.At == End {
		at = other.Len()
	}
	if err := other.seek(at, meter); err != nil {
		return nil, err
	}
	return other, nil
}

// Move returns move i, counting from 0.
func (t *Timeline) Move(i int) Move { return t.moves.at(i).move() }

// Moves lists all the moves in order, the ignored ones too.
func (t *Timeline) Moves() []Move {
	moves := make([]Move, t.Len())
	for i := range moves {
		moves[i] = t.Move(i)
	}
	return moves
}

// Recent yields the moves that were made among the last n, newest first.
// Ignored moves are left out.
func (t *Timeline) Recent(n int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		oldest := max(0, t.At()-n)
		for i := t.At() - 1; i >= oldest; i-- {
			if t.log.outcome(i) != wasIgnored && !yield(t.moves.at(i).move()) {
				return
			}
		}
	}
}
