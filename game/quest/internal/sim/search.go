package sim

import (
	"cmp"
	"math"
	"slices"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// Search is a beam search. A route has ten legs, each a walk to one charm. The search
// extends every route in the beam by its most promising legs, with the rivals moving as
// they would in play. It keeps the best of the longer routes, and repeats until the word
// is complete. The result is strong but not proven best, because a route that was dropped
// early might have ended better.

const (
	// legsTried is how many charms are tried as the next one of each route.
	legsTried = 20
	// stepsPerPoint discounts distances in the estimate, because the walks to the missing
	// letters overlap.
	stepsPerPoint = 3
)

// leg is one leg of a route. Following previous gives the whole route.
type leg struct {
	previous *leg
	charm    int
	shape    walkShape
}

// candidate is a route, and the world at its end.
type candidate struct {
	last     *leg
	end      World
	estimate int64
}

// routeEnd is a route's last cell and the charms that it collected. Among routes with the
// same routeEnd, only the one with the best estimate is kept.
type routeEnd struct {
	at      tracker.Point
	carried charmSet
}

// beam collects the routes for the next round.
type beam struct {
	routes  []candidate
	indexOf map[routeEnd]int // in routes
	buffer  []grid.Direction
}

// Search returns the best winning route that it finds when it keeps width routes after
// each leg, and the health at its end. It returns no steps if it finds none, or if stop,
// which may be nil, returns true.
func Search(start World, width int, stop func() bool) (steps []grid.Direction, health int) {
	routes := []candidate{{end: start}}
	next := beam{indexOf: map[routeEnd]int{}}
	for !routes[0].end.hero().finished() {
		for i := range routes {
			if stop != nil && stop() {
				return nil, 0
			}
			next.extend(&routes[i])
		}
		routes = next.takeBest(width, routes)
		if len(routes) == 0 {
			return nil, 0
		}
	}
	best := &routes[0]
	return best.last.replay(&start), int(best.end.hero().health)
}

// extend tries the best-paying legs from the end of a route.
func (b *beam) extend(route *candidate) {
	for _, charm := range route.end.bestPayingCharms(legsTried) {
		for _, shape := range [...]walkShape{diagonal, horizontalFirst, verticalFirst} {
			end := route.end
			b.buffer = end.walkTo(end.index.charms[charm].At, shape, b.buffer)
			arrived := end.collect(charm, b.buffer)
			if arrived {
				b.add(&end, leg{previous: route.last, charm: charm, shape: shape})
			}
			// Another shape is worth trying only to get away from a rival.
			if end.hitCount() == route.end.hitCount() {
				break
			}
		}
	}
}

func (b *beam) add(end *World, last leg) {
	estimate := end.estimate()
	key := routeEnd{at: end.hero().at, carried: end.hero().carried}
	place, known := b.indexOf[key]
	if known && b.routes[place].estimate >= estimate {
		return
	}
	kept := last // only the legs that are kept go on the heap
	route := candidate{last: &kept, end: *end, estimate: estimate}
	if known {
		b.routes[place] = route
		return
	}
	b.indexOf[key] = len(b.routes)
	b.routes = append(b.routes, route)
}

// takeBest empties the beam and returns its best routes. It reuses buffer.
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
	clear(b.indexOf)
	return best
}

// replay plays the route that ends with this leg, and returns its steps.
func (l *leg) replay(world *World) []grid.Direction {
	if l == nil {
		return nil
	}
	steps := l.previous.replay(world)
	walk := world.walkTo(world.index.charms[l.charm].At, l.shape, nil)
	world.collect(l.charm, walk)
	return append(steps, walk...)
}

// collect walks to a charm, and reports whether the player got it without falling.
func (world *World) collect(charm int, walk []grid.Direction) bool {
	for _, step := range walk {
		if !world.onMap.has(charm) || world.over() {
			return false
		}
		world.Turn(step, nil)
	}
	return !world.hero().fallen()
}

// hitCount counts the rivals who have walked into the player.
func (world *World) hitCount() int {
	count := 0
	for _, r := range world.rivals {
		if r.hasHit {
			count++
		}
	}
	return count
}

// bestPayingCharms lists the wanted charms with the highest effect minus distance.
func (world *World) bestPayingCharms(count int) []int {
	var pay [64]int64
	charms := make([]int, 0, len(pay))
	for left := world.wantedBy(world.hero()); left != 0; left = left.rest() {
		charm := &world.index.charms[left.first()]
		pay[left.first()] = charm.Effect - grid.Distance(world.hero().at, charm.At)
		charms = append(charms, left.first())
	}
	slices.SortStableFunc(charms, func(a, b int) int { return cmp.Compare(pay[b], pay[a]) })
	return charms[:min(count, len(charms))]
}

// estimate ranks routes that have the same number of legs. It adds the health so far and,
// for each missing letter, the value of its best charm. The unit is 1/stepsPerPoint
// health.
func (world *World) estimate() int64 {
	hero := world.hero()
	estimate := stepsPerPoint * hero.health
	for _, letter := range []byte(names.Word) {
		left := world.wantedBy(hero) & world.index.byLetter[letter-'A']
		if left == 0 {
			continue
		}
		most := int64(math.MinInt64)
		for ; left != 0; left = left.rest() {
			charm := &world.index.charms[left.first()]
			most = max(most, stepsPerPoint*charm.Effect-grid.Distance(hero.at, charm.At))
		}
		estimate += most
	}
	return estimate
}
