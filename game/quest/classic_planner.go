package quest

import (
	"cmp"
	"math"
	"slices"

	"arcade/tracker"
)

// The classic planner is a beam search. A route is ten legs, each a walk to one
// charm. From every route kept so far it plays out the legs that look best, with
// the rivals moving as they really would. Of the longer routes it keeps only the
// most promising, and so on until the word is whole. That is strong, but it
// proves nothing: a route dropped early might have ended best.

const (
	// beamWidth is how many routes are kept after each leg.
	beamWidth = 500
	// legsTried is how many charms are tried as the next one of each route.
	legsTried = 20
	// stepsPerPoint discounts the way to a charm when the rest of a route is
	// guessed, because the ways to the missing letters overlap.
	stepsPerPoint = 3
)

// leg is the last leg of a route, and through before the whole of it.
type leg struct {
	before *leg
	charm  int
	shape  walkShape
}

// candidate is a route and where it leads.
type candidate struct {
	last     *leg
	end      simulation
	estimate int64
}

// routeEnd is where a route ends, and with what. Of the routes that share one,
// only the most promising is kept.
type routeEnd struct {
	at      tracker.Point
	carried charmSet
}

// beam gathers the routes that are one leg longer.
type beam struct {
	routes []candidate
	places map[routeEnd]int // in routes
	buffer []Direction
}

func beamSearch(start simulation, width int, stop func() bool) Route {
	routes := []candidate{{end: start}}
	next := beam{places: map[routeEnd]int{}}
	for !routes[0].end.hero().finished() {
		for i := range routes {
			if stop() {
				return Route{}
			}
			next.extend(&routes[i])
		}
		routes = next.takeBest(width, routes)
		if len(routes) == 0 {
			return Route{}
		}
	}
	best := &routes[0]
	return Route{Health: int(best.end.hero().health), Steps: best.last.retrace(&start), Wins: true}
}

// extend tries the best-paying legs from the end of a route.
func (b *beam) extend(route *candidate) {
	for _, charm := range route.end.bestPayingCharms(legsTried) {
		for _, shape := range [...]walkShape{diagonal, acrossFirst, alongFirst} {
			end := route.end
			b.buffer = end.walkTo(end.index.charms[charm].At, shape, b.buffer)
			arrived := end.fetch(charm, b.buffer)
			if arrived {
				b.add(&end, leg{before: route.last, charm: charm, shape: shape})
			}
			// Another shape is worth trying only to get away from a rival.
			if end.bumps() == route.end.bumps() {
				break
			}
		}
	}
}

func (b *beam) add(end *simulation, last leg) {
	estimate := end.estimate()
	key := routeEnd{at: end.hero().at, carried: end.hero().carried}
	place, known := b.places[key]
	if known && b.routes[place].estimate >= estimate {
		return
	}
	kept := last // only the legs that are kept go on the heap
	route := candidate{last: &kept, end: *end, estimate: estimate}
	if known {
		b.routes[place] = route
		return
	}
	b.places[key] = len(b.routes)
	b.routes = append(b.routes, route)
}

// takeBest empties the beam, and writes its most promising routes over buffer.
func (b *beam) takeBest(width int, buffer []candidate) []candidate {
	order := make([]int, len(b.routes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(b.routes[j].estimate, b.routes[i].estimate), cmp.Compare(i, j))
	})
	best := buffer[:0]
	for _, i := range order[:min(width, len(order))] {
		best = append(best, b.routes[i])
	}
	b.routes = b.routes[:0]
	clear(b.places)
	return best
}

// retrace plays the route that ends with this leg on sim, and returns its steps.
func (l *leg) retrace(sim *simulation) []Direction {
	if l == nil {
		return nil
	}
	steps := l.before.retrace(sim)
	walk := sim.walkTo(sim.index.charms[l.charm].At, l.shape, nil)
	sim.fetch(l.charm, walk)
	return append(steps, walk...)
}

// fetch walks to a charm, and reports whether the player got it and still stands.
func (sim *simulation) fetch(charm int, walk []Direction) bool {
	for _, step := range walk {
		if !sim.lying.has(charm) || sim.over() {
			return false
		}
		sim.turn(step, nil)
	}
	return !sim.hero().fallen()
}

// bumps counts the rivals who have walked into the player.
func (sim *simulation) bumps() int {
	count := 0
	for _, r := range sim.rivals {
		if r.bumped {
			count++
		}
	}
	return count
}

// bestPayingCharms lists the wanted charms whose effects most exceed the walk to them.
func (sim *simulation) bestPayingCharms(count int) []int {
	var pay [64]int64
	charms := make([]int, 0, len(pay))
	for left := sim.wantedBy(sim.hero()); left != 0; left = left.rest() {
		charm := &sim.index.charms[left.first()]
		pay[left.first()] = charm.Effect - Distance(sim.hero().at, charm.At)
		charms = append(charms, left.first())
	}
	slices.SortStableFunc(charms, func(a, b int) int { return cmp.Compare(pay[b], pay[a]) })
	return charms[:min(count, len(charms))]
}

// estimate ranks routes of as many legs: the health so far, and for each missing
// letter the best that its charms offer. It is counted in discounted steps.
func (sim *simulation) estimate() int64 {
	hero := sim.hero()
	estimate := stepsPerPoint * hero.health
	for _, letter := range []byte(Word) {
		left := sim.wantedBy(hero) & sim.index.byLetter[letter-'A']
		if left == 0 {
			continue
		}
		most := int64(math.MinInt64)
		for ; left != 0; left = left.rest() {
			charm := &sim.index.charms[left.first()]
			most = max(most, stepsPerPoint*charm.Effect-Distance(hero.at, charm.At))
		}
		estimate += most
	}
	return estimate
}
