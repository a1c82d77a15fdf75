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
		return cmp.Compare(Distance(hero.At, w.Charms[a].At), Distance(hero.At, w.Charms[b].At))
	})
	return charms
}

func wants(w *tracker.World, held tracker.Letters, charm int) bool {
	return w.Lying(charm) && !held.Has(w.Charms[charm].Letter)
}
