package planner

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Detour is a stretch of the player's walk, and what it cost.
type Detour struct {
	// From and To count steps, so the stretch is Trail()[From : To+1].
	From, To int
	Cost     int
	Text     string
}

// CostliestDetour is the stretch of the walk so far that cost most against best,
// which is the Plan from the start. There is none if the walk gave nothing up,
// or if stop, which may be nil, says to give up. It takes as long as a few plans.
//
// The walk is cut at each charm picked up, and a new plan is made from each cut.
// A stretch costs what the plan from its end falls short of the plan from its
// start, so a route that is different and just as good costs nothing.
func CostliestDetour(s *quest.State, best Route) (Detour, bool) {
	cuts := charmSteps(s)
	var worst Detour
	later := min(bestFinish(s), best.Health)
	for i := len(cuts) - 2; i >= 0; i-- {
		earlier := best.Health
		if later < best.Health && !startsWith(best.Steps, s.Steps()[:cuts[i]]) {
			earlier = min(bestFinish(s.At(cuts[i])), best.Health)
		}
		earlier = max(earlier, later) // the player's own walk is a known route too
		if earlier-later >= worst.Cost {
			worst = Detour{From: cuts[i], To: cuts[i+1], Cost: earlier - later}
		}
		later = earlier
	}
	if worst.Cost == 0 {
		return Detour{}, false
	}
	worst.Text = fmt.Sprintf("The walk after your last charm cost you %d of your best finish.", worst.Cost)
	if worst.From == 0 {
		worst.Text = fmt.Sprintf("Walking without reaching a charm cost you %d of your best finish.", worst.Cost)
	}
	charm, found := lastPickup(s.At(worst.To))
	if found {
		worst.Text = fmt.Sprintf("The walk to the %s cost you %d of your best finish.", charm.Text, worst.Cost)
	}
	return worst, true
}

// cuts lists the start, each step that picked up a charm, and the last step.
func charmSteps(s *quest.State) []int {
	cuts := []int{0}
	replay := s.At(0)
	for i, step := range s.Steps() {
		held := replay.Hero().Held
		_ = replay.Walk(step) // accepted once
		if replay.Hero().Held != held || i == len(s.Steps())-1 {
			cuts = append(cuts, i+1)
		}
	}
	return cuts
}

// bestFinish is the most health with which the word is known to be finished
// from here, or 0 if no way is known.
func bestFinish(s *quest.State) int {
	route := Plan(s, nil)
	if s.Outcome() == game.Playing && len(route.Steps) == 0 {
		return 0
	}
	return max(0, route.Health)
}

// lastPickup is the charm that the last step picked up, if it picked one up.
func lastPickup(s *quest.State) (newest tracker.Charm, found bool) {
	if len(s.Steps()) == 0 || s.At(len(s.Steps())-1).Hero().Held == s.Hero().Held {
		return tracker.Charm{}, false
	}
	for charm := range s.Timeline.World.Held(quest.Hero) {
		newest = *charm
	}
	return newest, true
}

func startsWith(walk, start []grid.Direction) bool {
	return len(start) <= len(walk) && slices.Equal(walk[:len(start)], start)
}
