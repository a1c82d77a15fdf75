package duel

import (
	"slices"

	"arcade/game"
	"arcade/game/duel"
)

// goesOn tells whether another game follows the one on the table.
func (m Match) goesOn() bool { return len(m.Earlier)+1 < m.Games }

// wins counts each side's games of the match, the one on the table included.
func (s Standing) wins() (wins [2]int) {
	for _, outcome := range append(slices.Clone(s.Match.Earlier), s.Outcome(duel.Leroy)) {
		switch outcome {
		case game.Won:
			wins[duel.Leroy]++
		case game.Lost:
			wins[duel.Leora]++
		}
	}
	return wins
}

// invitation is the next rival, once the match against this one is won.
func (s Standing) invitation() (next duel.Rival, invited bool) {
	rival, wins := s.Players[duel.Leora].Rival, s.wins()
	beaten := s.Over() && !s.Match.goesOn() && !s.Practice && wins[duel.Leroy] > wins[duel.Leora]
	return rival + 1, beaten && rival > 0 && rival < duel.Strongest
}

// own is the side that the screen calls "you": the one that is played here, if just one is.
func (s Standing) own() (side duel.Side, found bool) {
	if s.Players[duel.Leora].Here {
		return duel.Leora, !s.Players[duel.Leroy].Here
	}
	return duel.Leroy, s.Players[duel.Leroy].Here
}

func (s Standing) isYou(side duel.Side) bool {
	own, found := s.own()
	return found && own == side
}

// winner is not found for a tie, or a game that is void or under way.
func (s Standing) winner() (side duel.Side, found bool) {
	if s.Outcome(duel.Leora) == game.Won {
		return duel.Leora, true
	}
	return duel.Leroy, s.Outcome(duel.Leroy) == game.Won
}
