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
	}
	_, meetings := first.end.EventsSince(s.Timeline.Len())
	first.blessing = slices.ContainsFunc(meetings, func(m quest.Meeting) bool { return m.Change > 0 })
	return first
}

// notice points out the least obvious thing about the first leg of a winning route.
func notice(s *quest.State, first leg, route Route) string {
	target := first.end.Hero().At
	charm := slices.IndexFunc(s.Timeline.World.Charms, func(c tracker.Charm) bool { return c.At == target })
	aboutRivals := rivalNotice(s, first, charm)
	switch {
	case first.blessing:
		return "A rival's blessing is worth having. Let the rival land on you."
	case aboutRivals != "":
		return aboutRivals
	case first.gate:
		return "A gate is a short cut. Look at what lies near its twin."
	case s.Timeline.World.Charms[charm].Effect < 0 && hasBetterCharm(s, charm):
		return "A small curse on your way can cost less than a walk to a better charm."
	case first.end.Outcome() == game.Won:
		return "One letter is left. Count both the walk and the effect of its charm."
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
	direct, _ := s.Preview(b.Charms[charm].At)
	cursed := slices.ContainsFunc(direct.Meetings, func(m quest.Meeting) bool { return m.Change < 0 })
	if cursed && first.end.Health() > direct.Health {
		return "The direct way meets a curse. See where each rival will be, and when."
	}
	return ""
}

// hasBetterCharm reports whether the map has a charm of the same letter with a higher effect.
func hasBetterCharm(s *quest.State, charm int) bool {
	charms := s.Timeline.World.Charms
	return slices.ContainsFunc(s.Wanted(), func(other int) bool {
		return charms[other].Letter == charms[charm].Letter && charms[other].Effect > charms[charm].Effect
	})
}
