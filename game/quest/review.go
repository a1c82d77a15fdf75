package quest

import (
	"fmt"
	"sort"

	"arcade/tracker"
)

// LosingMove is the first step, counted from 1, after which the goal was out of
// reach, with a sentence that does not give the solution away. It is 0 and an
// empty sentence while the goal can still be reached.
func (p Puzzle) LosingMove(try *State) (step int, sentence string) {
	if try.Plan(nil).Wins || len(try.steps) == 0 {
		return 0, ""
	}
	step = stepsThatKeep(try, p.Goal) + 1
	sentence = try.nameStep(step) + " put the goal out of reach"
	if best := try.after(step).Plan(nil); best.Health > 0 && len(best.Steps) > 0 {
		sentence += fmt.Sprintf(": %d was the most left to get", best.Health)
	}
	return step, sentence + "."
}

// stepsThatKeep counts the first steps of a try after which the word could still be
// finished with some health. What is out of reach stays so, which allows a binary search.
func stepsThatKeep(try *State, health int) int {
	return sort.Search(len(try.steps), func(i int) bool { return try.after(i+1).bestFinish(never) < health })
}

// Remarks has a sentence for each step of a try. Up to the step that lost the goal,
// each says what that step left in reach.
func (p Puzzle) Remarks(try *State) []string {
	lostAt, losing := p.LosingMove(try)
	best := p.Best
	keptUntil := stepsThatKeep(try, best) // which spares a search at every step
	var remarks []string
	for step := 1; step <= len(try.steps); step++ {
		var remark string
		switch {
		case step == lostAt:
			remark = losing
		case lostAt > 0 && step > lostAt:
			remark = try.Narrate(step)
		case step <= keptUntil:
			remark = fmt.Sprintf("%s kept %d in reach.", try.nameStep(step), best)
		default:
			before := best
			best = try.after(step).bestFinish(never)
			keptUntil = stepsThatKeep(try, best)
			remark = fmt.Sprintf("%s gave up %d, but %d was still in reach.", try.nameStep(step), before-best, best)
		}
		remarks = append(remarks, remark)
	}
	return remarks
}

// Narrate tells of one of the steps so far, counted from 1.
func (s *State) Narrate(step int) string {
	return fmt.Sprintf("%s brought your health to %d.", s.nameStep(step), s.after(step).Health())
}

// nameStep begins a sentence on a step, as in "Step 6, through the gate,".
func (s *State) nameStep(step int) string {
	state := s.after(step - 1)
	before, moves := state.Hero(), state.Timeline.Len()
	direction := s.steps[step-1]
	_ = state.Walk(direction) // accepted once
	found, meetings := state.since(moves)
	to := state.Hero().At
	var what string
	switch {
	case len(found) > 0:
		what = "taking the " + found[0].Text
	case len(meetings) > 0:
		what = "into a rival's path"
	case to != direction.from(before.At):
		what = "through the gate"
	case s.Ground(to) == Thicket:
		what = "into the thicket"
	default:
		what = "going " + direction.String() + s.headedFor(before.Held)
	}
	return fmt.Sprintf("Step %d, %s,", step, what)
}

// headedFor names the next charm that the player took after holding some letters, if they took one.
func (s *State) headedFor(held tracker.Letters) string {
	for charm := range s.world().Held(Hero) {
		if !held.Has(charm.Letter) {
			return " for the " + charm.Text
		}
	}
	return ""
}
