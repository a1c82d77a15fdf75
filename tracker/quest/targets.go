package quest

import (
	"cmp"
	"slices"

	"arcade/game"
	"arcade/tracker"
)

// Targets lists the charms worth travelling to, nearest first. That order gives no
// plan away, so choosing among them is still the game.
func (s *State) Targets() []int {
	if s.Outcome() != game.Playing {
		return nil
	}
	if !s.isPuzzle() {
		return s.classicTargets()
	}
	paths := s.board.pathsFrom(s.position())
	targets := s.Wanted()
	slices.SortStableFunc(targets, func(a, b int) int {
		return cmp.Compare(paths.costTo(s.board.charmCell(a)), paths.costTo(s.board.charmCell(b)))
	})
	return targets
}

// classicTargets has the helpful charms, then those that a rival would take first, and
// then the nearest cursed one of each letter.
func (s *State) classicTargets() []int {
	var helpful, contested, cursed []int
	var cursedLetters tracker.Letters
	for _, i := range s.Wanted() {
		charm := &s.world().Charms[i]
		switch {
		case charm.Effect >= 0:
			if trip, _ := s.Trip(charm.At); trip.RivalNearer {
				contested = append(contested, i)
			} else {
				helpful = append(helpful, i)
			}
		case !cursedLetters.Has(charm.Letter):
			cursed = append(cursed, i)
			cursedLetters = cursedLetters.With(charm.Letter)
		}
	}
	return slices.Concat(helpful, contested, cursed)
}
