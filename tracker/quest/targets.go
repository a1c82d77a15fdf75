package quest

import (
	"cmp"
	"slices"

	"arcade/game"
)

const (
	// rankedTargets is how many of a classic quest's best-paying charms are ranked.
	rankedTargets = 8
	// anyTargets is how many of the best targets are offered even if they are cursed.
	anyTargets = 3
)

// Targets lists the charms worth travelling to. In a classic quest the most
// useful comes first. In a puzzle they are all the wanted charms, cheapest to
// reach first, which gives nothing away. It takes a few milliseconds, so call it
// for a key and not for a frame.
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

// classicTargets lists charms that the player would reach before any rival. The
// best-paying come first, ranked by how a quest would end that went there and
// then on by the planner's first thought. That plays decently, and leaves a
// thinking player much to gain. The other helpful charms follow, nearest first.
func (s *State) classicTargets() []int {
	now := s.sketch()
	charms := s.world().Charms
	var ranked, others []int
	worth := make([]int, len(charms))
	for _, charm := range now.bestPayingCharms(len(charms)) {
		then := now
		if !then.fetch(charm, then.walkTo(charms[charm].At, diagonal, nil)) {
			continue
		}
		if len(ranked) == rankedTargets {
			others = append(others, charm)
			continue
		}
		ranked = append(ranked, charm)
		worth[charm] = beamSearch(then, 1, never).Health
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(worth[b], worth[a]) })

	var targets []int
	for place, charm := range ranked {
		if place < anyTargets || charms[charm].Effect > 0 {
			targets = append(targets, charm)
		}
	}
	for _, charm := range s.Wanted() {
		if charms[charm].Effect > 0 && slices.Contains(others, charm) {
			targets = append(targets, charm)
		}
	}
	if len(targets) == 0 { // every walk is a fall, but there must be somewhere to go
		return s.Wanted()
	}
	return targets
}
