package diagnosis

import (
	"slices"

	"arcade/tracker"
)

func (s *simulator) meet(mover *player) {
	if s.Rule == tracker.None || s.Makes[noMeetings] {
		return
	}
	if s.Makes[lowHealthMoverMeetsNobody] && mover.health < 1 {
		return
	}
	if s.Makes[meetsThemselves] {
		s.applyOwnCharms(mover)
	}
	others := s.othersMet(mover)
	var sum int64
	for _, other := range others {
		if !s.Makes[sumNotReset] {
			sum = 0
		}
		sum += s.effectOn(other, mover)
		s.meetOne(mover, other, sum)
	}
	if s.Rule == tracker.Mutual || s.Makes[onlyMoverFeels] {
		s.feelOthers(mover, others)
	}
	if s.Makes[moverGetsCopies] {
		for _, other := range others {
			s.copyCharms(other, mover)
		}
	}
	if s.Rule != tracker.Steal || s.Makes[theftBeforeAllHaveFelt] {
		return
	}
	if s.Makes[theftGoesBackwards] {
		slices.Reverse(others)
	}
	for _, other := range others {
		s.steal(mover, other)
	}
}

func (s *simulator) othersMet(mover *player) (others []*player) {
	for i := range s.players {
		if s.meets(mover, &s.players[i]) {
			others = append(others, &s.players[i])
		}
	}
	if len(others) > 1 && s.Makes[meetsOnlyFirst] {
		return others[:1]
	}
	if len(others) > 1 && s.Makes[meetsOnlyLast] {
		return others[len(others)-1:]
	}
	return others
}

func (s *simulator) meets(mover, other *player) bool {
	switch {
	case other == mover:
		return false
	case s.Makes[lowHealthNotMet] && other.health < 1:
		return false
	case slices.Contains(mover.met, other):
		return false
	case s.Makes[meetsOnlyNearOrigin] && !isNearOrigin(mover.at):
		return false
	case s.Makes[meetsInRowOrColumn]:
		return other.at.X == mover.at.X || other.at.Y == mover.at.Y
	case s.Makes[meetsWithSameX]:
		return other.at.X == mover.at.X
	}
	return other.at == mover.at
}

func (s *simulator) meetOne(mover, other *player, effect int64) {
	if !s.Makes[onlyMoverFeels] {
		s.addHealth(other, effect)
	}
	if s.Makes[pairMeetsOnce] {
		mover.met = append(mover.met, other)
		other.met = append(other.met, mover)
	}
	if s.Makes[meetingCosts] {
		s.addHealth(mover, -1)
	}
	if s.Makes[othersGetCopies] {
		s.copyCharms(mover, other)
	}
	if s.Rule == tracker.Steal && s.Makes[theftBeforeAllHaveFelt] {
		s.steal(mover, other)
	}
}

func (s *simulator) copyCharms(from, to *player) {
	for _, charm := range from.held {
		if !s.holds(to.held, s.charms[charm].Letter) {
			to.held = append(to.held, charm)
		}
	}
}

// effectOn returns the total effect of the holder's charms on the target.
func (s *simulator) effectOn(target, holder *player) (sum int64) {
	for _, index := range holder.held {
		charm := s.charms[index]
		if s.holds(target.held, charm.Letter) && !s.Makes[feelsHeldLetters] {
			if s.Makes[oneLetterBlocksAll] {
				return 0
			}
			continue
		}
		if s.Makes[feelsOnlyFirstCharm] {
			return charm.Effect
		}
		if s.Makes[feelsOnlyLastCharm] {
			sum = 0
		}
		sum += charm.Effect
	}
	return sum
}

func (s *simulator) feelOthers(mover *player, others []*player) {
	for _, other := range others {
		s.addHealth(mover, s.effectOn(mover, other))
		if s.Makes[effectsStopAtLowHealth] && mover.health < 1 {
			return
		}
	}
}

func (s *simulator) steal(mover, victim *player) {
	var kept []int
	for _, index := range victim.held {
		charm := s.charms[index]
		if s.holds(mover.held, charm.Letter) && !s.Makes[theftTakesHeldLetter] {
			kept = append(kept, index)
			continue
		}
		// Copies of copies would otherwise double with every meeting.
		if !slices.Contains(mover.held, index) {
			mover.held = append(mover.held, index)
		}
		if s.Makes[theftChangesHealth] {
			s.addHealth(mover, charm.Effect)
		}
	}
	victim.held = kept
}
