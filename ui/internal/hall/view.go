package hall

import (
	"maps"
	"slices"
	"time"

	"arcade/game/live"
)

// maxListed bounds the list of people, which every subscriber copies. A class of 200 fits.
const maxListed = 200

// Subscribe returns the current view. Until Unsubscribe, every change is signalled on Changed.
func (v *Visitor) Subscribe() live.View {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !v.left {
		h.subscribers[v] = true
		v.updateNotice()
	}
	boards := h.currentBoards()
	view := live.View{
		DuelReady: v.hasReservedSeat(), News: v.news,
		Ratings: topAndOwn(boards.ratings, v.person.id), Daily: topAndOwn(boards.daily, v.person.id),
	}
	if own := h.seatOf(v.person); own != nil {
		view.ClockRunning = own.clockRunning()
	}
	inviters := v.invitations()
	presence := h.currentPresence()
	for i := range presence {
		p := &presence[i]
		if slices.Contains(inviters, p.ID) {
			p = new(*p) // only this visitor is invited
			p.Inviting = true
		}
		switch {
		case p.ID == v.person.id:
			view.You = *p
		case len(view.Others) < maxListed || p.Inviting || p.Waiting || p.ID == v.request.With:
			view.Others = append(view.Others, p)
		default:
			view.Unlisted++
		}
	}
	if slices.Contains(h.waiting, v) {
		view.Request = new(v.request)
	}
	return view
}

// Unsubscribe is called when the hall leaves the visitor's screen.
func (v *Visitor) Unsubscribe() {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	delete(v.hall.subscribers, v)
	v.updateNotice()
}

// Changed receives a value when the view has changed, or a seat has been reserved.
func (v *Visitor) Changed() <-chan struct{} { return v.wake }

// IsAwaited reports whether the visitor has a duel in progress or an invitation.
func (v *Visitor) IsAwaited() bool {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	return v.hall.seatOf(v.person) != nil || len(v.invitations()) > 0
}

func (v *Visitor) invitations() (from []live.ID) {
	for _, requester := range v.hall.waiting {
		if requester.request.With == v.person.id {
			from = append(from, requester.person.id)
		}
	}
	return from
}

func (h *Hall) currentPresence() []live.Person {
	if h.presence != nil {
		return h.presence
	}
	seated, waiting := map[*person]*seat{}, map[*person]bool{}
	for _, d := range h.duels {
		for _, s := range d.seats {
			seated[s.person] = s
		}
	}
	for _, requester := range h.waiting {
		if requester.request.Room == "" && requester.request.With == 0 {
			waiting[requester.person] = true
		}
	}
	h.presence = make([]live.Person, len(h.present))
	for i, p := range h.present {
		latest := p.visits[len(p.visits)-1]
		entry := live.Person{ID: p.id, Name: p.Name, Activity: latest.activity, Guest: p.guest(), Waiting: waiting[p], Invitable: p.invitable()}
		if p.RatedDuels > 0 {
			entry.Rating = p.Rating
		}
		if s := seated[p]; s != nil {
			entry.Duel, entry.Opponent = s.duel.id, s.opponent().person.Name
		}
		h.presence[i] = entry
	}
	return h.presence
}

// notifyAll must be called after any change to the view. Each subscriber then draws a frame, and a
// thousand frames at once would delay everyone's keys. So subscribers are woken in rounds, one every
// 10 ms. Changes made during a round cause one more round.
func (h *Hall) notifyAll() {
	h.presence, h.changed = nil, true
	if h.wakeTimer == nil {
		h.wakeNextSoon()
	}
}

func (h *Hall) wakeNextSoon() {
	const interval = 10 * time.Millisecond
	if len(h.toWake) == 0 && h.changed {
		h.toWake, h.changed = slices.Collect(maps.Keys(h.subscribers)), false
	}
	if len(h.toWake) == 0 || h.closed {
		h.toWake, h.wakeTimer = nil, nil
		return
	}
	h.wakeTimer = time.AfterFunc(interval, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		if next := h.toWake[0]; h.subscribers[next] {
			signal(next.wake)
		}
		h.toWake = h.toWake[1:]
		h.wakeNextSoon()
	})
}
