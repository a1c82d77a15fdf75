package planner

import (
	"fmt"
	"sort"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// LosingMove returns the step, counted from 1, that put the goal out of reach, and a
// sentence that does not reveal the solution. It returns 0 and "" while the goal can still
// be reached.
func LosingMove(p quest.Puzzle, try *quest.State) (step int, sentence string) {
	if Plan(try, nil).Wins || len(try.Steps()) == 0 {
		return 0, ""
	}
	step = stepsKeeping(try, p.Goal) + 1
	sentence = describeStep(try, step) + " put the goal out of reach"
	if best := Plan(try.At(step), nil); best.Health > 0 && len(best.Steps) > 0 {
		sentence += fmt.Sprintf(": %d was the most left to get", best.Health)
	}
	return step, sentence + "."
}

// stepsKeeping returns how many of a try's first steps keep the given final health in
// reach. Health that is out of reach stays so, which allows a binary search.
func stepsKeeping(try *quest.State, health int) int {
	return sort.Search(len(try.Steps()), func(i int) bool { return bestFinish(try.At(i+1)) < health })
}

// Remarks returns a sentence for each step of a try. Up to the losing step, each gives the
// best health still in reach.
func Remarks(p quest.Puzzle, try *quest.State) []string {
	lostAt, losing := LosingMove(p, try)
	best := p.Best
	keptUntil := stepsKeeping(try, best) // this avoids a search at every step
	var remarks []string
	for step := 1; step <= len(try.Steps()); step++ {
		var remark string
		switch {
		case step == lostAt:
			remark = losing
		case lostAt > 0 && step > lostAt:
			remark = Narrate(try, step)
		case step <= keptUntil:
			remark = fmt.Sprintf("%s kept %d in reach.", describeStep(try, step), best)
		default:
			before := best
			best = bestFinish(try.At(step))
			keptUntil = stepsKeeping(try, best)
			remark = fmt.Sprintf("%s gave up %d, but %d was still in reach.", describeStep(try, step), before-best, best)
		}
		remarks = append(remarks, remark)
	}
	return remarks
}

// Narrate describes one of the player's steps, counted from 1.
func Narrate(s *quest.State, step int) string {
	return fmt.Sprintf("%s brought your health to %d.", describeStep(s, step), s.At(step).Health())
}

// describeStep returns the subject of a sentence about a step, as in "Step 6, through the
// gate,".
func describeStep(s *quest.State, step int) string {
	state := s.At(step - 1)
	before, moves := state.Hero(), state.Timeline.Len()
	direction := s.Steps()[step-1]
	_ = state.Walk(direction) // accepted once
	found, meetings := state.EventsSince(moves)
	to := state.Hero().At
	var what string
	switch {
	case len(found) > 0:
		what = "taking the " + found[0].Text
	case len(meetings) > 0:
		what = "into a rival's path"
	case to != direction.From(before.At):
		what = "through the gate"
	case s.Ground(to) == grid.Thicket:
		what = "into the thicket"
	default:
		what = "going " + direction.String() + headedFor(s, before.Held)
	}
	return fmt.Sprintf("Step %d, %s,", step, what)
}

// headedFor names the first charm that the player took while holding the given letters, if
// any.
func headedFor(s *quest.State, held tracker.Letters) string {
	for charm := range s.Timeline.World.Held(quest.Hero) {
		if !held.Has(charm.Letter) {
			return " for the " + charm.Text
		}
	}
	return ""
}
