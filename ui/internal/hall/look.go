package hall

import (
	"maps"
	"slices"
	"time"
)

// View is the hall as one visitor sees it.
type View struct {
	You ID
	// Company is shared with other visitors, and must not be changed.
	Company []Company
	// Invitations is who has invited the visitor, the first first.
	Invitations []ID
	// Wish is nil unless the visit is waiting for a duel.
	Wish *Wish
	// Called tells that Answer has a table.
	Called bool
	// News is a sentence about the last wish, or empty.
	News           string
	Ratings, Daily []Placing
}

// Company is one of those who are here.
type Company struct {
	ID          ID
	Name, Doing string
	Guest       bool
	// Rating is 0 before the first rated duel.
	Rating int
	// Waiting tells that they would duel anyone.
	Waiting, Invitable bool
	// Duel is one that they have under way, or 0, and Against is the other side's name.
	Duel    ID
	Against string
}

// Look gives the hall as it is now. Until LookAway, any change of it reaches Changed.
func (v *Visitor) Look() View {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !v.left {
		h.lookers[v] = true
	}
	boards := h.currentBoards()
	view := View{
		You: v.person.id, Company: h.currentCompany(), Invitations: v.invitations(), Called: v.isCalled(), News: v.news,
		Ratings: topAndOwn(boards.ratings, v.person.id), Daily: topAndOwn(boards.daily, v.person.id),
	}
	if slices.Contains(h.seekers, v) {
		view.Wish = new(v.wish)
	}
	if v.called != nil && !v.called.contest.begun && v.called.contest.over {
		view.News = "The duel with " + v.called.opposite().person.Name + " was called off."
	}
	return view
}

// LookAway says that the hall is no longer on the visitor's screen.
func (v *Visitor) LookAway() {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	delete(v.hall.lookers, v)
}

// Changed gets a value when there is something new to Look at, or to Answer.
func (v *Visitor) Changed() <-chan struct{} { return v.wake }

// Wanted tells whether anyone waits for this visitor.
func (v *Visitor) Wanted() bool {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	return v.isCalled() || len(v.invitations()) > 0
}

func (v *Visitor) invitations() (from []ID) {
	for _, seeker := range v.hall.seekers {
		if seeker.wish.With == v.person.id {
			from = append(from, seeker.person.id)
		}
	}
	return from
}

func (h *Hall) currentCompany() []Company {
	if h.company != nil {
		return h.company
	}
	seated, waiting := map[*person]*seat{}, map[*person]bool{}
	for _, c := range h.contests {
		for _, s := range c.seats {
			seated[s.person] = s
		}
	}
	for _, seeker := range h.seekers {
		if seeker.wish.Room == "" && seeker.wish.With == 0 {
			waiting[seeker.person] = true
		}
	}
	h.company = make([]Company, len(h.present))
	for i, p := range h.present {
		latest := p.visits[len(p.visits)-1]
		one := Company{ID: p.id, Name: p.Name, Doing: latest.doing, Guest: p.guest(), Waiting: waiting[p], Invitable: p.invitable()}
		if p.RatedDuels > 0 {
			one.Rating = p.Rating
		}
		if s := seated[p]; s != nil {
			one.Duel, one.Against = s.contest.id, s.opposite().person.Name
		}
		h.company[i] = one
	}
	return h.company
}

// stir follows a change that anyone in the hall could see. Each of them then draws a frame,
// and a thousand frames at once would hold up everyone's keys. So they are woken in rounds,
// one at a time and a hundred a second. Changes during a round are gathered for the next.
func (h *Hall) stir() {
	h.company, h.stirred = nil, true
	if h.refresh == nil {
		h.wakeNextSoon()
	}
}

func (h *Hall) wakeNextSoon() {
	const pause = 10 * time.Millisecond
	if len(h.round) == 0 && h.stirred {
		h.round, h.stirred = slices.Collect(maps.Keys(h.lookers)), false
	}
	if len(h.round) == 0 || h.closed {
		h.round, h.refresh = nil, nil
		return
	}
	h.refresh = time.AfterFunc(pause, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		if next := h.round[0]; h.lookers[next] {
			nudge(next.wake)
		}
		h.round = h.round[1:]
		h.wakeNextSoon()
	})
}
