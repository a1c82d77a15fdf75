package hall

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arcade/game/duel"
	"arcade/game/live"
	"arcade/tracker/printable"
)

// The queue, the invitations and the rooms are all one list of requests, Hall.waiting. A duel begins
// when a new request matches an older one, so accepting an invitation is inviting its sender back.

// reinviteInterval is how often one visit's invitations may put a notice on another's screen.
const reinviteInterval = time.Minute

// ParseRoom normalizes a room's word, or returns an error that says why it is invalid.
func ParseRoom(typed string) (string, error) {
	const longest = 40
	word := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), " "))
	if word == "" || utf8.RuneCountInString(word) > longest || printable.Text(typed) != typed {
		return "", fmt.Errorf("a room's word is 1 to %d characters of plain text", longest)
	}
	return word, nil
}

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
	v.request, v.news = request, ""
	if own := v.seatInRoom(request.Room); own != nil {
		v.reserved = own
		signal(v.wake)
		return nil
	}
	if i := slices.IndexFunc(h.waiting, v.matches); i >= 0 {
		h.pair(h.waiting[i], v)
		return nil
	}
	if request.With != 0 {
		if err := v.invite(h.findPresent(request.With)); err != nil {
			return err
		}
	}
	h.waiting = append(h.waiting, v)
	h.notifyAll()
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
	return slices.ContainsFunc(p.visits, func(v *Visitor) bool { return v.notify != nil })
}

func (v *Visitor) invite(p *person) error {
	switch {
	case p == nil:
		return errors.New("they have just left")
	case p == v.person:
		return errors.New("you cannot invite yourself")
	case !p.invitable():
		return fmt.Errorf("%s has no screen to show an invitation on", p.Name)
	case time.Since(v.invitedAt[p.id]) < reinviteInterval:
		return nil
	}
	v.invitedAt[p.id] = time.Now()
	for _, theirs := range p.visits {
		theirs.alert(v.person.Name + " invites you to a duel, in the Hall.")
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
		v.reserved.duel.end(&ending{cause: noShow, side: v.reserved.side})
	}
	v.reserved = nil
	v.stopWaiting()
}

func (v *Visitor) stopWaiting() {
	if slices.Contains(v.hall.waiting, v) {
		v.hall.waiting = without(v.hall.waiting, v)
		v.hall.notifyAll()
	}
}

// Decline rejects someone's invitation.
func (v *Visitor) Decline(from live.ID) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.hall.endInvitations(v.person, from, v.person.Name+" cannot play just now.")
}

// endInvitations cancels the invitation to a person from one sender, or from all if from is 0.
func (h *Hall) endInvitations(invitee *person, from live.ID, reason string) {
	for _, requester := range slices.Clone(h.waiting) {
		if requester.request.With == invitee.id && (from == 0 || from == requester.person.id) {
			requester.stopWaiting()
			requester.news = reason
			requester.alert(reason)
		}
	}
}

// pair creates a duel. The visitor who asked first plays Leroy.
func (h *Hall) pair(first, second *Visitor) {
	d := &liveDuel{hall: h, id: h.newID(), room: first.request.Room}
	for side, v := range []*Visitor{first, second} {
		d.seats[side] = &seat{duel: d, side: duel.Side(side), person: v.person}
		v.stopWaiting()
		v.reserved = d.seats[side]
	}
	d.startGame(first.request.Deal, first.request.SeedGiven)
	first.alert(second.person.Name + " is ready to duel. Go back to the Hall within a minute.")
	signal(second.wake)
}

func (v *Visitor) hasReservedSeat() bool { return v.reserved != nil && !v.reserved.duel.over }

// seatIn returns the visitor's seat in one of the duels, or nil. It prefers an empty seat.
func (v *Visitor) seatIn(duels []*liveDuel) (own *seat) {
	for _, d := range duels {
		for _, s := range d.seats {
			if s.person == v.person && (own == nil || s.empty()) {
				own = s
			}
		}
	}
	return own
}

// seatInRoom returns the visitor's seat in a room's duel, or nil. A guest has no key to be recognized
// by, so any guest who gives the word gets a guest's empty seat.
func (v *Visitor) seatInRoom(word string) *seat {
	for _, d := range v.hall.duels {
		if word == "" || d.room != word {
			continue
		}
		for _, s := range d.seats {
			if v.person.guest() && s.person.guest() && len(s.person.visits) == 0 {
				s.person = v.person
				return s
			}
		}
		if own := v.seatIn([]*liveDuel{d}); own != nil {
			return own
		}
	}
	return nil
}
