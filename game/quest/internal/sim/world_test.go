package sim

import (
	"testing"

	"pgregory.net/rapid"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

func TestAWorldAgreesWithTheTracker(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		// The map is cramped, so that players often meet and fall.
		coordinate := rapid.Int64Range(-5, 5)
		point := rapid.Custom(func(t *rapid.T) tracker.Point {
			return tracker.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
		})
		const charms = 4 * len(names.Word)
		cells := rapid.SliceOfNDistinct(point, charms+4, charms+4, rapid.ID).Draw(t, "cells")
		setup := &tracker.Setup{Starts: []tracker.Start{{Name: names.Hero, At: cells[charms]}}}
		for i, name := range names.Rivals {
			setup.Starts = append(setup.Starts, tracker.Start{Name: name, At: cells[charms+1+i]})
		}
		for i, at := range cells[:charms] {
			effect := rapid.Int64Range(-40, 25).Draw(t, "effect")
			setup.Charms = append(setup.Charms, tracker.Charm{Letter: names.Word[i%len(names.Word)], At: at, Effect: effect})
		}

		world, timeline := New(setup), tracker.NewTimeline(setup, tracker.Effects)
		for turn := 0; turn < 60 && !world.over(); turn++ {
			world.Turn(rapid.SampledFrom(grid.Directions[:]).Draw(t, "step"), func(move tracker.Move) {
				if err := timeline.Append(move); err != nil {
					t.Fatal(err)
				}
			})
			for i, want := range timeline.World.Players {
				got := world.players[i]
				if got.at != want.At || got.health != want.Health || got.letters != want.Held.Len() {
					t.Fatalf("player %d is %+v in the model, and %+v in the tracker", i, got, want)
				}
			}
		}
	})
}
