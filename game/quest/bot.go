package quest

import (
	"math"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// The bot sets par, so its behaviour must never change.
//
// Before every step it lists the charms that it still needs, except those that a rival
// is about to take. For each of the nearest few it evaluates a whole tour: go there
// first, and then always to the charm with the highest effect minus distance. It steps
// toward the first charm of the tour that ends with the most health. The tours ignore
// the rivals, which replanning at every step makes up for.

const (
	// firstCharms is how many of the nearest charms the bot tries as the start of a tour.
	firstCharms = 12
	// fallPenalty ranks a tour on which the player falls below all the others.
	fallPenalty = 1000
)

// FinishWithBot lets the bot play a classic quest to its end.
func (s *State) FinishWithBot() {
	for s.Outcome() == game.Playing {
		_ = s.Walk(s.BotStep()) // every direction is legal
	}
}

// BotStep returns the bot's next step in a classic quest.
func (s *State) BotStep() grid.Direction {
	g := s.variant.(*classicGame)
	hero := g.Hero()
	goal := bestFirstCharm(hero, g.availableCharms())
	dirs := grid.Toward(hero.At, goal.At)
	next := dirs[0].From(hero.At)
	if next != goal.At && g.hasCurseAt(next) {
		return dirs[1]
	}
	return dirs[0]
}

// availableCharms lists the wanted charms that no rival is about to take, nearest first.
// Each letter has more charms than there are rivals, so some always remain.
func (g *classicGame) availableCharms() []tracker.Charm {
	wanted := g.Wanted()
	open := make([]tracker.Charm, 0, len(wanted))
	for _, charm := range wanted {
		if !g.losesRace(charm) {
			open = append(open, g.world().Charms[charm])
		}
	}
	return open
}

// losesRace reports whether a rival is on its way to a charm, and nearer.
func (g *classicGame) losesRace(charm int) bool {
	w := g.world()
	at := w.Charms[charm].At
	for player := 1; player < len(w.Players); player++ {
		rival := w.Players[player]
		onItsWay := g.model.Target(player) == charm && wants(w, rival.Held, charm) && !rival.Fallen()
		if onItsWay && grid.Distance(rival.At, at) < grid.Distance(g.Hero().At, at) {
			return true
		}
	}
	return false
}

// hasCurseAt reports whether stepping on a cell would pick up a cursed charm.
func (g *classicGame) hasCurseAt(cell tracker.Point) bool {
	w := g.world()
	for i, charm := range w.Charms {
		if charm.At == cell && charm.Effect < 0 && wants(w, g.Hero().Held, i) {
			return true
		}
	}
	return false
}

// bestFirstCharm returns the first charm of the best tour. Ties go to the nearest.
func bestFirstCharm(hero tracker.Player, open []tracker.Charm) tracker.Charm {
	best := open[0]
	most := int64(math.MinInt64)
	for _, first := range open[:min(firstCharms, len(open))] {
		health := tour(hero, first, open)
		if health > most {
			best = first
			most = health
		}
	}
	return best
}

// tour returns the health left after walking to next, and then always to the charm with
// the best net gain.
func tour(hero tracker.Player, next tracker.Charm, open []tracker.Charm) int64 {
	for {
		hero.Health -= grid.Distance(hero.At, next.At)
		if hero.Health < 0 || hero.Health+next.Effect < 1 {
			hero.Health -= fallPenalty
		}
		hero.At = next.At
		hero.Health += next.Effect
		hero.Held = hero.Held.With(next.Letter)
		if hero.Held.Len() == len(names.Word) {
			return hero.Health
		}
		next = bestPaying(hero, open)
	}
}

// bestPaying returns the missing letter's charm with the highest effect minus distance.
func bestPaying(hero tracker.Player, open []tracker.Charm) tracker.Charm {
	best := 0
	most := int64(math.MinInt64)
	for i := range open {
		charm := &open[i]
		pay := charm.Effect - grid.Distance(hero.At, charm.At)
		if pay > most && !hero.Held.Has(charm.Letter) {
			best = i
			most = pay
		}
	}
	return open[best]
}
