package hall

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arcade/tracker/printable"
)

// ParseRoom normalizes a room's word, or returns an error that says why it is invalid.
func ParseRoom(typed string) (string, error) {
	const maxLength = 40
	word := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), " "))
	if word == "" || utf8.RuneCountInString(word) > maxLength || printable.Text(typed) != typed {
		return "", fmt.Errorf("a room's word is 1 to %d characters of plain text", maxLength)
	}
	return word, nil
}

// duelsInRoom returns more than one only if a rematch began after others had taken the room.
func (h *Hall) duelsInRoom(room string) (duels []*liveDuel) {
	for _, d := range h.duels {
		if room != "" && d.room == room {
			duels = append(duels, d)
		}
	}
	return duels
}

// mayBe reports whether p could be this visitor on another connection. A guest has no key, and
// is recognized only by the user name that they log in with.
func (v *Visitor) mayBe(p *person) bool {
	return p == v.person || p.guest() && v.person.guest() && p.login == v.person.login
}

// reclaimGuestSeat gives a guest who has reconnected their seat in a room, and their name if it is free.
func (v *Visitor) reclaimGuestSeat(room string) {
	h := v.hall
	for _, d := range h.duelsInRoom(room) {
		for _, s := range d.seats {
			if old := s.person; len(old.visits) == 0 && v.mayBe(old) && h.seatOf(v.person) == nil {
				s.person = v.person
				if h.otherHolder(old.Name, v.person) == nil && !h.isRemoved(old.Name) {
					h.setName(v.person, old.Name)
				}
				h.notifyAll()
			}
		}
	}
}

// SetPing registers a function that reports, within a few seconds, whether the visit's client still answers.
func (v *Visitor) SetPing(ping func() bool) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.ping = ping
}

// DropDeadVisits should be called before requesting a room, and may block for a few seconds.
//
// A connection that drops silently looks alive for a while. Until then it would keep a guest's seat,
// or be matched against its own replacement. So each visit in the room that may be the same person
// is pinged, and removed from the hall if it does not answer.
func (v *Visitor) DropDeadVisits(room string) {
	for other, ping := range v.possibleDuplicates(room) {
		if !ping() {
			other.Leave()
		}
	}
}

func (v *Visitor) possibleDuplicates(room string) map[*Visitor]func() bool {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var inRoom []*Visitor
	for _, other := range h.waiting {
		if room != "" && other.request.Room == room {
			inRoom = append(inRoom, other)
		}
	}
	for _, d := range h.duelsInRoom(room) {
		for _, s := range d.seats {
			if s.person.guest() { // a key can share its seat with a dead visit
				inRoom = append(inRoom, s.person.visits...)
			}
		}
	}
	pings := map[*Visitor]func() bool{}
	for _, other := range inRoom {
		if other != v && v.mayBe(other.person) {
			pings[other] = other.ping
		}
	}
	return pings
}
