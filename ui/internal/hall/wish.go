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
	"arcade/tracker/printable"
)

// Wish asks for a duel: in a room, with one person, or with neither named, with anyone.
//
// The queue, the invitations and the rooms are all one list of wishes. A duel begins when
// a new wish suits an older one, so to accept an invitation is to invite its sender.
type Wish struct {
	// Room is a word that RoomWord has tidied.
	Room string
	With ID
	// Deal is played if this wish is the older of the two.
	Deal duel.Deal
	// Given tells that the visitor chose the seed, and so the duel is not rated.
	Given bool
}

// remindAfter keeps invitations that are sent again and again off the other's screen.
const remindAfter = time.Minute

// RoomWord gives a room's word in the form that is compared, or says why it cannot be one.
func RoomWord(typed string) (string, error) {
	const longest = 40
	word := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), " "))
	if word == "" || utf8.RuneCountInString(word) > longest || printable.Text(typed) != typed {
		return "", fmt.Errorf("a room's word is 1 to %d characters of plain text", longest)
	}
	return word, nil
}

// Seek takes the place of the visit's last wish. Once it is granted, now or later, the
// visit is woken and Answer gives its table.
func (v *Visitor) Seek(wish Wish) error {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed || v.left {
		return errClosed
	}
	if v.isCalled() { // the last wish was granted meanwhile
		return nil
	}
	v.withdraw()
	v.wish, v.news = wish, ""
	if own := v.seatInRoom(wish.Room); own != nil {
		v.called = own
		nudge(v.wake)
		return nil
	}
	if i := slices.IndexFunc(h.seekers, v.suits); i >= 0 {
		h.pair(h.seekers[i], v)
		return nil
	}
	if wish.With != 0 {
		if err := v.invite(h.find(wish.With)); err != nil {
			return err
		}
	}
	h.seekers = append(h.seekers, v)
	h.stir()
	return nil
}

func (v *Visitor) suits(other *Visitor) bool {
	if v.wish.Room != "" || other.wish.Room != "" {
		return v.wish.Room == other.wish.Room
	}
	return v.person != other.person && v.wish.welcomes(other.person) && other.wish.welcomes(v.person)
}

func (w Wish) welcomes(p *person) bool { return w.With == 0 || w.With == p.id }

// find gives nil for someone who is not here.
func (h *Hall) find(id ID) *person {
	if i := slices.IndexFunc(h.present, func(p *person) bool { return p.id == id }); i >= 0 {
		return h.present[i]
	}
	return nil
}

func (p *person) invitable() bool {
	return slices.ContainsFunc(p.visits, func(v *Visitor) bool { return v.tell != nil })
}

func (v *Visitor) invite(p *person) error {
	switch {
	case p == nil:
		return errors.New("they have just left")
	case p == v.person:
		return errors.New("you cannot invite yourself")
	case !p.invitable():
		return fmt.Errorf("%s has no screen to show an invitation on", p.Name)
	case time.Since(v.invited[p.id]) < remindAfter:
		return nil
	}
	v.invited[p.id] = time.Now()
	for _, theirs := range p.visits {
		theirs.alert(v.person.Name + " invites you to a duel, in the Hall.")
	}
	return nil
}

// Withdraw takes back the visit's wish, and calls off a duel to which it has yet to come.
func (v *Visitor) Withdraw() {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.withdraw()
}

func (v *Visitor) withdraw() {
	if v.isCalled() && !v.called.contest.begun {
		v.called.contest.end(&Ending{Cause: NeverCame, Side: v.called.side})
	}
	v.called = nil
	v.stopSeeking()
}

func (v *Visitor) stopSeeking() {
	if slices.Contains(v.hall.seekers, v) {
		v.hall.seekers = without(v.hall.seekers, v)
		v.hall.stir()
	}
}

// Decline turns down someone's invitation.
func (v *Visitor) Decline(from ID) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.hall.turnDown(v.person, from, v.person.Name+" cannot play just now.")
}

// turnDown ends the invitations to a person: those from one other, or with 0 all of them.
func (h *Hall) turnDown(invited *person, from ID, why string) {
	for _, seeker := range slices.Clone(h.seekers) {
		if seeker.wish.With == invited.id && (from == 0 || from == seeker.person.id) {
			seeker.stopSeeking()
			seeker.news = why
			seeker.alert(why)
		}
	}
}

// pair begins a duel, in which the first to have come is Leroy.
func (h *Hall) pair(first, second *Visitor) {
	c := &contest{hall: h, id: h.newID(), room: first.wish.Room}
	for side, v := range []*Visitor{first, second} {
		c.seats[side] = &seat{contest: c, side: duel.Side(side), person: v.person}
		v.stopSeeking()
		v.called = c.seats[side]
	}
	c.deal(first.wish.Deal, first.wish.Given)
	first.alert(second.person.Name + " is ready to duel. Go back to the Hall within a minute.")
	nudge(second.wake)
}

func (v *Visitor) isCalled() bool { return v.called != nil && !v.called.contest.over }

// seatIn is the visitor's own seat in one of some duels, an empty one if there is a choice, or nil.
func (v *Visitor) seatIn(contests []*contest) (own *seat) {
	for _, c := range contests {
		for _, s := range c.seats {
			if s.person == v.person && (own == nil || s.empty()) {
				own = s
			}
		}
	}
	return own
}

// seatInRoom is the seat that a room's word leads back to, or nil. A guest has nothing
// else to be known by, so the word gives any guest a guest's empty seat.
func (v *Visitor) seatInRoom(word string) *seat {
	for _, c := range v.hall.contests {
		if word == "" || c.room != word {
			continue
		}
		for _, s := range c.seats {
			if v.person.guest() && s.person.guest() && len(s.person.visits) == 0 {
				s.person = v.person
				return s
			}
		}
		if own := v.seatIn([]*contest{c}); own != nil {
			return own
		}
	}
	return nil
}
