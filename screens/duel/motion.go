package duel

import (
	"slices"
	"time"

	"arcade/game/duel"
	"arcade/screens/kit"
)

const (
	openTime     = 400 * time.Millisecond
	sweepTime    = 900 * time.Millisecond
	confettiTime = 1800 * time.Millisecond
	// forcedTime is a rival's pause when it has no choice.
	forcedTime = 300 * time.Millisecond
)

// moment is one instant of the animation. Moves are made first and shown afterwards, so a
// rival's thought is only a pause in the showing, and any key ends it. Phases run from 0 to 1.
type moment struct {
	// game has the moves whose chests have begun to open, and opening is the phase of the last.
	game    duel.Game
	opening float64
	// thinking is above 0 while a rival seems to consider the next move.
	thinking float64
	// sweeping is the phase of handing over the leftovers, and finale of what follows all else.
	sweeping, finale float64
}

// settledAt is a game with nothing left to animate.
func settledAt(g duel.Game) moment { return moment{game: g, opening: 1, sweeping: 1, finale: 1} }

// animateFrom plays the moves that were made since an earlier copy of the game.
func (s *screen) animateFrom(old duel.Game) {
	now := s.standing.Game
	s.settled = now.Made()
	if now.At(old.Made()) == old {
		s.settled = old.Made()
	} else if now.Made() == 1 && now.Deal() != old.Deal() { // a new game, which the other side has opened
		s.settled = 0
	}
	_, length := s.moment()
	if s.standing.celebrates() {
		length += confettiTime
	}
	s.Start(length)
}

// moment is what to show now, and how long the new moves take to show in all.
func (s *screen) moment() (m moment, length time.Duration) {
	now := s.standing.Game
	m = settledAt(now.At(s.settled))
	for number := s.settled; number < now.Made(); number++ {
		if pause := s.pauseBefore(number); pause > 0 {
			if phase := s.Phase(length, pause); phase > 0 && phase < 1 {
				m.thinking = phase
			}
			length += pause
		}
		if phase := s.Phase(length, openTime); phase > 0 {
			m.game, m.opening = now.At(number+1), phase
		}
		length += openTime
	}
	if leftovers, _ := now.Leftovers(); now.Over() && leftovers != 0 && s.settled < now.Made() {
		m.sweeping = s.Phase(length, sweepTime)
		length += sweepTime
	}
	m.finale = s.Phase(length, confettiTime)
	return m, length
}

func (s *screen) pauseBefore(number int) time.Duration {
	before := s.standing.Game.At(number)
	rival := s.standing.Players[before.Turn()].Rival
	switch {
	case rival == 0:
		return 0
	case before.Legal().Size() == 1:
		return forcedTime
	}
	return characters[rival].pause
}

// hasNewsToShow tells whether the animation has yet to show the result, or a move from elsewhere.
func (s *screen) hasNewsToShow() bool {
	now := s.standing.Game
	if m, _ := s.moment(); m.finale > 0 {
		return false
	}
	for number := s.settled; number < now.Made(); number++ {
		if !s.standing.Players[now.Mover(number)].Here {
			return true
		}
	}
	return s.standing.Over()
}

// eyed is the chest that a rival looks at as it thinks: a few at random, and last its choice.
func (s *screen) eyed(m moment) int {
	const glances = 3
	legal := slices.Collect(m.game.Legal().All())
	glance := int(m.thinking * glances)
	if glance == glances-1 {
		return s.standing.Game.Taken()[m.game.Made()]
	}
	return legal[kit.Scatter(int64(m.game.Made()), int64(glance))%uint64(len(legal))]
}

// celebrates tells whether the end deserves confetti: any win but the other side's, and the highest honour.
func (s standing) celebrates() bool {
	winner, found := s.Winner()
	return s.Honoured() || found && !s.IsYou(winner.Other())
}
