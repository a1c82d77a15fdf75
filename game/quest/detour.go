package quest

import (
	"fmt"
	"slices"

	"arcade/game"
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
func (s *State) CostliestDetour(best Route, stop func() bool) (Detour, bool) {
	if stop == nil {
		stop = never
	}
	cuts := s.cuts()
	var worst Detour
	later := min(s.bestFinish(stop), best.Health)
	for i := len(cuts) - 2; i >= 0; i-- {
		earlier := best.Health
		if later < best.Health && !startsWith(best.Steps, s.steps[:cuts[i]]) {
			earlier = min(s.after(cuts[i]).bestFinish(stop), best.Health)
		}
		earlier = max(earlier, later) // the player's own walk is a known route too
		if earlier-later >= worst.Cost {
			worst = Detour{From: cuts[i], To: cuts[i+1], Cost: earlier - later}
		}
		later = earlier
	}
	if worst.Cost == 0 || stop() {
		return Detour{}, false
	}
	worst.Text = fmt.Sprintf("The walk after your last charm cost you %d of your best finish.", worst.Cost)
	if worst.From == 0 {
		worst.Text = fmt.Sprintf("Walking without reaching a charm cost you %d of your best finish.", worst.Cost)
	}
	charm, found := s.after(worst.To).justFound()
	if found {
		worst.Text = fmt.Sprintf("The walk to the %s cost you %d of your best finish.", charm.Text, worst.Cost)
	}
	return worst, true
}

// cuts lists the start, each step that picked up a charm, and the last step.
func (s *State) cuts() []int {
	cuts := []int{0}
	replay := s.after(0)
	for i, step := range s.steps {
		held := replay.Hero().Held
		_ = replay.Walk(step) // accepted once
		if replay.Hero().Held != held || i == len(s.steps)-1 {
			cuts = append(cuts, i+1)
		}
	}
	return cuts
}

// bestFinish is the most health with which the word is known to be finished
// from here, or 0 if no way is known.
func (s *State) bestFinish(stop func() bool) int {
	route := s.Plan(stop)
	if s.Outcome() == game.Playing && len(route.Steps) == 0 {
		return 0
	}
	return max(0, route.Health)
}

// justFound is the charm that the last step picked up, if it picked one up.
func (s *State) justFound() (newest tracker.Charm, found bool) {
	if len(s.steps) == 0 || s.after(len(s.steps)-1).Hero().Held == s.Hero().Held {
		return tracker.Charm{}, false
	}
	for charm := range s.world().Held(Hero) {
		newest = *charm
	}
	return newest, true
}

func startsWith(walk, start []Direction) bool {
	return len(start) <= len(walk) && slices.Equal(walk[:len(start)], start)
}
