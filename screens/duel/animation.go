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

// frame is one instant of the animation. Moves are made first and shown afterwards, so a rival's
// thinking is only a pause in the animation, which any key ends. Phases run from 0 to 1.
type frame struct {
	// game has the moves whose chests have begun to open, and opening is the phase of the last.
	game    duel.Game
	opening float64
	// thinking is above 0 while a rival seems to consider the next move.
	thinking float64
	// sweeping is the phase of handing over the leftovers. finale is above 0 once all moves have been shown.
	sweeping, finale float64
}

// finalFrame returns the frame of a game with nothing left to animate.
func finalFrame(g duel.Game) frame { return frame{game: g, opening: 1, sweeping: 1, finale: 1} }

// animateFrom animates the moves made since an earlier copy of the game.
func (s *screen) animateFrom(old duel.Game) {
	now := s.snapshot.Game
	s.shownMoves = now.MoveCount()
	if now.At(old.MoveCount()) == old {
		s.shownMoves = old.MoveCount()
	} else if now.MoveCount() == 1 && now.Deal() != old.Deal() { // a new game, which the other side has opened
		s.shownMoves = 0
	}
	_, length := s.frame()
	if s.snapshot.celebrates() {
		length += confettiTime
	}
	s.Start(length)
}

// frame returns the current frame, and the total length of the animation.
func (s *screen) frame() (m frame, length time.Duration) {
	now := s.snapshot.Game
	m = finalFrame(now.At(s.shownMoves))
	for number := s.shownMoves; number < now.MoveCount(); number++ {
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
	if leftovers, _ := now.Leftovers(); now.Over() && leftovers != 0 && s.shownMoves < now.MoveCount() {
		m.sweeping = s.Phase(length, sweepTime)
		length += sweepTime
	}
	m.finale = s.Phase(length, confettiTime)
	return m, length
}

func (s *screen) pauseBefore(number int) time.Duration {
	before := s.snapshot.Game.At(number)
	rival := s.snapshot.Players[before.Turn()].Rival
	switch {
	case rival == 0:
		return 0
	case before.Legal().Size() == 1:
		return forcedTime
	}
	return characters[rival].pause
}

// hasUnseenMoves reports whether the animation has yet to show the result or an opponent's move.
func (s *screen) hasUnseenMoves() bool {
	now := s.snapshot.Game
	if m, _ := s.frame(); m.finale > 0 {
		return false
	}
	for number := s.shownMoves; number < now.MoveCount(); number++ {
		if !s.snapshot.Players[now.Mover(number)].Local {
			return true
		}
	}
	return s.snapshot.Over()
}

// consideredChest returns the chest to highlight while a rival thinks: a few at random, and then its choice.
func (s *screen) consideredChest(m frame) int {
	const glances = 3
	legal := slices.Collect(m.game.Legal().All())
	glance := int(m.thinking * glances)
	if glance == glances-1 {
		return s.snapshot.Game.Taken()[m.game.MoveCount()]
	}
	return legal[kit.Noise(int64(m.game.MoveCount()), int64(glance))%uint64(len(legal))]
}

// celebrates reports whether to show confetti: for any win but the opponent's, and for the highest honour.
func (s snapshot) celebrates() bool {
	winner, found := s.Winner()
	return s.EarnedHonour() || found && !s.IsYou(winner.Other())
}
