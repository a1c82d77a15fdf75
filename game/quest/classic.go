package quest

import (
	"slices"

	"arcade/tracker"
)

// classicGame is the variant of a State that a Deal begins.
type classicGame struct {
	*State
	rivals []rival
	index  *charmIndex
	// kept is the simulation that the last turn was played on, when the timeline had keptAt moves.
	kept   simulation
	keptAt int
}

func beginClassic(setup *tracker.Setup) *State {
	// Statistics replay thousands of quests, so make room for a usual one at once.
	const usualSteps = 256
	state := &State{
		Timeline: tracker.NewTimeline(setup, tracker.Effects),
		steps:    make([]Direction, 0, usualSteps),
		visited:  make([]tracker.Point, 0, usualSteps),
	}
	g := &classicGame{State: state}
	for player := 1; player < len(setup.Starts); player++ {
		greed := len(setup.Starts) - 1 - player // the last rival has none
		g.rivals = append(g.rivals, rival{player: player, greed: int64(greed), goal: noGoal})
	}
	state.variant = g
	return state
}

func (g *classicGame) restart() *State { return beginClassic(g.world().Setup) }

// turn is played on a simulation, and the timeline follows its moves.
func (g *classicGame) turn(direction Direction) error {
	var err error
	g.kept = g.simulation()
	g.kept.turn(direction, func(move tracker.Move) {
		if err == nil {
			err = g.Timeline.Append(move)
		}
	})
	copy(g.rivals, g.kept.rivals[:])
	g.keptAt = g.Timeline.Len()
	return err
}

func (*classicGame) word() string                    { return Word }
func (*classicGame) goal() int                       { return 1 }
func (*classicGame) ground(tracker.Point) Ground     { return Grass }
func (*classicGame) gates() [][2]tracker.Point       { return nil }
func (*classicGame) rivalRoute(int) []tracker.Point  { return nil }
func (*classicGame) rivalNotice(stretch, int) string { return "" }

func (g *classicGame) bounds() (low, high tracker.Point) {
	low = tracker.Point{X: min(mapLeft, g.Timeline.Low.X), Y: min(mapBottom, g.Timeline.Low.Y)}
	high = tracker.Point{X: max(mapRight, g.Timeline.High.X), Y: max(mapTop, g.Timeline.High.Y)}
	return low, high
}

func (g *classicGame) felt(player int) int64 {
	sim := g.simulation()
	return g.rivals[player-1].harm(&sim)
}

func (g *classicGame) threatened() bool {
	sim := g.simulation()
	for _, r := range g.rivals {
		if r.hunts(&sim) {
			return true
		}
	}
	return false
}

// targets has the helpful charms, then those that a rival would take first, and
// then the nearest cursed one of each letter.
func (g *classicGame) targets() []int {
	var helpful, contested, cursed []int
	var cursedLetters tracker.Letters
	for _, i := range g.Wanted() {
		charm := &g.world().Charms[i]
		switch {
		case charm.Effect >= 0:
			if trip, _ := g.Trip(charm.At); trip.RivalNearer {
				contested = append(contested, i)
			} else {
				helpful = append(helpful, i)
			}
		case !cursedLetters.Has(charm.Letter):
			cursed = append(cursed, i)
			cursedLetters = cursedLetters.With(charm.Letter)
		}
	}
	return slices.Concat(helpful, contested, cursed)
}

func (g *classicGame) trip(to tracker.Point) (Trip, bool) {
	// longestTrip is more steps than any player has the health for.
	const longestTrip = 500
	at := g.Hero().At
	farAcross := to.X < at.X-longestTrip || to.X > at.X+longestTrip
	farAlong := to.Y < at.Y-longestTrip || to.Y > at.Y+longestTrip
	if farAcross || farAlong {
		return Trip{}, false
	}
	sim := g.simulation()
	steps := sim.walkTo(to, diagonal, make([]Direction, 0, Distance(at, to)))
	trip := Trip{Steps: steps, Cells: make([]tracker.Point, len(steps)), Cost: len(steps)}
	charm := sim.index.on(to, sim.wantedBy(sim.hero()))
	for i, step := range steps {
		at = step.from(at)
		trip.Cells[i] = at
		if !sim.over() {
			sim.turn(step, nil)
		}
	}
	trip.Health = int(sim.hero().health)
	gone := charm != 0 && !sim.lying.has(charm.first())
	trip.RivalNearer = gone && !sim.hero().carried.has(charm.first())
	return trip, true
}

func (g *classicGame) plan(stop func() bool) Route {
	bots := g.botRoute()
	searched := beamSearch(g.simulation(), beamWidth, stop)
	if searched.Wins && searched.Health >= bots.Health {
		return searched
	}
	return bots
}
