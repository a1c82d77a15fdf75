package quest

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/tracker"
)

// Advice is a hint in two steps: first what to notice, and then the move.
type Advice struct {
	// Notice says what to look at, without giving the move.
	Notice string
	// Step is the move, and Target the cell of the charm that it leads to. Step is
	// empty if the quest is over, or if the word cannot be finished.
	Step   Direction
	Target tracker.Point
	Why    string
	// Winnable is false once the goal is out of reach.
	Winnable bool
}

// Advice is the hint for the next step. In a puzzle it is exact and quick. In a
// classic quest it follows Plan, and takes as long.
func (s *State) Advice() Advice {
	route := s.Plan(nil)
	if s.Outcome() != game.Playing {
		return Advice{Notice: "The quest is over.", Why: "There is no step left to take.", Winnable: route.Wins}
	}
	advice := Advice{Notice: "The goal is out of reach now. Undo some steps, or try again.", Winnable: route.Wins}
	if len(route.Steps) == 0 {
		advice.Why = "No route from here finishes the word."
		return advice
	}
	advice.Step = route.Steps[0]
	first := s.firstLeg(route.Steps)
	advice.Target = first.end.Hero().At
	charm, found := first.end.justFound()
	if !found || route.Health < 1 {
		advice.Why = "No known route from here finishes the word."
		return advice
	}
	advice.Why = fmt.Sprintf("Go %s, heading for the %s. You can end with %d.", advice.Step, charm.Text, route.Health)
	if route.Wins {
		advice.Notice = s.notice(first, route)
	}
	return advice
}

// stretch is some steps on from a state, and what happens in them.
type stretch struct {
	end                     *State
	gate, thicket, blessing bool
}

// firstLeg plays steps on a copy of the quest, up to the first charm.
func (s *State) firstLeg(steps []Direction) stretch {
	leg := stretch{end: s.after(len(s.steps))}
	for _, step := range steps {
		before := leg.end.Hero()
		_ = leg.end.Walk(step) // a plan's steps are legal
		after := leg.end.Hero()
		if after.Held != before.Held {
			break
		}
		leg.gate = leg.gate || after.At != step.from(before.At)
		leg.thicket = leg.thicket || s.Ground(after.At) == Thicket
		leg.blessing = leg.blessing || after.Health >= before.Health
	}
	return leg
}

// notice names the least obvious thing about the next leg of a winning route.
func (s *State) notice(first stretch, route Route) string {
	target := first.end.Hero().At
	charm := slices.IndexFunc(s.world().Charms, func(c tracker.Charm) bool { return c.At == target })
	ofRivals := s.variant.rivalNotice(first, charm)
	switch {
	case first.blessing:
		return "A rival's blessing is worth having. Be on the cell it steps to next."
	case ofRivals != "":
		return ofRivals
	case first.gate:
		return "A gate makes far things near. Look at what lies round its twin."
	case s.world().Charms[charm].Effect < 0:
		return "A small curse on your way can cost less than a walk to a better charm."
	case first.end.Outcome() == game.Won:
		return "One letter is left. Weigh each of its charms against the walk to it."
	case first.thicket && s.Hero().Held != 0:
		return "Pushing through a thicket can cost less than going round it."
	}
	end := s.after(len(s.steps))
	end.take(route.Steps)
	last, _ := end.justFound()
	return fmt.Sprintf("Try leaving the letter %c for last, and work back from there.", last.Letter)
}
