package tracker

import (
	"iter"
	"math/bits"
)

// meeting summarizes what a move did to the other players on its cell.
type meeting struct {
	others      tally
	firstChange int64 // in the health of others.first

	fell, revived tally

	immune        tally   // those who share a letter with the mover
	sharedLetters Letters // the letters that immune.first shares

	// Under Mutual: the players whose charms the mover felt, and the mover's
	// health before and after.
	felt                        tally
	feltLetters                 Letters
	beforeFeeling, afterFeeling int64
}

type theft struct{ from, charm int32 }

// effects maps each letter to the effect of the charm that a player holds for it.
type effects [32]int64

func (w *World) effectsOf(player int) (byLetter effects) {
	for charm := range w.Held(player) {
		byLetter[charm.Letter-'A'] = charm.Effect
	}
	return byLetter
}

func (e *effects) sum(letters Letters) (total int128) {
	for ; letters != 0; letters &= letters - 1 { // drops the lowest letter
		total = total.plus(e[bits.TrailingZeros32(uint32(letters))])
	}
	return total
}

// meet applies the encounter rule to the mover and everyone else on the cell.
func (w *World) meet(mover *Player) error {
	if w.Rule == None {
		return nil
	}
	step := &w.step
	for range w.crowd.heads(w.Players, mover.At) {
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

// affectOthers applies the mover's charms to each group on the cell.
func (w *World) affectOthers(mover *Player) error {
	meeting := &w.step.meeting
	carried := w.effectsOf(w.step.Player)
	for head := range w.crowd.heads(w.Players, mover.At) {
		w.step.work += groupWork
		held := w.Players[head].Held
		size := w.crowd.nodes[head].size
		change := carried.sum(mover.Held &^ held)
		if !change.fits() {
			return w.outOfRange(int(head), "health")
		}

		if meeting.others.count == 0 {
			meeting.firstChange = change.value()
		}
		meeting.others.add(head, size)
		if shared := mover.Held & held; shared != 0 {
			if meeting.immune.count == 0 {
				meeting.sharedLetters = shared
			}
			meeting.immune.add(head, size)
		}

		if change.value() == 0 {
			continue // skipping unaffected groups keeps large crowds fast
		}
		if err := w.changeHealth(head, change.value()); err != nil {
			return err
		}
		w.step.work += int(size)
	}
	return nil
}

// Affected yields the players other than the mover whose health the last move
// changed. It takes time proportional to that move's.
func (w *World) Affected() iter.Seq[int] {
	return func(yield func(int) bool) {
		if !w.step.met {
			return
		}
		carried := w.effectsOf(w.step.Player)
		for head := range w.crowd.heads(w.Players, w.Players[w.step.Player].At) {
			if carried.sum(w.step.heldAtMeeting&^w.Players[head].Held).value() == 0 {
				continue
			}
			for member := range w.crowd.members(head) {
				if !yield(int(member)) {
					return
				}
			}
		}
	}
}

// changeHealth adds to the health of everyone in a group.
func (w *World) changeHealth(head int32, change int64) error {
	meeting := &w.step.meeting
	players := w.Players
	for member := range w.crowd.members(head) {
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

// feel applies the others' charms to the mover, as one sum so that their order
// cannot matter. Two charms with the same letter can have different effects, so a
// group that holds a letter the mover lacks is summed player by player.
func (w *World) feel(mover *Player) error {
	meeting := &w.step.meeting
	health := int128{}.plus(mover.Health)
	for head := range w.crowd.heads(w.Players, mover.At) {
		held := w.Players[head].Held
		if held&^mover.Held == 0 {
			continue
		}
		size := w.crowd.nodes[head].size
		meeting.felt.add(head, size)
		meeting.feltLetters |= held &^ mover.Held
		w.step.work += int(size) * (1 + held.Len())
		for member := range w.crowd.members(head) {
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

// effectOf sums the effects of a player's charms, except for the given letters.
func (w *World) effectOf(player int32, except Letters) (total int128) {
	for charm := range w.Held(int(player)) {
		if !except.Has(charm.Letter) {
			total = total.plus(charm.Effect)
		}
	}
	return total
}

// steal robs the others in input order. Each victim loses at least one letter, so
// there are at most 26, and searching for each is cheaper than sorting the crowd.
func (w *World) steal(mover *Player) {
	for {
		victim := w.nextVictim(mover)
		if victim == noIndex {
			return
		}
		w.crowd.leave(w.Players, victim)
		w.rob(mover, victim)
		w.crowd.join(w.Players, victim)
	}
}

// nextVictim returns the first player on the cell with a letter that the mover lacks.
func (w *World) nextVictim(mover *Player) int32 {
	victim := int32(noIndex)
	for head := range w.crowd.heads(w.Players, mover.At) {
		w.step.work += groupWork
		if w.Players[head].Held&^mover.Held == 0 {
			continue
		}
		w.step.work += int(w.crowd.nodes[head].size)
		for member := range w.crowd.members(head) {
			if victim == noIndex || member < victim {
				victim = member
			}
		}
	}
	return victim
}

// rob transfers to the mover each of a player's charms whose letter the mover lacks.
func (w *World) rob(mover *Player, from int32) {
	victim := &w.Players[from]
	link := &victim.firstCharm
	for *link != noIndex {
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
