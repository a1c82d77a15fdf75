package planner

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Detour is a part of the player's walk, and the health that it cost.
type Detour struct {
	// From and To count steps, so the stretch is Trail()[From : To+1].
	From, To int
	Cost     int
	Text     string
}

// CostliestDetour returns the part of the walk that lost the most health compared with
// best, which is the Plan from the start. It reports false if the walk lost none. It takes
// as long as several calls to Plan.
//
// The walk is split at each pickup, and a new plan is made from each of those positions.
// A part costs the difference between the plans from its start and its end, so a route
// that is different but equally good costs nothing.
func CostliestDetour(s *quest.State, best Route) (Detour, bool) {
	cuts := charmSteps(s)
	var worst Detour
	later := min(bestFinish(s), best.Health)
	for i := len(cuts) - 2; i >= 0; i-- {
		earlier := best.Health
		if later < best.Health && !startsWith(best.Steps, s.Steps()[:cuts[i]]) {
			earlier = min(bestFinish(s.At(cuts[i])), best.Health)
		}
		earlier = max(earlier, later) // the player's own walk counts as a known route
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

// charmSteps lists the step numbers of the start, of each pickup and of the last step.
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

// bestFinish returns the final health of the best known route, or 0 if no known route
// finishes the word.
func bestFinish(s *quest.State) int {
	route := Plan(s, nil)
	if s.Outcome() == game.Playing && len(route.Steps) == 0 {
		return 0
	}
	return max(0, route.Health)
}

// lastPickup returns the charm that the last step picked up, if any.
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
