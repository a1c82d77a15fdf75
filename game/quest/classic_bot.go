package quest

import (
	"math"

	"arcade/game"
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

// suggest is the bot's next step.
func (g *classicGame) suggest() Direction {
	hero := g.Hero()
	goal := bestOpening(hero, g.openCharms())
	ways := toward(hero.At, goal.At)
	next := ways[0].from(hero.At)
	if next != goal.At && g.curseLiesAt(next) {
		return ways[1]
	}
	return ways[0]
}

// openCharms lists the wanted charms that no rival is about to take, nearest
// first. A letter lies in more places than there are rivals, so some are left.
func (g *classicGame) openCharms() []tracker.Charm {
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
	for _, r := range g.rivals {
		rival := w.Players[r.player]
		onItsWay := r.goal == charm && wants(w, rival.Held, charm) && !rival.Fallen()
		if onItsWay && Distance(rival.At, at) < Distance(g.Hero().At, at) {
			return true
		}
	}
	return false
}

// curseLiesAt reports whether stepping on a cell would pick up a cursed charm.
func (g *classicGame) curseLiesAt(cell tracker.Point) bool {
	w := g.world()
	for i, charm := range w.Charms {
		if charm.At == cell && charm.Effect < 0 && wants(w, g.Hero().Held, i) {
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
	best := 0
	most := int64(math.MinInt64)
	for i := range open {
		charm := &open[i]
		pay := charm.Effect - Distance(hero.At, charm.At)
		if pay > most && !hero.Held.Has(charm.Letter) {
			best = i
			most = pay
		}
	}
	return open[best]
}

// botRoute is what the bot would do from here, so that no plan is below par.
func (g *classicGame) botRoute() Route {
	end := g.after(len(g.steps))
	end.playOut((*State).Suggest)
	return Route{Health: end.Health(), Steps: end.steps[len(g.steps):], Wins: end.Outcome() == game.Won}
}
