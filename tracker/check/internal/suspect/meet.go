package suspect

import (
	"slices"

	"arcade/tracker"
)

func (g *game) meet(mover *player) {
	if g.Rule == tracker.None || g.Makes[noMeetings] {
		return
	}
	if g.Makes[fallenMoverMeetsNobody] && mover.health < 1 {
		return
	}
	others := g.othersMet(mover)
	for _, other := range others {
		g.meetOne(mover, other)
	}
	if g.Rule == tracker.Mutual || g.Makes[onlyMoverFeels] {
		g.feelOthers(mover, others)
	}
	if g.Makes[moverGetsCopies] {
		for _, other := range others {
			g.copyCharms(other, mover)
		}
	}
	if g.Rule != tracker.Steal || g.Makes[theftBeforeAllHaveFelt] {
		return
	}
	if g.Makes[theftGoesBackwards] {
		slices.Reverse(others)
	}
	for _, other := range others {
		g.rob(mover, other)
	}
}

func (g *game) othersMet(mover *player) (others []*player) {
	for i := range g.players {
		if g.meets(mover, &g.players[i]) {
			others = append(others, &g.players[i])
		}
	}
	if len(others) > 1 && g.Makes[meetsOnlyFirst] {
		return others[:1]
	}
	if len(others) > 1 && g.Makes[meetsOnlyLast] {
		return others[len(others)-1:]
	}
	return others
}

func (g *game) meets(mover, other *player) bool {
	switch {
	case other == mover:
		return false
	case g.Makes[fallenAreNotMet] && other.health < 1:
		return false
	case slices.Contains(mover.met, other):
		return false
	case g.Makes[meetsWithSameX]:
		return other.at.X == mover.at.X
	}
	return other.at == mover.at
}

func (g *game) meetOne(mover, other *player) {
	if !g.Makes[onlyMoverFeels] {
		g.addHealth(other, g.felt(other, mover))
	}
	if g.Makes[pairMeetsOnce] {
		mover.met = append(mover.met, other)
		other.met = append(other.met, mover)
	}
	if g.Makes[meetingCosts] {
		g.addHealth(mover, -1)
	}
	if g.Makes[othersGetCopies] {
		g.copyCharms(mover, other)
	}
	if g.Rule == tracker.Steal && g.Makes[theftBeforeAllHaveFelt] {
		g.rob(mover, other)
	}
}

func (g *game) copyCharms(from, to *player) {
	for _, charm := range from.held {
		if !g.holds(to.held, g.charms[charm].Letter) {
			to.held = append(to.held, charm)
		}
	}
}

// felt is what one player feels of another's charms.
func (g *game) felt(feeler, holder *player) (sum int64) {
	for _, index := range holder.held {
		charm := g.charms[index]
		if g.holds(feeler.held, charm.Letter) && !g.Makes[feelsHeldLetters] {
			continue
		}
		if g.Makes[feelsOnlyFirstCharm] {
			return charm.Effect
		}
		if g.Makes[feelsOnlyLastCharm] {
			sum = 0
		}
		sum += charm.Effect
	}
	return sum
}

func (g *game) feelOthers(mover *player, others []*player) {
	for _, other := range others {
		g.addHealth(mover, g.felt(mover, other))
		if g.Makes[feelingStopsAtFall] && mover.health < 1 {
			return
		}
	}
}

func (g *game) rob(mover, victim *player) {
	var kept []int
	for _, index := range victim.held {
		charm := g.charms[index]
		if g.holds(mover.held, charm.Letter) && !g.Makes[theftTakesHeldLetter] {
			kept = append(kept, index)
			continue
		}
		// Copies of copies would otherwise double with every meeting.
		if !slices.Contains(mover.held, index) {
			mover.held = append(mover.held, index)
		}
		if g.Makes[theftChangesHealth] {
			g.addHealth(mover, charm.Effect)
		}
	}
	victim.held = kept
}
