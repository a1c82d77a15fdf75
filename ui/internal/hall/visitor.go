package hall

import "slices"

// person is a key, which may have several visits at once, or else one guest.
type person struct {
	// key is the fingerprint, and empty for a guest.
	key string
	profile
	visits []*Visitor
}

func (p *person) guest() bool { return p.key == "" }

// Visitor is one visit's place in the hall.
type Visitor struct {
	hall   *Hall
	person *person
	doing  string
	left   bool
}

// Enter lets in the holder of a key, or with no fingerprint a guest. The suggested name,
// which may be any text, matters only on a first visit.
func (h *Hall) Enter(fingerprint, suggestedName string) (*Visitor, error) {
	if err := h.removeNames(); err != nil {
		h.log.Error("the removed names could not be read", "error", err)
	}
	visitor, err := h.admit(fingerprint, suggestedName)
	if err == nil {
		_ = h.save() // it is logged, and a full disk should keep nobody from playing
	}
	return visitor, err
}

func (h *Hall) admit(fingerprint, suggestedName string) (*Visitor, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed {
		return nil, errClosed
	}
	p := h.members[fingerprint]
	if p == nil {
		p = &person{key: fingerprint}
		h.setName(p, h.freeName(suggestedName))
		if !p.guest() {
			h.members[fingerprint] = p
		}
	}
	if len(p.visits) == 0 {
		h.present = append(h.present, p)
	}
	visitor := &Visitor{hall: h, person: p}
	p.visits = append(p.visits, visitor)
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
	if p.guest() {
		delete(h.names, skeleton(p.Name))
	}
}

// Doing tells the others what the visitor plays.
func (v *Visitor) Doing(what string) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.doing = what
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
