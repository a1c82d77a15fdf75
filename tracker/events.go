package tracker

import "iter"

// Kind is a kind of event, or a set of them.
type Kind uint8

// The kinds of event. Met to Revived are the notable ones, in increasing order of
// importance. The other three are details: Events yields them, but Kinds, NextEvent
// and PreviousEvent ignore them.
const (
	Met Kind = 1 << iota
	Stole
	Found
	Fell
	Revived

	// LeftLying means that Player left Charm on the cell because they already hold
	// its letter. More counts the other letters left there.
	LeftLying
	// Immune means that Player did not feel these Letters of Other, the mover,
	// because they hold them too. More counts the other immune players.
	Immune
	// Felt means that Player, the mover, felt the charms of Other and of More
	// other players, under Mutual. Letters and Change are the totals.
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
	// More counts further events of this kind in the same move. They are not stored,
	// which keeps the log small in a crowd.
	More int32
	// Letters is set for Immune and Felt.
	Letters Letters
	// Change is the change in health: Other's for Met, and Player's for Found and Felt.
	Change int64
	At     Point
}

// appendEvents appends the last move's events in the order they happened. The log
// fills in their Move and At.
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

// Kinds returns the notable event kinds of the moves after from, up to and including to.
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

// Events yields the events up to the current move, newest first.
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

// NextEvent returns the next move with a notable event, or the last move if there is none.
func (t *Timeline) NextEvent() int {
	for i := t.At(); i < t.Len(); i++ {
		if t.log.kinds(i) != 0 {
			return i + 1
		}
		if t.log.pages[i/pageSize].kinds == 0 {
			i += pageSize - 1 - i%pageSize // skip the rest of the page
		}
	}
	return t.Len()
}

// PreviousEvent returns the previous move with a notable event, or 0 if there is none.
func (t *Timeline) PreviousEvent() int {
	for i := t.At() - 2; i >= 0; i-- {
		if t.log.kinds(i) != 0 {
			return i + 1
		}
		if t.log.pages[i/pageSize].kinds == 0 {
			i -= i % pageSize // skip the rest of the page
		}
	}
	return 0
}
