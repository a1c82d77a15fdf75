package planner

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/tracker"
)

// Advise returns the hint for the next step. It takes as long as Plan. The advice has no
// move if the quest is over or the word cannot be finished.
func Advise(s *quest.State) coach.Advice {
	route := Plan(s, nil)
	if s.Outcome() != game.Playing {
		return coach.Advice{Notice: "The quest is over.", Why: "There is no step left to take.", Winnable: route.Wins}
	}
	advice := coach.Advice{Notice: "The goal is out of reach now. Undo some steps, or try again.", Winnable: route.Wins}
	if len(route.Steps) == 0 {
		advice.Why = "No route from here finishes the word."
		return advice
	}
	advice.Move = int(route.Steps[0])
	first := firstLeg(s, route.Steps)
	charm, found := lastPickup(first.end)
	if !found || route.Health < 1 {
		advice.Why = "No known route from here finishes the word."
		return advice
	}
	advice.Why = fmt.Sprintf("Go %s, heading for the %s. You can end with %d.", route.Steps[0], charm.Text, route.Health)
	if route.Wins {
		advice.Notice = notice(s, first, route)
	}
	return advice
}

// leg is the part of a route up to its first charm, and what happens on the way.
type leg struct {
	end                     *quest.State
	gate, thicket, blessing bool
}

// firstLeg plays steps on a copy of the quest, up to the first charm.
func firstLeg(s *quest.State, steps []grid.Direction) leg {
	first := leg{end: s.Clone()}
	for _, step := range steps {
		before := first.end.Hero()
		_ = first.end.Walk(step) // a plan's steps are legal
		after := first.end.Hero()
		if after.Held != before.Held {
			break
		}
		first.gate = first.gate || after.At != step.From(before.At)
		first.thicket = first.thicket || s.Ground(after.At) == grid.Thicket
		first.blessing = first.blessing || after.Health >= before.Health
	}
	return first
}

// notice points out the least obvious thing about the first leg of a winning route.
func notice(s *quest.State, first leg, route Route) string {
	target := first.end.Hero().At
	charm := slices.IndexFunc(s.Timeline.World.Charms, func(c tracker.Charm) bool { return c.At == target })
	aboutRivals := rivalNotice(s, first, charm)
	switch {
	case first.blessing:
		return "A rival's blessing is worth having. Be on the cell it steps to next."
	case aboutRivals != "":
		return aboutRivals
	case first.gate:
		return "A gate makes far things near. Look at what lies round its twin."
	case s.Timeline.World.Charms[charm].Effect < 0:
		return "A small curse on your way can cost less than a walk to a better charm."
	case first.end.Outcome() == game.Won:
		return "One letter is left. Weigh each of its charms against the walk to it."
	case first.thicket && s.Hero().Held != 0:
		return "Pushing through a thicket can cost less than going round it."
	}
	end := s.Clone()
	end.WalkAll(route.Steps)
	last, _ := lastPickup(end)
	return fmt.Sprintf("Try leaving the letter %c for last, and work back from there.", last.Letter)
}

// rivalNotice describes the part that a puzzle's rivals play in a leg, if they play one.
func rivalNotice(s *quest.State, first leg, charm int) string {
	b, _ := s.Board()
	if b == nil {
		return ""
	}
	if b.TakenAt[charm] != board.NeverTaken {
		return "Count a rival's steps: there is a race that you can win."
	}
	direct, _ := s.Trip(b.Charms[charm].At)
	if first.end.Health() > direct.Health {
		return "The direct way meets a curse. See where each rival will be, and when."
	}
	return ""
}
