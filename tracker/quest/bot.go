package quest

import (
	"math"

	"arcade/tracker"
)

// The bot sets par, so what it does can never change.
//
// Before every step it lists the charms that it still needs, less those that a
// rival is about to take. For each of the nearest few it imagines a whole tour:
// go there first, and then always to the charm that best repays the walk. It
// steps toward the first charm of the tour that ends with most health. The
// tours ignore the rivals, and planning afresh at each step makes up for that.

const (
	// openings is how many of the nearest charms the bot considers going to first.
	openings = 12
	// fallPenalty ranks a tour on which the player falls below all the others.
	fallPenalty = 1000
)

// Suggest is the bot's next step: a good one, but not a proven one.
func (s *State) Suggest() Direction {
	hero := s.Hero()
	goal := bestOpening(hero, s.openCharms())
	ways := toward(hero.At, goal.At)
	next := ways[0].from(hero.At)
	if next != goal.At && s.curseLiesAt(next) {
		return ways[1]
	}
	return ways[0]
}

// openCharms lists the wanted charms that no rival is about to take, nearest
// first. A letter lies in more places than there are rivals, so some are left.
func (s *State) openCharms() []tracker.Charm {
	var open []tracker.Charm
	for _, charm := range s.Wanted() {
		if !s.losesRace(charm) {
			open = append(open, s.world().Charms[charm])
		}
	}
	return open
}

// losesRace reports whether a rival is on its way to a charm, and nearer.
func (s *State) losesRace(charm int) bool {
	w := s.world()
	at := w.Charms[charm].At
	for _, r := range s.rivals {
		rival := w.Players[r.player]
		onItsWay := r.goal == charm && wants(w, rival.Held, charm) && !rival.Fallen()
		if onItsWay && Distance(rival.At, at) < Distance(s.Hero().At, at) {
			return true
		}
	}
	return false
}

// curseLiesAt reports whether stepping on a cell would pick up a cursed charm.
func (s *State) curseLiesAt(cell tracker.Point) bool {
	w := s.world()
	for i, charm := range w.Charms {
		if charm.At == cell && charm.Effect < 0 && wants(w, s.Hero().Held, i) {
			return true
		}
	}
	return false
}

// bestOpening is the first charm of the best tour, and the nearest among equals.
func bestOpening(hero tracker.Player, open []tracker.Charm) tracker.Charm {
	best := open[0]
	most := int64(math.MinInt64)
	for _, first := range open[:min(openings, len(open))] {
		health := tour(hero, first, open)
		if health > most {
			best = first
			most = health
		}
	}
	return best
}

// tour is the health left after walking to next, and from there always to the
// charm that pays best.
func tour(hero tracker.Player, next tracker.Charm, open []tracker.Charm) int64 {
	for {
		hero.Health -= Distance(hero.At, next.At)
		if hero.Health < 0 || hero.Health+next.Effect < 1 {
			hero.Health -= fallPenalty
		}
		hero.At = next.At
		hero.Health += next.Effect
		hero.Held = hero.Held.With(next.Letter)
		if hero.Held.Len() == len(Word) {
			return hero.Health
		}
		next = bestPaying(hero, open)
	}
}

// bestPaying is the charm of a missing letter whose effect most exceeds the walk to it.
func bestPaying(hero tracker.Player, open []tracker.Charm) tracker.Charm {
	var best tracker.Charm
	most := int64(math.MinInt64)
	for _, charm := range open {
		pay := charm.Effect - Distance(hero.At, charm.At)
		if pay > most && !hero.Held.Has(charm.Letter) {
			best = charm
			most = pay
		}
	}
	return best
}
