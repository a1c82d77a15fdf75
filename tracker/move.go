package tracker

import (
	"fmt"
	"slices"

	"arcade/tracker/internal/syntax"
)

// step is what one move did. It stays small however many were met: with the world
// just after the move, it is enough to work out the rest. The world reuses it for
// the next move.
type step struct {
	Move
	ignored bool
	work    int

	before           int64 // the mover's health
	beforeCollecting int64
	heldAtMeeting    Letters // by the mover

	found   []int32 // charms, in the order collected
	left    tally   // the top charm of each stack that stays on the cell
	meeting meeting // of no use unless met
	met     bool
	taken   []theft
}

// tally counts players or charms, and remembers one of them to stand for all.
type tally struct{ count, first int32 }

func (t *tally) add(first, count int32) {
	if t.count == 0 {
		t.first = first
	}
	t.count += count
}

func (s *step) begin(move Move, mover *Player) {
	s.Move = move
	s.ignored = mover.Fallen()
	s.work = moveWork
	s.before = mover.Health
	s.found = s.found[:0]
	s.left = tally{}
	s.met = false
	s.taken = s.taken[:0]
}

// apply makes a move. After an error the world is half changed, and of no use.
func (w *World) apply(move Move) (*step, error) {
	mover := &w.Players[move.Player]
	step := &w.step
	step.begin(move, mover)
	w.Moves++
	if step.ignored {
		return step, nil
	}

	// The mover is out of the index meanwhile, so everyone found there is someone
	// else. With no meetings, nothing reads the index, and it is not kept up.
	if w.Rule != None {
		w.crowd.leave(w.Players, int32(move.Player))
	}
	if !add(&mover.At.X, move.By.X) {
		return nil, w.outOfRange(move.Player, "x")
	}
	if !add(&mover.At.Y, move.By.Y) {
		return nil, w.outOfRange(move.Player, "y")
	}
	mover.Health--
	if err := w.land(mover); err != nil {
		return nil, err
	}
	if w.Rule != None {
		w.crowd.join(w.Players, int32(move.Player))
	}
	return step, nil
}

// land collects and meets, in the world's order.
func (w *World) land(mover *Player) error {
	if w.Order == MeetFirst {
		if err := w.meet(mover); err != nil {
			return err
		}
		return w.collect(mover)
	}
	if err := w.collect(mover); err != nil {
		return err
	}
	return w.meet(mover)
}

func (w *World) collect(mover *Player) error {
	firstStack := w.ground.firstStack(mover.At)
	if firstStack == nobody {
		return nil
	}
	step := &w.step
	step.beforeCollecting = mover.Health
	for s := firstStack; s != nobody; s = w.ground.stacks[s].next {
		step.work++
		top := w.tops[s]
		if top != nobody && !mover.Held.Has(w.ground.stacks[s].letter) {
			step.found = append(step.found, top)
			top = w.ground.below[top]
			w.tops[s] = top
		}
		if top != nobody {
			step.left.add(top, 1)
			step.left.first = min(step.left.first, top)
		}
	}
	slices.Sort(step.found)
	for _, charm := range step.found {
		w.hold(mover, charm)
		if !add(&mover.Health, w.Charms[charm].Effect) {
			return w.outOfRange(step.Player, "health")
		}
	}
	return nil
}

func (w *World) outOfRange(player int, what string) error {
	return fmt.Errorf("the %s of %s would leave the 64-bit range", what, syntax.Quote(w.Starts[player].Name))
}
