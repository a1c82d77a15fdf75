package quest_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/game/quest/internal/questtest"
	"arcade/tracker"
)

func TestAPreviewListsItsMeetings(t *testing.T) {
	t.Parallel()
	state := questtest.PlayYard(t, "").State
	preview, _ := state.Preview(tracker.Point{X: 1, Y: 4})
	got := fmt.Sprint(preview.Cost, preview.Charm, preview.Meetings, preview.Health)
	if got != "2 <nil> [{1 (1,4) -9}] 89" || len(state.Trail()) != 1 {
		t.Errorf("got %s", got)
	}
	if _, possible := state.Preview(tracker.Point{}); possible {
		t.Error("there is a preview of a trip into a wall")
	}
}

func TestAPreviewAddsUpAndComesTrue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyClassic(t)
		if rapid.Bool().Draw(t, "a puzzle") {
			state = rapid.SampledFrom(samples()).Draw(t, "puzzle").Begin()
		}
		var places []tracker.Point
		for _, charm := range state.Wanted() {
			places = append(places, state.Timeline.World.Charms[charm].At)
		}
		for rival := range state.Timeline.World.Players {
			places = append(places, state.RivalRoute(rival)...)
		}
		for _, to := range rapid.SliceOfN(rapid.SampledFrom(places), 1, 12).Draw(t, "destinations") {
			preview, possible := state.Preview(to)
			if !possible {
				continue
			}
			sum := state.Health() - preview.Cost
			if preview.Charm != nil {
				sum += int(preview.Charm.Effect)
			}
			for _, meeting := range preview.Meetings {
				sum += meeting.Change
				if !slices.Contains(preview.Cells, meeting.At) {
					t.Fatalf("%+v is not on the way", meeting)
				}
			}
			if preview.Health > 0 && sum != preview.Health {
				t.Fatalf("the parts of %+v add up to %d", preview, sum)
			}
			state.WalkAll(preview.Steps)
			if state.Health() != preview.Health {
				t.Fatalf("%+v ends with %d", preview, state.Health())
			}
		}
	})
}
