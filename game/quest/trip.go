package quest

import (
	"cmp"
	"slices"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Trip is a cheapest walk to a cell that picks up no charm on the way.
type Trip struct {
	Steps []grid.Direction
	// Cells has the cell that each step ends on.
	Cells []tracker.Point
	// Cost is the health that the steps themselves take.
	Cost int
	// Health is the player's health on arrival, including the charm there and any meetings on
	// the way. It is below 1 if they would fall.
	Health int
	// RivalNearer is set if a rival takes the charm there first.
	RivalNearer bool
}

// Trip returns the trip to a cell. It reports false for the player's own cell, a wall,
// water or a cell far off the map, and once the quest is over. A trip to a gate ends on
// its twin.
func (s *State) Trip(to tracker.Point) (Trip, bool) {
	if s.Outcome() != game.Playing || to == s.Hero().At {
		return Trip{}, false
	}
	return s.variant.trip(to)
}

// Targets lists the charms worth travelling to, nearest first. That order says nothing
// about the best route.
func (s *State) Targets() []int {
	if s.Outcome() != game.Playing {
		return nil
	}
	return s.variant.targets()
}

// Wanted lists the charms on the map of letters that the player lacks, nearest first.
func (s *State) Wanted() (charms []int) {
	w, hero := s.world(), s.Hero()
	for i := range w.Charms {
		if wants(w, hero.Held, i) {
			charms = append(charms, i)
		}
	}
	slices.SortStableFunc(charms, func(a, b int) int {
		return cmp.Compare(grid.Distance(hero.At, w.Charms[a].At), grid.Distance(hero.At, w.Charms[b].At))
	})
	return charms
}

func wants(w *tracker.World, held tracker.Letters, charm int) bool {
	return w.Lying(charm) && !held.Has(w.Charms[charm].Letter)
}
