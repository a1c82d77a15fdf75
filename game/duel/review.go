package duel

import (
	"fmt"

	"arcade/game"
	"arcade/game/graph"
)

// Step is one move with the solver's evaluation of it.
type Step struct {
	Side  Side
	Chest int
	// Best is every chest that perfect play might have taken.
	Best graph.Set
	// Before and After are the mover's exact margin. A move can only keep it or lower it.
	Before, After int
}

// Cost returns the points that the move gave away.
func (s Step) Cost() int { return s.Before - s.After }

// Decisive reports whether the move gave away a win or a tie.
func (s Step) Decisive() bool { return outcomeOf(s.Before) != outcomeOf(s.After) }

// Review evaluates every move.
func (g Game) Review() []Step {
	steps := make([]Step, g.moveCount)
	for number, chest := range g.Taken() {
		before := g.At(number)
		side := before.Turn()
		steps[number] = Step{side, chest, before.Best(), before.Margin(side), g.At(number + 1).Margin(side)}
	}
	return steps
}

// TurningPoint returns the index of a side's costliest move that gave away a win or a tie. If there is
// none, it returns the side's costliest move. Perfect play has no turning point.
func TurningPoint(steps []Step, side Side) (number int, found bool) {
	for i, step := range steps {
		if step.Side != side || step.Cost() == 0 {
			continue
		}
		if !found || step.worseThan(steps[number]) {
			number, found = i, true
		}
	}
	return number, found
}

// Costliest returns the index of the move by which a side gave away the most points. Of equally
// costly moves, it prefers the turning point.
func Costliest(steps []Step, side Side) (number int, found bool) {
	number, found = TurningPoint(steps, side)
	for i, step := range steps {
		if found && step.Side == side && step.Cost() > steps[number].Cost() {
			number = i
		}
	}
	return number, found
}

func (s Step) worseThan(other Step) bool {
	if s.Decisive() != other.Decisive() {
		return s.Decisive()
	}
	return s.Cost() > other.Cost()
}

// Result summarizes the game for a side. Forced moves are not rated.
func (g Game) Result(side Side) game.Result {
	if !g.Over() {
		return game.Result{}
	}
	result := game.Result{Outcome: g.Outcome(side), Score: g.lead(side)}
	result.Text = fmt.Sprintf("%v %d to %d", result.Outcome, g.Score(side), g.Score(side.Other()))
	for number, step := range g.Review() {
		if step.Side != side || g.At(number).Legal().Size() == 1 {
			continue
		}
		result.Judged++
		if step.Cost() == 0 {
			result.Best++
		}
	}
	return result
}
