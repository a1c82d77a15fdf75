package check

import (
	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/suspect"
)

// unknownLeads gives leads for the failures that the theory does not explain.
//
// One unknown mistake can fail a hundred cases, and to shrink one takes many runs.
// So it follows only the simplest case of each description, and only a few of those.
func (c *checker) unknownLeads(theory suspect.Theory, failed []outcome, theoryIsReported bool) (leads []lead) {
	const mostWrongOutputs = 8
	wrongOutputs := 0
	described := map[string]bool{}
	for _, o := range failed {
		if !says(o.got, o.expected) && explains(theory, o.world, o.got) {
			continue
		}
		l := c.unknownLead(theory, o, theoryIsReported)
		failure := l.describe(o)
		if described[failure.Cause] || failure.Unexplained && wrongOutputs == mostWrongOutputs {
			continue
		}
		if failure.Unexplained {
			wrongOutputs++
		}
		described[failure.Cause] = true
		leads = append(leads, l)
	}
	return leads
}

func (c *checker) unknownLead(theory suspect.Theory, first outcome, theoryIsReported bool) lead {
	l := lead{outcome: first}
	switch {
	case first.got.Ending == Hung:
		l.describe = always("the program did not finish in time")
	case first.got.Ending == Flooded:
		l.describe = always("the program printed without end")
	case first.got.Ending == Crashed:
		l.shows = func(o outcome) bool { return o.got.Ending == Crashed }
		l.describe = func(o outcome) Failure { return Failure{Cause: "the program crashed " + c.situation(o.world)} }
	case says(first.got, first.expected):
		l.shows = func(o outcome) bool { return says(o.got, o.expected) && o.got.Stdout != o.expected }
		l.describe = always("the output differs in white space or line ends, which --exact does not allow")
	default:
		// A world that is too large for the theory may turn out to hold a known
		// mistake. It is shrunk all the same, and its cause is then left unsaid.
		large := !suspect.CanAfford(first.world)
		l.shows = func(o outcome) bool {
			wrong := o.got.Ending == Finished && !says(o.got, o.expected)
			return wrong && (large || !explains(theory, o.world, o.got))
		}
		l.describe = func(o outcome) Failure {
			if theoryIsReported && explains(theory, o.world, o.got) {
				return Failure{}
			}
			return c.describeWrongOutput(theory, o, first)
		}
	}
	return l
}

func always(cause string) func(outcome) Failure {
	return func(outcome) Failure { return Failure{Cause: cause} }
}

// describeWrongOutput tells what differs once the known mistakes are allowed for.
func (c *checker) describeWrongOutput(theory suspect.Theory, shrunk, first outcome) Failure {
	predicted := shrunk.expected
	if suspect.CanAfford(shrunk.world) {
		predicted = theory.Output(shrunk.world)
	}
	failure := Failure{
		Cause:       compare.WhatDiffers(predicted, shrunk.got.Stdout) + " " + c.situation(shrunk.world),
		Unexplained: true,
	}
	// What is left of a case that lost some moves may no longer be about its rule.
	if len(shrunk.world.Moves) == len(first.world.Moves) {
		failure.Rule = first.rule
	}
	return failure
}

// situation tells what kind of move a world ends with.
func (c *checker) situation(world plain.World) string {
	if len(world.Starts) == 0 {
		return "on a file with no players"
	}
	if len(world.Moves) == 0 {
		return "on a file with no moves"
	}
	last := len(world.Moves) - 1
	move := world.Moves[last]
	before, err := world.FirstMoves(last).Track(c.reading, nil)
	if err != nil {
		return "after a move"
	}
	mover := before.Players[move.Player]
	if mover.Fallen() {
		return "after a move by a player who has fallen"
	}

	cell := tracker.Point{X: mover.At.X + move.By.X, Y: mover.At.Y + move.By.Y}
	hasCharm, hasPlayer := false, false
	for i, charm := range before.Charms {
		hasCharm = hasCharm || charm.At == cell && before.Lying(i)
	}
	for i, other := range before.Players {
		hasPlayer = hasPlayer || other.At == cell && i != move.Player
	}
	switch {
	case hasCharm && hasPlayer:
		return "after a move onto both a charm and another player"
	case hasCharm:
		return "after a move onto a charm"
	case hasPlayer:
		return "after a move onto another player"
	}
	return "after a move to an empty cell"
}
