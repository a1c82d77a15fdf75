package tracker

import (
	"iter"
	"sort"
)

// Kind is a kind of event, or a set of them.
type Kind uint8

// The kinds of event, from the least to the most notable.
const (
	Met Kind = 1 << iota
	Stole
	Found
	Fell
	Revived
	ignored
)

const blockSize = 256

// Event is something that a move did, besides moving.
type Event struct {
	Kind Kind
	// Move counts from 1.
	Move int32
	// Player is who met, stole, found, fell or was revived.
	Player int32
	// Other is who was met or robbed, and Charm what was found or stolen.
	Other, Charm int32
	// More counts the like events of the same move that this one stands for,
	// which keeps the log of a crowd small.
	More int32
	// Change is in the health of the finder, or of the player met.
	Change int64
	At     Point
}

// log records the events of the move just made, and returns their kinds.
func (t *Timeline) log(step *step) (kinds Kind) {
	w, mover := t.World, int32(step.Player)
	if step.ignored {
		return ignored
	}
	add := func(event Event, count int) {
		if count > 0 {
			event.Move, event.More, event.At = int32(w.Moves), int32(count-1), w.Players[mover].At
			t.events.add(event)
			kinds |= event.Kind
		}
	}
	addFinds := func() {
		for _, charm := range step.found {
			add(Event{Kind: Found, Player: mover, Charm: charm, Change: w.Charms[charm].Effect}, 1)
		}
	}
	if w.Order == CollectFirst {
		addFinds()
	}
	var falls, revivals int
	var fallen, revived int32
	for _, other := range step.met {
		switch w.fate(other) {
		case Fell:
			falls, fallen = falls+1, other.player
		case Revived:
			revivals, revived = revivals+1, other.player
		}
	}
	if len(step.met) > 0 {
		add(Event{Kind: Met, Player: mover, Other: step.met[0].player, Change: step.met[0].change}, len(step.met))
	}
	if len(step.taken) > 0 {
		add(Event{Kind: Stole, Player: mover, Other: step.taken[0].from, Charm: step.taken[0].charm}, len(step.taken))
	}
	if w.Order == MeetFirst {
		addFinds()
	}
	if w.Players[mover].Fallen() {
		falls, fallen = falls+1, mover
	}
	add(Event{Kind: Fell, Player: fallen}, falls)
	add(Event{Kind: Revived, Player: revived}, revivals)
	return kinds
}

// fate is Fell or Revived if the meeting just made did that to the player met.
func (w *World) fate(met touch) Kind {
	now := w.Players[met.player]
	switch before := (Player{Health: now.Health - met.change}); {
	case now.Fallen() == before.Fallen():
		return Met
	case now.Fallen():
		return Fell
	}
	return Revived
}

func (t *Timeline) mark(kinds Kind) {
	if t.Len()%blockSize == 0 {
		t.blocks = append(t.blocks, 0)
	}
	t.blocks[len(t.blocks)-1] |= kinds
	t.kinds = append(t.kinds, kinds)
}

// Kinds is what happens on the way from one move to a later one.
func (t *Timeline) Kinds(from, to int) (kinds Kind) {
	for from < to {
		if from%blockSize == 0 && from+blockSize <= to {
			kinds, from = kinds|t.blocks[from/blockSize], from+blockSize
		} else {
			kinds, from = kinds|t.kinds[from], from+1
		}
	}
	return kinds &^ ignored
}

func (t *Timeline) eventsUpTo(move int) int {
	return sort.Search(t.events.len, func(i int) bool { return int(t.events.at(i).Move) > move })
}

// Events yields what has happened so far, newest first.
func (t *Timeline) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for i := t.eventsUpTo(t.At()) - 1; i >= 0 && yield(*t.events.at(i)); {
			i--
		}
	}
}

// NextEvent is the next move with an event, or else the last move.
func (t *Timeline) NextEvent() int {
	if i := t.eventsUpTo(t.At()); i < t.events.len {
		return int(t.events.at(i).Move)
	}
	return t.Len()
}

// PreviousEvent is the last earlier move with an event, or else 0.
func (t *Timeline) PreviousEvent() int {
	if i := t.eventsUpTo(t.At() - 1); i > 0 {
		return int(t.events.at(i - 1).Move)
	}
	return 0
}
