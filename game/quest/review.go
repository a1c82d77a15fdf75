package quest

import (
	"fmt"
	"sort"

	"arcade/tracker"
)

// LosingMove is the first step, counted from 1, after which the goal was out of
// reach, with a sentence that does not give the solution away. It is 0 and an
// empty sentence while the goal can still be reached.
func LosingMove(play *PuzzlePlay) (step int, sentence string) {
	if play.State.Plan(nil).Wins || len(play.Moves) == 0 {
		return 0, ""
	}
	step = stepsThatKeep(play, play.Deal.Goal) + 1
	sentence = play.State.nameStep(step) + " put the goal out of reach"
	if best := play.At(step).Plan(nil); best.Health > 0 && len(best.Steps) > 0 {
		sentence += fmt.Sprintf(": %d was the most left to get", best.Health)
	}
	return step, sentence + "."
}

// stepsThatKeep counts the first steps of a try after which the word could still be
// finished with some health. What is out of reach stays so, which allows a binary search.
func stepsThatKeep(play *PuzzlePlay, health int) int {
	return sort.Search(len(play.Moves), func(i int) bool { return play.At(i+1).bestFinish(never) < health })
}

// Remarks has a sentence for each step of a try. Up to the step that lost the goal,
// each says what that step left in reach.
func Remarks(play *PuzzlePlay) []string {
	lostAt, losing := LosingMove(play)
	best := play.Deal.Best
	keptUntil := stepsThatKeep(play, best) // which spares a search at every step
	var remarks []string
	for step := 1; step <= len(play.Moves); step++ {
		var remark string
		switch {
		case step == lostAt:
			remark = losing
		case lostAt > 0 && step > lostAt:
			remark = play.State.Narrate(step)
		case step <= keptUntil:
			remark = fmt.Sprintf("%s kept %d in reach.", play.State.nameStep(step), best)
		default:
			before := best
			best = play.At(step).bestFinish(never)
			keptUntil = stepsThatKeep(play, best)
			remark = fmt.Sprintf("%s gave up %d, but %d was still in reach.", play.State.nameStep(step), before-best, best)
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
	_ = state.Apply(direction) // accepted once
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
		what = "going " + string(direction) + s.headedFor(before.Held)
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
