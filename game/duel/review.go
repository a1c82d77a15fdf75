package duel

import (
	"fmt"

	"arcade/game"
	"arcade/game/caves"
)

// Step is one move, as the solver judges it.
type Step struct {
	Side  Side
	Chest int
	// Best is every chest that perfect play might have taken.
	Best caves.Set
	// Before and After are the mover's exact margin. A move can only keep it or lower it.
	Before, After int
}

// Cost is the points that the move gave away.
func (s Step) Cost() int { return s.Before - s.After }

// Decisive tells whether the move gave away a win or a tie.
func (s Step) Decisive() bool { return outcomeOf(s.Before) != outcomeOf(s.After) }

// Review judges every move.
func (g Game) Review() []Step {
	steps := make([]Step, g.made)
	for number, chest := range g.Taken() {
		before := g.At(number)
		side := before.Turn()
		steps[number] = Step{side, chest, before.Best(), before.Margin(side), g.At(number + 1).Margin(side)}
	}
	return steps
}

// TurningPoint is the number of the move that hurt a side most: the costliest that gave
// away a win or a tie or, failing that, the costliest of all. Perfect play has none.
func TurningPoint(steps []Step, side Side) (number int, found bool) {
	for i, step := range steps {
		if step.Side != side || step.Cost() == 0 {
			continue
		}
		if !found || step.hurtsMoreThan(steps[number]) {
			number, found = i, true
		}
	}
	return number, found
}

func (s Step) hurtsMoreThan(other Step) bool {
	if s.Decisive() != other.Decisive() {
		return s.Decisive()
	}
	return s.Cost() > other.Cost()
}

// Result sums up the game for a side. A move with no alternative is not rated.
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
		result.Rated++
		if step.Cost() == 0 {
			result.Best++
		}
	}
	return result
}
