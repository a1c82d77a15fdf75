package quest

import (
	"math"
	"slices"

	"arcade/tracker"
)

// openings is how many of the nearest charms the bot considers going to first.
const openings = 12

// Suggest is the bot's next step. It plans a greedy tour from each of several
// first charms and sets out on the best: a good route, but not a proven one.
func (s *State) Suggest() Direction {
	w, hero, wanted := s.world(), s.Hero(), s.Wanted()
	var open []tracker.Charm
	for _, charm := range wanted {
		if !s.losesRace(charm) {
			open = append(open, w.Charms[charm])
		}
	}
	// A letter lies in more places than there are rivals, so there is always a goal.
	goal, most := open[0], int64(math.MinInt64)
	for _, first := range open[:min(openings, len(open))] {
		if health := tour(hero, first, open); health > most {
			goal, most = first, health
		}
	}
	ways := toward(hero.At, goal.At)
	next := ways[0].from(hero.At)
	cursed := func(charm int) bool { return w.Charms[charm].At == next && w.Charms[charm].Effect < 0 }
	if next != goal.At && slices.ContainsFunc(wanted, cursed) {
		return ways[1]
	}
	return ways[0]
}

// losesRace reports whether a rival is on its way to a charm, and nearer.
func (s *State) losesRace(charm int) bool {
	w := s.world()
	at := w.Charms[charm].At
	return slices.ContainsFunc(s.rivals, func(r rival) bool {
		rival := w.Players[r.player]
		return r.goal == charm && wants(w, rival.Held, charm) && !rival.Fallen() &&
			Distance(rival.At, at) < Distance(s.Hero().At, at)
	})
}

// tour is the health left after walking to next, and from there always to the
// charm that pays best. Falling on the way counts heavily against it.
func tour(hero tracker.Player, next tracker.Charm, open []tracker.Charm) int64 {
	const fall = 1000
	for {
		hero.Health -= Distance(hero.At, next.At)
		if hero.Health < 0 || hero.Health+next.Effect < 1 {
			hero.Health -= fall
		}
		hero.At, hero.Health, hero.Held = next.At, hero.Health+next.Effect, hero.Held.With(next.Letter)
		if hero.Held.Len() == len(Word) {
			return hero.Health
		}
		most := int64(math.MinInt64)
		for _, charm := range open {
			if pay := charm.Effect - Distance(hero.At, charm.At); pay > most && !hero.Held.Has(charm.Letter) {
				next, most = charm, pay
			}
		}
	}
}
