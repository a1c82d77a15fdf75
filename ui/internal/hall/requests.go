package hall

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"arcade/game/duel"
	"arcade/game/live"
)

// The queue, the invitations and the rooms are all one list of requests, Hall.waiting. A duel begins
// when a new request matches an older one, so accepting an invitation is inviting its sender back.

// reinviteInterval is how often one visit's invitations may put a notice on another's screen.
const reinviteInterval = time.Minute

// RequestDuel replaces the visit's last request. When it is matched, now or later, the visit is
// signalled on Changed and should call TakeSeat.
func (v *Visitor) RequestDuel(request live.DuelRequest) error {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed || v.left {
		return errClosed
	}
	if v.hasReservedSeat() { // the previous request has just been matched
		return nil
	}
	v.cancelRequest()
	v.request, v.news, v.unreadNews, v.quietInvitation = request, "", false, false
	v.reclaimGuestSeat(request.Room)
	if own := h.seatOf(v.person); own != nil {
		if request.Room == "" || request.Room != own.duel.room {
			return fmt.Errorf("you are already in a duel with %s", own.opponent().person.Name)
		}
		v.reserved = own
		signal(v.wake)
		return nil
	}
	if i := slices.IndexFunc(h.waiting, v.matches); i >= 0 {
		h.pair(h.waiting[i], v)
		return nil
	}
	if len(h.duelsInRoom(request.Room)) > 0 {
		return fmt.Errorf("room %q is in use; choose another word", request.Room)
	}
	if request.With != 0 {
		if err := v.invite(h.findPresent(request.With)); err != nil {
			return err
		}
	}
	h.waiting = append(h.waiting, v)
	v.requestChanged()
	return nil
}

func (v *Visitor) matches(other *Visitor) bool {
	if v.request.Room != "" || other.request.Room != "" {
		return v.request.Room == other.request.Room
	}
	return v.person != other.person && v.accepts(other.person) && other.accepts(v.person)
}

func (v *Visitor) accepts(p *person) bool { return v.request.With == 0 || v.request.With == p.id }

// findPresent returns nil if the person is not connected.
func (h *Hall) findPresent(id live.ID) *person {
	if i := slices.IndexFunc(h.present, func(p *person) bool { return p.id == id }); i >= 0 {
		return h.present[i]
	}
	return nil
}

func (p *person) invitable() bool {
	return slices.ContainsFunc(p.visits, func(v *Visitor) bool { return v.hasScreens })
}

func (v *Visitor) invite(p *person) error {
	switch {
	case p == nil:
		return errors.New("they have just left")
	case p == v.person:
		return errors.New("you cannot invite yourself")
	case !p.invitable():
		return fmt.Errorf("%s has no screen to show an invitation on", p.Name)
	case v.hall.seatOf(p) != nil:
		return fmt.Errorf("%s is in a duel", p.Name)
	case time.Since(v.invitedAt[p.id]) < reinviteInterval:
		v.quietInvitation = true
	default:
		v.invitedAt[p.id] = time.Now()
	}
	return nil
}

// CancelRequest withdraws the visit's request, and cancels a matched duel that has not started.
func (v *Visitor) CancelRequest() {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.cancelRequest()
}

func (v *Visitor) cancelRequest() {
	if v.hasReservedSeat() && !v.reserved.duel.started {
		v.reserved.duel.end(&ending{cause: aborted, side: v.reserved.side})
	}
	v.reserved = nil
	v.stopWaiting()
}

func (v *Visitor) stopWaiting() {
	if slices.Contains(v.hall.waiting, v) {
		v.hall.waiting = without(v.hall.waiting, v)
		v.requestChanged()
	}
}

// requestChanged is called when the visit joins or leaves the waiting list.
func (v *Visitor) requestChanged() {
	v.hall.notifyAll()
	if invitee := v.hall.findPresent(v.request.With); invitee != nil {
		invitee.updateNotices()
	}
}

// dropRequests cancels every request from or to a person whose duel is beginning.
func (h *Hall) dropRequests(p *person) {
	for _, v := range p.visits {
		v.news, v.unreadNews = "", false
		v.stopWaiting()
		signal(v.wake)
	}
	h.endInvitations(p, 0, p.Name+" began another duel.")
}

// Decline rejects someone's invitation.
func (v *Visitor) Decline(from live.ID) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.hall.endInvitations(v.person, from, v.person.Name+" declined your invitation.")
}

// endInvitations cancels the invitation to a person from one sender, or from all if from is 0.
func (h *Hall) endInvitations(invitee *person, from live.ID, reason string) {
	for _, requester := range slices.Clone(h.waiting) {
		if requester.request.With == invitee.id && (from == 0 || from == requester.person.id) {
			requester.stopWaiting()
			requester.setNews(reason)
		}
	}
}

// pair creates a duel. The visitor who asked first plays Leroy.
func (h *Hall) pair(first, second *Visitor) {
	d := &liveDuel{hall: h, id: h.newID(), room: first.request.Room}
	for side, v := range []*Visitor{first, second} {
		d.seats[side] = &seat{duel: d, side: duel.Side(side), person: v.person}
		v.reserved = d.seats[side]
	}
	d.startGame(first.request.Deal, first.request.SeedGiven)
}

func (v *Visitor) hasReservedSeat() bool { return v.reserved != nil && !v.reserved.duel.over }
