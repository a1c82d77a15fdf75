package tracker

import (
	"iter"
	"math"
)

const maxTimeline = 10_000_000

// Timeline is a world with all its moves, and can be wound to any of them.
//
// Moves cannot be undone, only made. So a timeline plays them all once, and keeps
// three things: the moves (script), what came of each (log), and a copy of the
// world every so often (snapshots). To seek is to go back to the last copy before
// the move that is wanted, and to make the moves from there again.
//
//	moves      1 ───────────────────────────────────────▶ Len
//	snapshots  ●          ●          ●──────▶ At  ●
type Timeline struct {
	// World is the state at the move last sought.
	World *World
	// Low and High are the corners of the box that holds all that ever happens.
	Low, High Point

	script    script
	log       eventLog
	snapshots snapshots

	events []Event // of the move being recorded; kept only to reuse its memory
	told   Told    // the last answer of LastMove
	toldAt int     // the move that it is about
}

// NewTimeline starts a timeline with no moves, in which players collect first.
func NewTimeline(setup *Setup, rule Rule) *Timeline {
	world, _ := newWorld(setup, rule, CollectFirst, &meter{}) // only a Progress can fail it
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

// At is the number of moves that the world has been wound past.
func (t *Timeline) At() int { return int(t.World.Moves) }

// Append adds a move at the end, and winds the world past it.
func (t *Timeline) Append(move Move) error {
	t.SeekTo(t.Len())
	if err := t.record(move); err != nil {
		return err
	}
	t.script.add(move, 0)
	return nil
}

// record makes a move for the first time, and keeps what came of it.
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

// SeekTo winds the world to just after a move, or to the nearer end.
func (t *Timeline) SeekTo(move int) {
	_ = t.seek(move, &meter{}) // only a Progress can fail it
}

// seek always arrives by making the move, even if a snapshot was taken just after
// it, so that LastMove finds in the world what that move did.
func (t *Timeline) seek(move int, meter *meter) error {
	move = max(0, min(move, t.Len()))
	nearest := t.snapshots.before(move)
	if t.At() > move || t.World.Moves < nearest.Moves {
		t.World.copyFrom(nearest)
	}
	for t.At() < move {
		step, _ := t.World.apply(t.script.at(t.At()).move()) // it worked when it was recorded
		if err := meter.spend(step.work); err != nil {
			return err
		}
	}
	return nil
}

// Under plays the same moves under the Rule and Order of the options. It reads
// only what never changes, so t may be sought meanwhile. The new timeline shares
// the setup and the moves with t, and keeps nothing else of it alive.
func (t *Timeline) Under(options Options) (*Timeline, error) {
	meter := &meter{progress: options.Progress}
	if err := meter.beginMoves(int64(t.Len())); err != nil {
		return nil, err
	}
	world := new(World).copyFrom(t.snapshots.before(0))
	world.Rule = options.Rule
	world.Order = options.Order
	other := newTimeline(world)
	other.script = t.script.share()
	for i := range t.Len() {
		entry := other.script.at(i)
		if err := other.record(entry.move()); err != nil {
			return nil, &FileError{Line: int64(entry.line), Text: other.textOf(i), cause: err}
		}
		meter.done++
		if err := meter.spend(world.step.work); err != nil {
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

// Move is one of the moves, counting from 0.
func (t *Timeline) Move(i int) Move { return t.script.at(i).move() }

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
			if t.log.outcome(i) != wasIgnored && !yield(t.script.at(i).move()) {
				return
			}
		}
	}
}
