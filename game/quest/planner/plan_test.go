package planner

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/internal/sim"
	"arcade/game/quest/mapmaker"
)

var samples = questtest.Samples(mapmaker.NewPuzzle)

func TestRoutesGiveTheirHealthFromAnyState(t *testing.T) {
	t.Parallel()
	const narrow = 3
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyClassic(t)
		questtest.Wander(t, state, rapid.IntRange(0, 4).Draw(t, "legs"), func(grid.Direction) {})
		if state.Outcome() != game.Playing {
			return
		}
		steps, health := sim.Search(state.Simulation(), narrow, nil)
		if steps != nil && (questtest.PlayOn(t, state, steps).Health() != health || state.Outcome() != game.Won) {
			t.Fatalf("the route is %s with %d, and should win with %d", state.Outcome(), state.Health(), health)
		}
	})
}

func TestAPlanBeatsParAndNamesADetour(t *testing.T) {
	t.Parallel()
	deal := quest.NewDeal(0)
	state := deal.Begin()
	stopped := Plan(state, func() bool { return true })
	if !stopped.Wins || stopped.Health != deal.Par {
		t.Errorf("a stopped plan gives %d, and par is %d", stopped.Health, deal.Par)
	}
	best := Plan(state, nil)
	if state.Timeline.Len() != 0 {
		t.Fatal("planning moved the player")
	}
	if questtest.PlayOn(t, state, best.Steps).Health() != best.Health || !best.Wins || best.Health != 118 {
		t.Fatalf("the plan says %d and gives %d; par is %d", best.Health, state.Health(), deal.Par)
	}
	if detour, found := CostliestDetour(state, best); found {
		t.Errorf("the best route has the detour %+v", detour)
	}

	last := len(best.Steps) - 1
	cuts := charmSteps(state)
	dawdler := questtest.PlayOn(t, state.At(last), grid.ParseWalk(map[grid.Direction]string{grid.Up: "du", grid.Down: "ud", grid.Left: "rl", grid.Right: "lr"}[best.Steps[last]]))
	questtest.PlayOn(t, dawdler, best.Steps[last:])
	charm, _ := lastPickup(state)
	want := Detour{From: cuts[len(cuts)-2], To: last + 3, Cost: 2, Text: "The walk to the " + charm.Text + " cost you 2 of your best finish."}
	if got, _ := CostliestDetour(dawdler, best); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkPlan(b *testing.B) {
	const seeds = 20
	for b.Loop() {
		var health, par float64
		var total, slowest time.Duration
		for seed := range uint64(seeds) {
			deal := quest.NewDeal(seed)
			started := time.Now()
			route := Plan(deal.Begin(), nil)
			total += time.Since(started)
			slowest = max(slowest, time.Since(started))
			if route.Health < deal.Par || questtest.PlayOn(b, deal.Begin(), route.Steps).Health() != route.Health {
				b.Fatalf("seed %d: the route does not give %d, or par", seed, route.Health)
			}
			health += float64(route.Health)
			par += float64(deal.Par)
		}
		b.ReportMetric(health/seeds, "health")
		b.ReportMetric(par/seeds, "par")
		b.ReportMetric(total.Seconds()/seeds, "mean-s")
		b.ReportMetric(slowest.Seconds(), "slowest-s")
	}
}

func BenchmarkDetour(b *testing.B) {
	deal := quest.NewDeal(0)
	best := Plan(deal.Begin(), nil)
	played := deal.Begin()
	played.FinishWithBot()
	for b.Loop() {
		CostliestDetour(played, best)
	}
}

func TestResultsAndWhatWentWrong(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ walk, result, losing, detour string }{
		{"duldddllu", "won: ", "", ""},
		{"rrrdrruuur", "won: ", "", "The walk to the Oat cake cost you 2 of your best finish."},
		{"dulrlrldddllu", "lost: finished 2 short of the goal", "Step 6, going right for the Lynx whisker, put the goal out of reach: 98 was the most left to get.", "The walk to the Lynx whisker cost you 4 of your best finish."},
		{"uuddr", "playing: ", "Step 2, into a rival's path, put the goal out of reach: 88 was the most left to get.", "Walking without reaching a charm cost you 42 of your best finish."},
		{"du" + strings.Repeat("lr", 51), "lost: fell with 1 of 3 letters", "Step 6, going right, put the goal out of reach: 98 was the most left to get.", "The walk after your last charm cost you 102 of your best finish."},
	} {
		play := questtest.PlayYard(t, c.walk)
		_, losing := LosingMove(play.Deal, play.State)
		detour, _ := CostliestDetour(play.State, Plan(play.At(0), nil))
		result := play.Result()
		got := fmt.Sprintf("%s: %s", result.Outcome, result.Text)
		if got != c.result || losing != c.losing || detour.Text != c.detour {
			t.Errorf("%s: got %q, %q and %q", c.walk, got, losing, detour.Text)
		}
	}
}

func FuzzPuzzle(f *testing.F) {
	f.Add(questtest.Yard)
	f.Fuzz(func(t *testing.T, text string) {
		puzzle, err := questtest.ReadPuzzle(text)
		state := puzzle.Begin()
		route := Plan(state, nil)
		if questtest.PlayOn(t, state, route.Steps).Health() != route.Health || err == nil && route.Health < puzzle.Best {
			t.Errorf("the plan says %d and gives %d, and the best is %d", route.Health, state.Health(), puzzle.Best)
		}
	})
}

func TestTheLosingMoveIsTheFirstWithNoWinAfterIt(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		play := questtest.AnyPuzzlePlay(t, samples())
		step, sentence := LosingMove(play.Deal, play.State)
		if step == 0 {
			if sentence != "" || !Advise(play.State).Winnable {
				t.Fatalf("no step lost a lost puzzle: %q", sentence)
			}
			return
		}
		if !Advise(play.At(step-1)).Winnable || Advise(play.At(step)).Winnable || len(sentence) > 3*38 { // three rows of the smallest window
			t.Fatalf("step %d is not the one: %s", step, sentence)
		}
	})
}

func TestFollowingAdviceEndsWithTheBestHealth(t *testing.T) {
	t.Parallel()
	for _, puzzle := range samples() {
		if puzzle.Seed != 0 {
			continue
		}
		state := puzzle.Begin()
		for state.Outcome() == game.Playing {
			advice := Advise(state)
			if !advice.Winnable || advice.Notice == "" || len(advice.Notice) > 76 || len(advice.Why) > 76 {
				t.Fatalf("level %d: %+v", puzzle.Level, advice)
			}
			if strings.Contains(advice.Notice, "meets a curse") && !directWayIsCursed(state) {
				t.Errorf("level %d, after %s: %s", puzzle.Level, grid.FormatWalk(state.Steps()), advice.Notice)
			}
			questtest.PlayOn(t, state, []grid.Direction{grid.Direction(advice.Move)})
		}
		if state.Health() != puzzle.Best {
			t.Errorf("level %d: the advice ends with %d, not %d", puzzle.Level, state.Health(), puzzle.Best)
		}
	}
}

// directWayIsCursed walks straight to the plan's next charm, and reports whether a rival does harm.
func directWayIsCursed(state *quest.State) bool {
	trip, _ := state.Trip(firstLeg(state, Plan(state, nil).Steps).end.Hero().At)
	end := state.Clone()
	end.WalkAll(trip.Steps)
	_, meetings := end.EventsSince(state.Timeline.Len())
	return slices.ContainsFunc(meetings, func(m quest.Meeting) bool { return m.Change < 0 })
}

func BenchmarkHelpInAPuzzle(b *testing.B) {
	state := mapmaker.NewPuzzle(game.Levels, 1).Begin()
	for b.Loop() {
		Advise(state)
	}
}
