package tracker

import (
	"fmt"
	"slices"

	"arcade/tracker/internal/syntax"
)

// moveResult records what the last move did. Its size does not depend on how many
// players were met: the details can be derived from it and the world after the
// move. Each move overwrites it.
type moveResult struct {
	Move
	ignored bool
	work    int

	before           int64 // the mover's health
	beforeCollecting int64
	heldAtMeeting    Letters // by the mover

	found   []int32 // charms, in the order collected
	left    tally   // the top charm of each stack that stays on the cell
	meeting meeting // valid only if met is set
	met     bool
	taken   []theft
}

// tally counts players or charms, and keeps one of them as an example.
type tally struct{ count, first int32 }

func (t *tally) add(first, count int32) {
	if t.count == 0 {
		t.first = first
	}
	t.count += count
}

func (s *moveResult) begin(move Move, mover *Player) {
	s.Move = move
	s.ignored = mover.Fallen()
	s.work = moveWork
	s.before = mover.Health
	s.found = s.found[:0]
	s.left = tally{}
	s.met = false
	s.taken = s.taken[:0]
}

// apply makes a move. After an error the world is inconsistent and must be discarded.
func (w *World) apply(move Move) (*moveResult, error) {
	mover := &w.Players[move.Player]
	step := &w.step
	step.begin(move, mover)
	w.Moves++
	if step.ignored {
		return step, nil
	}

	// Take the mover out of the index during the move, so that they do not meet
	// themselves. Under None nothing reads the index, so it is not maintained.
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

// land collects charms and meets players, in the order that w.Order gives.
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
	firstStack := w.charmIndex.firstStack(mover.At)
	if firstStack == noIndex {
		return nil
	}
	step := &w.step
	step.beforeCollecting = mover.Health
	for s := firstStack; s != noIndex; s = w.charmIndex.stacks[s].next {
		step.work++
		top := w.tops[s]
		if top != noIndex && !mover.Held.Has(w.charmIndex.stacks[s].letter) {
			step.found = append(step.found, top)
			top = w.charmIndex.below[top]
			w.tops[s] = top
		}
		if top != noIndex {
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
