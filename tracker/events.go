package tracker

import "iter"

// Kind is a kind of event, or a set of them.
type Kind uint8

// The kinds of event. Those up to Revived go from the least to the most notable.
// The last three are details: Events yields them, but Kinds, NextEvent and
// PreviousEvent pass over them.
const (
	Met Kind = 1 << iota
	Stole
	Found
	Fell
	Revived

	// LeftLying is Player leaving Charm on the cell, as they hold its letter.
	// More counts the other letters left there.
	LeftLying
	// Immune is Player not feeling the Letters of Other, the mover, as they hold
	// them too. More counts the others met who share any letter with the mover.
	Immune
	// Felt is Player, the mover, feeling the charms of Other and of More others,
	// under Mutual. Letters and Change are the totals from them all.
	Felt

	notable = Met | Stole | Found | Fell | Revived
)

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
	// Letters is set for Immune and Felt.
	Letters Letters
	// Change is in the health of the finder, of the player met, or of who Felt.
	Change int64
	At     Point
}

// appendEvents adds the events of the move just made, in the order they happened.
// It leaves their Move and At to the log.
func (w *World) appendEvents(events []Event) []Event {
	if w.step.ignored {
		return events
	}
	if w.Order == MeetFirst {
		events = w.appendMeetings(events)
		events = w.appendFinds(events)
	} else {
		events = w.appendFinds(events)
		events = w.appendMeetings(events)
	}

	var fell, revived tally
	if w.Players[w.step.Player].Fallen() {
		fell.add(int32(w.step.Player), 1)
	}
	if w.step.met {
		fell.add(w.step.meeting.fell.first, w.step.meeting.fell.count)
		revived = w.step.meeting.revived
	}
	if fell.count > 0 {
		events = append(events, Event{Kind: Fell, Player: fell.first, More: fell.count - 1})
	}
	if revived.count > 0 {
		events = append(events, Event{Kind: Revived, Player: revived.first, More: revived.count - 1})
	}
	return events
}

func (w *World) appendFinds(events []Event) []Event {
	mover := int32(w.step.Player)
	for _, charm := range w.step.found {
		events = append(events, Event{Kind: Found, Player: mover, Charm: charm, Change: w.Charms[charm].Effect})
	}
	if left := w.step.left; left.count > 0 {
		events = append(events, Event{Kind: LeftLying, Player: mover, Charm: left.first, More: left.count - 1})
	}
	return events
}

func (w *World) appendMeetings(events []Event) []Event {
	if !w.step.met {
		return events
	}
	mover := int32(w.step.Player)
	m := &w.step.meeting
	events = append(events, Event{Kind: Met, Player: mover, Other: m.others.first, More: m.others.count - 1, Change: m.firstChange})
	if m.immune.count > 0 {
		events = append(events, Event{Kind: Immune, Player: m.immune.first, Other: mover, More: m.immune.count - 1, Letters: m.sharedLetters})
	}
	if m.felt.count > 0 {
		events = append(events, Event{Kind: Felt, Player: mover, Other: m.felt.first, More: m.felt.count - 1,
			Letters: m.feltLetters, Change: clampedDifference(m.afterFeeling, m.beforeFeeling)})
	}
	if taken := w.step.taken; len(taken) > 0 {
		events = append(events, Event{Kind: Stole, Player: mover, Other: taken[0].from, Charm: taken[0].charm, More: int32(len(taken) - 1)})
	}
	return events
}

// Kinds is what happens on the way from one move to a later one.
func (t *Timeline) Kinds(from, to int) (kinds Kind) {
	for from < to {
		if from%pageSize == 0 && from+pageSize <= to {
			kinds |= t.log.pages[from/pageSize].kinds
			from += pageSize
		} else {
			kinds |= t.log.kinds(from)
			from++
		}
	}
	return kinds
}

// Events yields what has happened so far, newest first.
func (t *Timeline) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		at := t.At()
		var events []Event
		for page := (at+pageSize-1)/pageSize - 1; page >= 0; page-- {
			events = t.log.unpack(events[:0], page, at)
			for i := len(events) - 1; i >= 0; i-- {
				if !yield(events[i]) {
					return
				}
			}
		}
	}
}

// NextEvent is the next move with a notable event, or else the last move.
func (t *Timeline) NextEvent() int {
	for i := t.At(); i < t.Len(); i++ {
		if t.log.kinds(i) != 0 {
			return i + 1
		}
		if t.log.pages[i/pageSize].kinds == 0 {
			i += pageSize - 1 - i%pageSize // to the end of this quiet page
		}
	}
	return t.Len()
}

// PreviousEvent is the last earlier move with a notable event, or else 0.
func (t *Timeline) PreviousEvent() int {
	for i := t.At() - 2; i >= 0; i-- {
		if t.log.kinds(i) != 0 {
			return i + 1
		}
		if t.log.pages[i/pageSize].kinds == 0 {
			i -= i % pageSize // to the start of this quiet page
		}
	}
	return 0
}
