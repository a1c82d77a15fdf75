package tracker

import (
	"iter"
	"math/bits"
)

// meeting sums up what a move did among the others on its cell.
type meeting struct {
	others      tally
	firstChange int64 // in the health of others.first

	fell, revived tally

	immune        tally   // those who share a letter with the mover
	sharedLetters Letters // by immune.first

	// Under Mutual: whose charms the mover felt, and to what end.
	felt                        tally
	feltLetters                 Letters
	beforeFeeling, afterFeeling int64
}

type theft struct{ from, charm int32 }

// effects has the effect of the charm that a player holds, for each letter.
type effects [32]int64

func (w *World) effectsOf(player int) (byLetter effects) {
	for charm := range w.Held(player) {
		byLetter[charm.Letter-'A'] = charm.Effect
	}
	return byLetter
}

func (e *effects) sum(letters Letters) (total sum) {
	for ; letters != 0; letters &= letters - 1 { // drops the lowest letter
		total = total.plus(e[bits.TrailingZeros32(uint32(letters))])
	}
	return total
}

// meet has the mover meet everyone else on the cell.
func (w *World) meet(mover *Player) error {
	if w.Rule == None {
		return nil
	}
	step := &w.step
	for range w.crowd.leaders(w.Players, mover.At) {
		step.met = true
		break
	}
	if !step.met {
		return nil
	}
	step.meeting = meeting{}
	step.heldAtMeeting = mover.Held
	if err := w.affectOthers(mover); err != nil {
		return err
	}
	switch w.Rule {
	case Mutual:
		return w.feel(mover)
	case Steal:
		w.steal(mover)
	}
	return nil
}

// affectOthers has each band on the cell feel the mover's charms.
func (w *World) affectOthers(mover *Player) error {
	meeting := &w.step.meeting
	carried := w.effectsOf(w.step.Player)
	for leader := range w.crowd.leaders(w.Players, mover.At) {
		w.step.work += bandWork
		held := w.Players[leader].Held
		size := w.crowd.seats[leader].size
		change := carried.sum(mover.Held &^ held)
		if !change.fits() {
			return w.outOfRange(int(leader), "health")
		}

		if meeting.others.count == 0 {
			meeting.firstChange = change.value()
		}
		meeting.others.add(leader, size)
		if shared := mover.Held & held; shared != 0 {
			if meeting.immune.count == 0 {
				meeting.sharedLetters = shared
			}
			meeting.immune.add(leader, size)
		}

		if change.value() == 0 {
			continue // this is what keeps a large crowd cheap
		}
		if err := w.changeHealth(leader, change.value()); err != nil {
			return err
		}
		w.step.work += int(size)
	}
	return nil
}

// Affected yields the players, other than the mover, whose health the move just
// made has changed. It takes no longer than that move did.
func (w *World) Affected() iter.Seq[int] {
	return func(yield func(int) bool) {
		if !w.step.met {
			return
		}
		carried := w.effectsOf(w.step.Player)
		for leader := range w.crowd.leaders(w.Players, w.Players[w.step.Player].At) {
			if carried.sum(w.step.heldAtMeeting&^w.Players[leader].Held).value() == 0 {
				continue
			}
			for member := range w.crowd.band(leader) {
				if !yield(int(member)) {
					return
				}
			}
		}
	}
}

// changeHealth adds to the health of everyone in a band.
func (w *World) changeHealth(leader int32, change int64) error {
	meeting := &w.step.meeting
	players := w.Players
	for member := range w.crowd.band(leader) {
		player := &players[member]
		hadFallen := player.Fallen()
		if !add(&player.Health, change) {
			return w.outOfRange(int(member), "health")
		}
		switch {
		case player.Fallen() == hadFallen:
		case hadFallen:
			meeting.revived.add(member, 1)
		default:
			meeting.fell.add(member, 1)
		}
	}
	return nil
}

// feel has the mover feel the others' charms, all at once, so that their order
// cannot matter. Two charms of one letter can differ in effect, so a band with a
// letter that the mover lacks is felt one player at a time.
func (w *World) feel(mover *Player) error {
	meeting := &w.step.meeting
	health := sum{}.plus(mover.Health)
	for leader := range w.crowd.leaders(w.Players, mover.At) {
		held := w.Players[leader].Held
		if held&^mover.Held == 0 {
			continue
		}
		size := w.crowd.seats[leader].size
		meeting.felt.add(leader, size)
		meeting.feltLetters |= held &^ mover.Held
		w.step.work += int(size) * (1 + held.Len())
		for member := range w.crowd.band(leader) {
			change := w.effectOf(member, mover.Held)
			if !change.fits() {
				return w.outOfRange(w.step.Player, "health")
			}
			health = health.plus(change.value())
		}
	}
	if !health.fits() {
		return w.outOfRange(w.step.Player, "health")
	}
	meeting.beforeFeeling = mover.Health
	mover.Health = health.value()
	meeting.afterFeeling = mover.Health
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
		victim := w.nextVictim(mover)
		if victim == nobody {
			return
		}
		w.crowd.leave(w.Players, victim)
		w.rob(mover, victim)
		w.crowd.join(w.Players, victim)
	}
}

// nextVictim is the first player on the cell with a letter that the mover lacks.
func (w *World) nextVictim(mover *Player) int32 {
	victim := int32(nobody)
	for leader := range w.crowd.leaders(w.Players, mover.At) {
		w.step.work += bandWork
		if w.Players[leader].Held&^mover.Held == 0 {
			continue
		}
		w.step.work += int(w.crowd.seats[leader].size)
		for member := range w.crowd.band(leader) {
			if victim == nobody || member < victim {
				victim = member
			}
		}
	}
	return victim
}

// rob hands the mover each of a player's charms whose letter the mover lacks.
func (w *World) rob(mover *Player, from int32) {
	victim := &w.Players[from]
	link := &victim.firstCharm
	for *link != nobody {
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
