package tracker

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// step is what one move did. The world reuses it for the next move.
type step struct {
	Move
	ignored bool
	before  int64   // the mover's health
	found   []int32 // charms, in the order collected
	met     []touch // what each other player on the cell felt
	taken   []theft

	heldAtMeeting                  Letters // by the mover
	beforeCollecting, afterFeeling int64   // the mover's health
}

// touch is the charms that acted between the mover and one other player.
type touch struct {
	player  int32
	letters Letters
	change  int64
}

type theft struct{ from, charm int32 }

func byPlayer(a, b touch) int { return cmp.Compare(a.player, b.player) }

// apply makes a move. After an error the world is half changed, and of no use.
func (w *World) apply(move Move) (*step, error) {
	mover, step := &w.Players[move.Player], &w.step
	step.Move, step.ignored, step.before = move, mover.Fallen(), mover.Health
	step.found, step.met, step.taken = step.found[:0], step.met[:0], step.taken[:0]
	w.Moves++
	if step.ignored {
		return step, nil
	}
	if !add(&mover.At.X, move.By.X) {
		return nil, w.outOfRange(move.Player, "x")
	}
	if !add(&mover.At.Y, move.By.Y) {
		return nil, w.outOfRange(move.Player, "y")
	}
	mover.Health--
	w.crowd.unlink(int32(move.Player))
	w.crowd.link(int32(move.Player), mover.At)

	if w.Order == MeetFirst {
		if err := w.meetAnyone(mover); err != nil {
			return nil, err
		}
		return step, w.collect(mover)
	}
	if err := w.collect(mover); err != nil {
		return nil, err
	}
	return step, w.meetAnyone(mover)
}

func (w *World) meetAnyone(mover *Player) error {
	w.step.heldAtMeeting = mover.Held
	// The mover was linked last, so everyone else on the cell comes after.
	for i := w.crowd.next[w.step.Player]; i != nobody && w.Rule != None; i = w.crowd.next[i] {
		if w.Players[i].At == mover.At {
			return w.meet(mover, i)
		}
	}
	return nil
}

func (w *World) collect(mover *Player) error {
	step := &w.step
	step.beforeCollecting = mover.Health
	firstStack := w.ground.firstStack(mover.At)
	if firstStack == nobody {
		return nil
	}
	for s := firstStack; s != nobody; s = w.ground.stacks[s].next {
		if top := w.tops[s]; top != nobody && !mover.Held.Has(w.ground.stacks[s].letter) {
			step.found, w.tops[s] = append(step.found, top), w.ground.below[top]
		}
	}
	slices.Sort(step.found)
	for _, charm := range step.found {
		w.hold(mover, charm)
		if !add(&mover.Health, w.Charms[charm].Effect) {
			return w.outOfRange(step.Player, "health")
		}
	}
	return nil
}

func (w *World) meet(mover *Player, first int32) error {
	var effects [32]int64 // by letter
	for charm := range w.Held(w.step.Player) {
		effects[charm.Letter-'A'] = charm.Effect
	}
	players, next, met := w.Players, w.crowd.next, w.step.met
	for i := first; i != nobody; i = next[i] {
		other := &players[i]
		if other.At != mover.At {
			continue
		}
		letters, change := mover.Held&^other.Held, sum{}
		for l := letters; l != 0; l &= l - 1 {
			change = change.plus(effects[bits.TrailingZeros32(uint32(l))&31])
		}
		if !change.fits() || !add(&other.Health, change.value()) {
			return w.outOfRange(int(i), "health")
		}
		met = append(met, touch{i, letters, change.value()})
	}
	w.step.met = met
	switch w.Rule {
	case Mutual:
		return w.feel(mover)
	case Steal:
		w.steal(mover)
	}
	return nil
}

// feel has the mover feel the others' charms, all at once, so that their order
// cannot matter.
func (w *World) feel(mover *Player) error {
	health := sum{}.plus(mover.Health)
	for _, other := range w.step.met {
		change := w.effectOf(other.player, mover.Held)
		if !change.fits() {
			return w.outOfRange(w.step.Player, "health")
		}
		health = health.plus(change.value())
	}
	if !health.fits() {
		return w.outOfRange(w.step.Player, "health")
	}
	mover.Health = health.value()
	w.step.afterFeeling = mover.Health
	return nil
}

// effectOf sums a player's charms, less some letters.
func (w *World) effectOf(player int32, less Letters) (total sum) {
	for charm := range w.Held(int(player)) {
		if !less.Has(charm.Letter) {
			total = total.plus(charm.Effect)
		}
	}
	return total
}

// steal robs the others in input order. Each round takes a letter or more, so
// there are few rounds, and a crowd need not be sorted.
func (w *World) steal(mover *Player) {
	for {
		from := int32(len(w.Players))
		for _, other := range w.step.met {
			if other.player < from && w.Players[other.player].Held&^mover.Held != 0 {
				from = other.player
			}
		}
		if int(from) == len(w.Players) {
			return
		}
		victim := &w.Players[from]
		for link := &victim.firstCharm; *link != nobody; {
			charm := *link
			letter := w.Charms[charm].Letter
			if mover.Held.Has(letter) {
				link = &w.nextHeld[charm]
				continue
			}
			*link = w.nextHeld[charm]
			victim.Held &^= letterSet(letter)
			w.hold(mover, charm)
			w.step.taken = append(w.step.taken, theft{from, charm})
		}
	}
}

func (w *World) outOfRange(player int, what string) error {
	return fmt.Errorf("the %s of %s would leave the 64-bit range", what, quote(w.Starts[player].Name))
}

// add adds n to *to, and reports whether the result fits.
func add(to *int64, n int64) bool {
	old := *to
	*to += n
	return (old^*to)&(n^*to) >= 0
}

// sum adds in 128 bits, so that only the total has to fit in 64.
type sum struct {
	high int64
	low  uint64
}

func (s sum) plus(n int64) sum {
	low, carry := bits.Add64(s.low, uint64(n), 0)
	return sum{s.high + n>>63 + int64(carry), low}
}

func (s sum) value() int64 { return int64(s.low) }
func (s sum) fits() bool   { return s.high == s.value()>>63 }
