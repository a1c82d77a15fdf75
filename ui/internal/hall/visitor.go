package hall

import (
	"slices"
	"time"

	"arcade/ui/internal/store"
)

// person is a key, which may have several visits at once, or else one guest, whose Key is empty.
type person struct {
	id ID
	store.Member
	// stored is set once the database has a row for the key. Until then the hall forgets it when it leaves.
	stored bool
	visits []*Visitor
}

func (p *person) guest() bool { return p.Key == "" }

// Visitor is one visit's place in the hall.
type Visitor struct {
	hall   *Hall
	person *person
	doing  string
	left   bool

	wake chan struct{}
	// tell is nil for a visit with no screens, which cannot be invited.
	tell func(message string)
	// news is for the hall's screen, such as that an invitation was turned down.
	news string

	wish Wish
	// invited is when this visit last sent each person word of an invitation.
	invited map[ID]time.Time
	// called is a seat that waits for this visit.
	called *seat
	tables []*Table
}

// Enter lets in the holder of a key, or with no fingerprint a guest. A new key is a guest too
// if the server is full. The suggested name, which may be any text, matters only on a first visit.
func (h *Hall) Enter(fingerprint, suggestedName string) (*Visitor, error) {
	if err := h.removeNames(); err != nil {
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
		p = &person{id: h.newID(), Member: store.Member{Rating: store.FirstRating}}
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
	visitor := &Visitor{hall: h, person: p, wake: make(chan struct{}, 1), invited: map[ID]time.Time{}}
	p.visits = append(p.visits, visitor)
	h.stir()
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
	delete(h.lookers, v)
	v.withdraw()
	for _, table := range slices.Clone(v.tables) {
		table.close()
	}
	if len(p.visits) == 0 {
		h.turnDown(p, 0, p.Name+" has left.")
	}
	h.forgetIfGone(p)
	h.stir()
}

// forgetIfGone frees the name of someone who has left and has nothing stored. A key is kept while its duel goes on.
func (h *Hall) forgetIfGone(p *person) {
	inDuel := slices.ContainsFunc(h.contests, func(c *contest) bool { return c.seats[0].person == p || c.seats[1].person == p })
	if p.stored || len(p.visits) > 0 || inDuel && !p.guest() {
		return
	}
	if h.names[skeleton(p.Name)] == p {
		delete(h.names, skeleton(p.Name))
	}
	delete(h.members, p.Key)
}

// Doing tells the others what the visitor plays.
func (v *Visitor) Doing(what string) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if v.doing != what {
		v.doing = what
		v.hall.stir()
	}
}

// Listen says that the visit has screens, on which tell shows a line. It is called with the
// hall locked, so it must not wait.
func (v *Visitor) Listen(tell func(message string)) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.tell = tell
	v.hall.stir()
}

// Recall calls the visit back to a duel that its key has under way, if there is one.
func (v *Visitor) Recall() (called bool) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if own := v.seatIn(v.hall.contests); own != nil && own.contest.begun && !v.isCalled() {
		v.called = own
		v.alert("Your duel with " + own.opposite().person.Name + " is still on. Go to the Hall now.")
	}
	return v.isCalled()
}

// alert wakes a visit that is looking at the hall, and shows any other a line.
func (v *Visitor) alert(message string) {
	nudge(v.wake)
	if v.tell != nil && !v.hall.lookers[v] {
		v.tell(message)
	}
}

// nudge wakes whoever waits on a channel of capacity one, now or when they next look.
func nudge(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Name is what the others see the visitor as.
func (v *Visitor) Name() string {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	return v.person.Name
}

// Guest tells whether the visitor came with no key.
func (v *Visitor) Guest() bool { return v.person.guest() }

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(item T) bool { return item == unwanted })
}
