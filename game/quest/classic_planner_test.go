package quest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/tracker"
)

// wander plays some legs of a classic quest, to charms of every kind.
func wander(t *rapid.T, state *State, legs int, eachStep func(Direction)) {
	for range legs {
		if state.Outcome() != game.Playing {
			return
		}
		charm := rapid.SampledFrom(state.Wanted()[:3]).Draw(t, "charm")
		trip, _ := state.Trip(state.world().Charms[charm].At)
		for _, step := range trip.Steps {
			if state.Outcome() == game.Playing {
				_ = state.Walk(step)
				eachStep(step)
			}
		}
	}
}

func classicOf(s *State) *classicGame { return s.variant.(*classicGame) }

func anyClassic(t *rapid.T) *State { return Deal{Seed: rapid.Uint64().Draw(t, "seed")}.Begin() }

// playOn takes all the steps, none of which may come after the end.
func playOn(t rapid.TB, state *State, steps []Direction) *State {
	t.Helper()
	for i, step := range steps {
		if state.Outcome() != game.Playing {
			t.Fatalf("the quest is over before step %d of %s", i+1, Spell(steps))
		}
		if err := state.Walk(step); err != nil {
			t.Fatalf("step %d of %s: %v", i+1, Spell(steps), err)
		}
	}
	return state
}

func TestASimulationLeftToItselfKeepsUpWithTheTimeline(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := anyClassic(t)
		alone := classicOf(state).simulation()
		wander(t, state, len(Word), func(step Direction) {
			alone.turn(step, nil)
			if alone != classicOf(state).simulation() {
				t.Fatalf("the simulation is %+v, and the timeline %+v", alone, classicOf(state).simulation())
			}
		})
	})
}

// stepsRoundCharms is a plain breadth-first search.
func stepsRoundCharms(state *State, to tracker.Point) int {
	blocked := map[tracker.Point]bool{}
	for _, charm := range state.Wanted() {
		blocked[state.world().Charms[charm].At] = true
	}
	from := state.Hero().At
	steps := map[tracker.Point]int{from: 0}
	for queue := []tracker.Point{from}; ; queue = queue[1:] {
		for _, way := range directions {
			next := way.from(queue[0])
			if next == to {
				return steps[queue[0]] + 1
			}
			_, seen := steps[next]
			farOff := Distance(from, next)+Distance(next, to) > Distance(from, to)+10
			if !seen && !blocked[next] && !farOff {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

// checkTrip walks a trip, and holds it to all that it says.
func checkTrip(t *rapid.T, state *State, trip Trip) {
	end := trip.Cells[len(trip.Cells)-1]
	charm := slices.IndexFunc(state.world().Charms, func(c tracker.Charm) bool { return c.At == end })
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
		state := anyClassic(t)
		wander(t, state, rapid.IntRange(0, 3).Draw(t, "legs"), func(Direction) {})
		to := rapid.SampledFrom(state.world().Charms).Draw(t, "charm").At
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
	state := playOn(t, NewDeal(1).Begin(), ReadWalk("ur"))
	low, high := state.Bounds()
	if low != (tracker.Point{X: -63, Y: -24}) || high != (tracker.Point{X: 71, Y: 23}) {
		t.Errorf("the bounds are %s and %s", low, high)
	}
	if state.Word() != Word || state.Goal() != 1 || state.Ground(low) != Grass || state.Gates() != nil || state.RivalRoute(1) != nil {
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
	state := playOn(t, staged(0), ReadWalk("u")) // Grub takes his curse, four steps away
	if !state.Threatened() || state.Harm(1) != -98 {
		t.Errorf("threatened: %v, by %d", state.Threatened(), state.Harm(1))
	}
	if staged(0).Threatened() {
		t.Error("a rival with no charms is a threat")
	}
}

func TestRoutesGiveTheirHealthFromAnyState(t *testing.T) {
	t.Parallel()
	const narrow = 3
	rapid.Check(t, func(t *rapid.T) {
		state := anyClassic(t)
		wander(t, state, rapid.IntRange(0, 4).Draw(t, "legs"), func(Direction) {})
		if state.Outcome() != game.Playing {
			return
		}
		route := beamSearch(classicOf(state).simulation(), narrow, never)
		if route.Wins && playOn(t, state, route.Steps).Health() != route.Health {
			t.Fatalf("the route gives %d, not %d", state.Health(), route.Health)
		}
		if route.Wins != (state.Outcome() == game.Won) {
			t.Fatalf("the route wins: %v, and the quest is %s", route.Wins, state.Outcome())
		}
	})
}

func TestAPlanBeatsParAndNamesADetour(t *testing.T) {
	t.Parallel()
	deal := NewDeal(0)
	state := deal.Begin()
	stopped := state.Plan(func() bool { return true })
	if !stopped.Wins || stopped.Health != deal.Par {
		t.Errorf("a stopped plan gives %d, and par is %d", stopped.Health, deal.Par)
	}
	best := state.Plan(nil)
	if state.Timeline.Len() != 0 {
		t.Fatal("planning moved the player")
	}
	if playOn(t, state, best.Steps).Health() != best.Health || !best.Wins || best.Health != 118 {
		t.Fatalf("the plan says %d and gives %d; par is %d", best.Health, state.Health(), deal.Par)
	}
	if detour, found := state.CostliestDetour(best, nil); found {
		t.Errorf("the best route has the detour %+v", detour)
	}

	last := len(best.Steps) - 1
	cuts := state.cuts()
	dawdler := playOn(t, state.after(last), ReadWalk(map[Direction]string{Up: "du", Down: "ud", Left: "rl", Right: "lr"}[best.Steps[last]]))
	playOn(t, dawdler, best.Steps[last:])
	charm, _ := state.justFound()
	want := Detour{From: cuts[len(cuts)-2], To: last + 3, Cost: 2, Text: "The walk to the " + charm.Text + " cost you 2 of your best finish."}
	if got, _ := dawdler.CostliestDetour(best, nil); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// playByTab always travels to the first target. It counts Tab and Enter for each
// trip, and Enter again whenever a rival's coming stops the walk.
func playByTab(state *State) (presses int) {
	for state.Outcome() == game.Playing {
		charm := state.Targets()[0]
		trip, _ := state.Trip(state.world().Charms[charm].At)
		presses += 2
		for i, step := range trip.Steps {
			calm := !state.Threatened()
			_ = state.Walk(step)
			if state.Outcome() != game.Playing || !state.world().Lying(charm) {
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
			state := NewDeal(seed).Begin()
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

func BenchmarkPlan(b *testing.B) {
	const seeds = 20
	for b.Loop() {
		var health, par float64
		var total, slowest time.Duration
		for seed := range uint64(seeds) {
			deal := NewDeal(seed)
			started := time.Now()
			route := deal.Begin().Plan(nil)
			total += time.Since(started)
			slowest = max(slowest, time.Since(started))
			if route.Health < deal.Par || playOn(b, deal.Begin(), route.Steps).Health() != route.Health {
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
	deal := NewDeal(0)
	best := deal.Begin().Plan(nil)
	played := deal.follow((*State).Suggest)
	for b.Loop() {
		played.CostliestDetour(best, nil)
	}
}

func BenchmarkHelp(b *testing.B) {
	for name, state := range map[string]*State{"classic": NewDeal(1).Begin(), "puzzle": NewPuzzle(game.Levels, 1).Begin()} {
		charms := state.world().Charms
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
		if name == "puzzle" {
			b.Run(name+"/Advice", func(b *testing.B) {
				for b.Loop() {
					state.Advice()
				}
			})
		}
	}
}
