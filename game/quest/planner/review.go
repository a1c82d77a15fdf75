package planner

import (
	"fmt"
	"sort"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// LosingMove is the first step, counted from 1, after which the goal was out of
// reach, with a sentence that does not give the solution away. It is 0 and an
// empty sentence while the goal can still be reached.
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

// stepsKeeping counts the first steps of a try after which the word could still be
// finished with some health. What is out of reach stays so, which allows a binary search.
func stepsKeeping(try *quest.State, health int) int {
	return sort.Search(len(try.Steps()), func(i int) bool { return bestFinish(try.At(i+1)) < health })
}

// Remarks has a sentence for each step of a try. Up to the step that lost the goal,
// each says what that step left in reach.
func Remarks(p quest.Puzzle, try *quest.State) []string {
	lostAt, losing := LosingMove(p, try)
	best := p.Best
	keptUntil := stepsKeeping(try, best) // which spares a search at every step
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

// Narrate tells of one of the steps so far, counted from 1.
func Narrate(s *quest.State, step int) string {
	return fmt.Sprintf("%s brought your health to %d.", describeStep(s, step), s.At(step).Health())
}

// describeStep begins a sentence on a step, as in "Step 6, through the gate,".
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

// headedFor names the next charm that the player took after holding some letters, if they took one.
func headedFor(s *quest.State, held tracker.Letters) string {
	for charm := range s.Timeline.World.Held(quest.Hero) {
		if !held.Has(charm.Letter) {
			return " for the " + charm.Text
		}
	}
	return ""
}
