package hall

import (
	"slices"
	"time"

	"arcade/game/live"
	"arcade/ui/internal/store"
)

// person is an SSH key, which may have several visits at once, or a guest, who has one visit and an empty Key.
type person struct {
	id live.ID
	store.Member
	// stored is set once the database has a row for the key. Until then the hall forgets it when it leaves.
	stored bool
	visits []*Visitor
	// login is the SSH user name of the first visit.
	login string
	// missedNews says how a duel ended while the person was not connected.
	missedNews string
}

func (p *person) guest() bool { return p.Key == "" }

// Visitor is one visit's handle on the hall.
type Visitor struct {
	hall     *Hall
	person   *person
	activity string
	left     bool

	wake chan struct{}
	ping func() bool

	// notify is nil until Listen is called.
	notify     func(live.Notice)
	hasScreens bool
	lastNotice live.Notice
	// news is a sentence for the hall's screen, such as that an invitation was declined.
	news string
	// unreadNews means that news has yet to be shown as a notice.
	unreadNews bool

	request live.DuelRequest
	// invitedAt is when each person was last notified of an invitation from this visit.
	invitedAt map[live.ID]time.Time
	// quietInvitation means that the request repeats a recent invitation, and so causes no notice.
	quietInvitation bool
	// reserved is a seat that this visit should take next, or nil.
	reserved *seat
	tables   []*Table
}

// Enter admits the holder of a key, or a guest if fingerprint is empty. A new key is also a guest if
// the server is full. The suggested name may be any text, and is used only on a first visit.
func (h *Hall) Enter(fingerprint, suggestedName string) (*Visitor, error) {
	if err := h.applyRemovedNames(); err != nil {
		h.log.Error("the removed names could not be read", "error", err)
	}
	return h.admit(fingerprint, suggestedName, h.db.Full())
}

func (h *Hall) admit(fingerprint, suggestedName string, full bool) (*Visitor, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed {
		return nil, errClosed
	}
	p := h.members[fingerprint]
	if p == nil {
		p = &person{id: h.newID(), login: suggestedName, Member: store.Member{Rating: store.FirstRating}}
		if fingerprint != "" && !full {
			p.Key, h.members[fingerprint] = fingerprint, p
		}
	}
	if p.Name == "" {
		h.assignName(p, h.freeName(suggestedName))
	}
	if len(p.visits) == 0 {
		h.present = append(h.present, p)
	}
	visitor := &Visitor{hall: h, person: p, wake: make(chan struct{}, 1), invitedAt: map[live.ID]time.Time{}}
	visitor.ping = func() bool { return true } // until SetPing is called
	p.visits = append(p.visits, visitor)
	if p.missedNews != "" {
		visitor.setNews(p.missedNews)
		p.missedNews = ""
	}
	h.notifyAll()
	return visitor, nil
}

// Leave ends the visit. A second call does nothing.
func (v *Visitor) Leave() {
	h, p := v.hall, v.person
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if v.left {
		return
	}
	v.left = true
	p.visits = without(p.visits, v)
	if len(p.visits) == 0 {
		h.present = without(h.present, p)
	}
	delete(h.subscribers, v)
	v.cancelRequest()
	for _, table := range slices.Clone(v.tables) {
		table.close()
	}
	if len(p.visits) == 0 {
		h.endInvitations(p, 0, p.Name+" left without answering.")
	}
	h.forgetIfGone(p)
	h.notifyAll()
}

// forgetIfGone frees the name of someone who has left and has nothing stored. A key is kept while its duel goes on.
func (h *Hall) forgetIfGone(p *person) {
	if p.stored || len(p.visits) > 0 || h.seatOf(p) != nil && !p.guest() {
		return
	}
	h.releaseName(p)
	delete(h.members, p.Key)
}

// Doing sets the activity that other visitors see.
func (v *Visitor) Doing(what string) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if v.activity != what {
		v.activity = what
		v.hall.notifyAll()
	}
}

// ReserveOwnSeat reserves the visitor's seat in a duel that their key is already playing, and reports
// whether a seat is reserved.
func (v *Visitor) ReserveOwnSeat() (reserved bool) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if own := v.hall.seatOf(v.person); own != nil && own.duel.started && !v.hasReservedSeat() {
		v.reserved = own
	}
	return v.hasReservedSeat()
}

// signal sends on a channel of capacity one without blocking.
func signal(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Name returns the visitor's display name.
func (v *Visitor) Name() string {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	return v.person.Name
}

// Guest reports whether the visitor plays without a stored key.
func (v *Visitor) Guest() bool { return v.person.guest() }

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(item T) bool { return item == unwanted })
}
