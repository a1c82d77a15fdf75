package quest

import (
	"slices"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/game/quest/internal/sim"
	"arcade/tracker"
)

// classicGame is the variant for the classic quest.
type classicGame struct {
	*State
	// model decides the rivals' moves. It is always at the same turn as the timeline.
	model sim.World
}

func beginClassic(setup *tracker.Setup) *State {
	// The statistics page replays thousands of quests, so allocate for a typical one up front.
	const usualSteps = 256
	state := &State{
		Timeline: tracker.NewTimeline(setup, tracker.Effects),
		steps:    make([]grid.Direction, 0, usualSteps),
		visited:  make([]tracker.Point, 0, usualSteps),
	}
	state.variant = &classicGame{State: state, model: sim.New(setup)}
	return state
}

func (g *classicGame) restart() *State { return beginClassic(g.world().Setup) }

// turn plays a turn on the model, and copies its moves to the timeline.
func (g *classicGame) turn(direction grid.Direction) error {
	var err error
	g.model.Turn(direction, func(move tracker.Move) {
		if err == nil {
			err = g.Timeline.Append(move)
		}
	})
	return err
}

func (*classicGame) word() string                     { return names.Word }
func (*classicGame) goal() int                        { return 1 }
func (*classicGame) ground(tracker.Point) grid.Ground { return grid.Grass }
func (*classicGame) gates() [][2]tracker.Point        { return nil }
func (*classicGame) rivalRoute(int) []tracker.Point   { return nil }

func (g *classicGame) bounds() (low, high tracker.Point) {
	low = tracker.Point{X: min(mapLeft, g.Timeline.Low.X), Y: min(mapBottom, g.Timeline.Low.Y)}
	high = tracker.Point{X: max(mapRight, g.Timeline.High.X), Y: max(mapTop, g.Timeline.High.Y)}
	return low, high
}

func (g *classicGame) meetingEffect(player int) int64 { return g.model.Harm(player) }
func (g *classicGame) threatened() bool               { return g.model.Hunted() }

// Simulation returns a copy of a classic quest's model, for a search to run on.
func (s *State) Simulation() sim.World { return s.variant.(*classicGame).model }

// targets lists the helpful charms, then those that a rival would take first, and then the
// nearest cursed charm of each letter.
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
	farX := to.X < at.X-longestTrip || to.X > at.X+longestTrip
	farY := to.Y < at.Y-longestTrip || to.Y > at.Y+longestTrip
	if farX || farY {
		return Trip{}, false
	}
	var trip Trip
	trip.Steps, trip.Health, trip.RivalNearer = g.model.TryTrip(to)
	trip.Cost = len(trip.Steps)
	for _, step := range trip.Steps {
		at = step.From(at)
		trip.Cells = append(trip.Cells, at)
	}
	return trip, true
}
