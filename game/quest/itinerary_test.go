package quest

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/tracker"
)

func TestALegShowsEachPartOfItsSum(t *testing.T) {
	t.Parallel()
	state := playYard(t, "").State
	wall := tracker.Point{}
	legs, end := state.Itinerary([]tracker.Point{{X: 1, Y: 4}, wall, {X: 4, Y: 2}})
	var got string
	for _, leg := range legs {
		got += fmt.Sprintln(leg.Before, leg.Cost, leg.Charm != nil, leg.Meetings, leg.Health, leg.Arrival, leg.Players[1].At)
	}
	const want = "100 2 false [{1 (1,4) -9}] 89 2 (1,4)\n89 0 false [] 89 2 (1,4)\n89 5 true [{1 (1,3) -9}] 80 7 (2,2)\n"
	if got != want || end.Health() != 80 || len(state.Trail()) != 1 {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAnItineraryAddsUpAndComesTrue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := anyClassic(t)
		if rapid.Bool().Draw(t, "a puzzle") {
			state = rapid.SampledFrom(samples()).Draw(t, "puzzle").Begin()
		}
		var places []tracker.Point
		for _, charm := range state.Wanted() {
			places = append(places, state.world().Charms[charm].At)
		}
		for rival := range state.world().Players {
			places = append(places, state.RivalRoute(rival)...)
		}
		legs, _ := state.Itinerary(rapid.SliceOfN(rapid.SampledFrom(places), 1, 12).Draw(t, "waypoints"))
		for _, leg := range legs {
			sum := leg.Before - leg.Cost
			if leg.Charm != nil {
				sum += int(leg.Charm.Effect)
			}
			for _, meeting := range leg.Meetings {
				sum += meeting.Change
				if !slices.Contains(leg.Cells, meeting.At) {
					t.Fatalf("%+v is not on the way", meeting)
				}
			}
			if leg.Health > 0 && sum != leg.Health {
				t.Fatalf("the parts of %+v add up to %d", leg, sum)
			}
			for _, step := range leg.Steps {
				if state.Outcome() == game.Playing {
					playOn(t, state, []Direction{step})
				}
			}
			if state.Health() != leg.Health || len(state.steps) != leg.Arrival || state.Outcome() != leg.Outcome ||
				!slices.Equal(state.world().Players, leg.Players) {
				t.Fatalf("%+v ends as %+v", leg, state.world().Players)
			}
		}
	})
}
