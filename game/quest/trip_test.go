package quest_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/mapmaker"
	"arcade/tracker"
)

// stepsRoundCharms is a plain breadth-first search.
func stepsRoundCharms(state *quest.State, to tracker.Point) int {
	blocked := map[tracker.Point]bool{}
	for _, charm := range state.Wanted() {
		blocked[state.Timeline.World.Charms[charm].At] = true
	}
	from := state.Hero().At
	steps := map[tracker.Point]int{from: 0}
	for queue := []tracker.Point{from}; ; queue = queue[1:] {
		for _, dir := range grid.Directions {
			next := dir.From(queue[0])
			if next == to {
				return steps[queue[0]] + 1
			}
			_, seen := steps[next]
			farOff := grid.Distance(from, next)+grid.Distance(next, to) > grid.Distance(from, to)+10
			if !seen && !blocked[next] && !farOff {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

// checkTrip walks a trip, and checks each of its fields.
func checkTrip(t *rapid.T, state *quest.State, trip quest.Trip) {
	end := trip.Cells[len(trip.Cells)-1]
	charm := slices.IndexFunc(state.Timeline.World.Charms, func(c tracker.Charm) bool { return c.At == end })
	wanted := slices.Contains(state.Wanted(), charm)
	held := state.Hero().Held
	for i, step := range trip.Steps {
		if state.Hero().Fallen() {
			break
		}
		if state.Hero().Held != held {
			t.Fatalf("step %d picked up a charm", i)
		}
		if err := state.Walk(step); err != nil || state.Hero().At != trip.Cells[i] {
			t.Fatalf("step %d ends on %s, not %s: %v", i+1, state.Hero().At, trip.Cells[i], err)
		}
	}
	if state.Health() != trip.Health {
		t.Fatalf("the health on arrival is %d, not %d", state.Health(), trip.Health)
	}
	missed := wanted && state.Hero().Held == held
	if !state.Hero().Fallen() && missed != trip.RivalNearer {
		t.Fatalf("RivalNearer is %v, and the charm was missed: %v", trip.RivalNearer, missed)
	}
}

func TestAClassicTripIsShortestAndComesTrue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyClassic(t)
		questtest.Wander(t, state, rapid.IntRange(0, 3).Draw(t, "legs"), func(grid.Direction) {})
		to := rapid.SampledFrom(state.Timeline.World.Charms).Draw(t, "charm").At
		if rapid.Bool().Draw(t, "level with the player, where charms get in the way") {
			to.Y = state.Hero().At.Y
		}
		trip, found := state.Trip(to)
		if found != (to != state.Hero().At && state.Outcome() == game.Playing) {
			t.Fatalf("a trip to %s is found: %v", to, found)
		}
		if !found {
			return
		}
		if want := stepsRoundCharms(state, to); trip.Cost != want || len(trip.Steps) != want {
			t.Fatalf("the trip costs %d, want %d", trip.Cost, want)
		}
		checkTrip(t, state, trip)
	})
}

func TestAClassicQuestAnswersWhatAPuzzleDoes(t *testing.T) {
	t.Parallel()
	state := questtest.PlayOn(t, quest.NewDeal(1).Begin(), grid.ParseWalk("ur"))
	low, high := state.Bounds()
	if low != (tracker.Point{X: -63, Y: -24}) || high != (tracker.Point{X: 71, Y: 23}) {
		t.Errorf("the bounds are %s and %s", low, high)
	}
	if state.Word() != names.Word || state.Goal() != 1 || state.Ground(low) != grid.Grass || state.Gates() != nil || state.RivalRoute(1) != nil {
		t.Error("a classic quest has some part of a puzzle")
	}
	if got := fmt.Sprint(state.Trail()); got != "[(0,0) (0,1) (1,1)]" {
		t.Errorf("the trail is %s", got)
	}
	if _, found := state.Trip(tracker.Point{X: 1 << 62}); found {
		t.Error("there is a trip to the end of the world")
	}
}

func TestACursedRivalThreatensFromHuntRange(t *testing.T) {
	t.Parallel()
	state := questtest.PlayOn(t, staged(0), grid.ParseWalk("u")) // Grub takes his curse, four steps away
	if !state.Threatened() || state.Harm(1) != -98 {
		t.Errorf("threatened: %v, by %d", state.Threatened(), state.Harm(1))
	}
	if staged(0).Threatened() {
		t.Error("a rival with no charms is a threat")
	}
}

// playByTab always travels to the first target. It counts Tab and Enter for each
// trip, and Enter again whenever a rival's coming stops the walk.
func playByTab(state *quest.State) (presses int) {
	for state.Outcome() == game.Playing {
		charm := state.Targets()[0]
		trip, _ := state.Trip(state.Timeline.World.Charms[charm].At)
		presses += 2
		for i, step := range trip.Steps {
			calm := !state.Threatened()
			_ = state.Walk(step)
			if state.Outcome() != game.Playing || !state.Timeline.World.Lying(charm) {
				break
			}
			if calm && state.Threatened() && i < len(trip.Steps)-1 {
				presses++
			}
		}
	}
	return presses
}

func TestTabAndEnterAreQuickButDoNotPlayForYou(t *testing.T) {
	t.Parallel()
	const seeds = 30
	var presses, wins int
	for _, s := range classicSamples()[:seeds] {
		state := s.deal.Begin()
		pressed := playByTab(state)
		if state.Outcome() == game.Won {
			presses += pressed
			wins++
		}
	}
	if wins == 0 || wins > seeds*2/3 || presses > 25*wins {
		t.Errorf("%d of %d quests were won, in %d presses", wins, seeds, presses)
	}
}

func BenchmarkTabAndEnter(b *testing.B) {
	const seeds = 1000
	for b.Loop() {
		var wins, score, presses float64
		for seed := range uint64(seeds) {
			state := quest.NewDeal(seed).Begin()
			pressed := playByTab(state)
			if state.Outcome() == game.Won {
				wins++
				score += float64(state.Health())
				presses += float64(pressed)
			}
		}
		b.ReportMetric(wins, "won")
		b.ReportMetric(score/wins, "score/win")
		b.ReportMetric(presses/wins, "presses/win")
	}
}

func BenchmarkHelp(b *testing.B) {
	for name, state := range map[string]*quest.State{"classic": quest.NewDeal(1).Begin(), "puzzle": mapmaker.NewPuzzle(game.Levels, 1).Begin()} {
		charms := state.Timeline.World.Charms
		b.Run(name+"/Trip", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				state.Trip(charms[i%len(charms)].At)
			}
		})
		b.Run(name+"/Targets", func(b *testing.B) {
			for b.Loop() {
				state.Targets()
			}
		})
		b.Run(name+"/Preview", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				state.Preview(charms[i%len(charms)].At)
			}
		})
	}
}
