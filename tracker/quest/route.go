package quest

import (
	"cmp"
	"slices"

	"arcade/tracker"
)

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

// toward orders the directions from the most to the least useful for a walk.
func toward(from, to tracker.Point) [4]Direction {
	across, back, along, away := Right, Left, Up, Down
	if to.X < from.X {
		across, back = back, across
	}
	if to.Y < from.Y {
		along, away = away, along
	}
	if max(to.X-from.X, from.X-to.X) < max(to.Y-from.Y, from.Y-to.Y) {
		return [4]Direction{along, across, back, away}
	}
	return [4]Direction{across, along, away, back}
}
