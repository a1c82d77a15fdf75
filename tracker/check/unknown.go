package check

import (
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/shrink"
)

// symptomLeads gives one lead, from the simplest wrong output.
// One unknown mistake can look like ten, so any more would be guesses.
func (c *checker) symptomLeads(failed []outcome) []lead {
	wrong := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !o.isWrong() })
	for problem := 1; problem <= 3; problem++ {
		if i := slices.IndexFunc(wrong, func(o outcome) bool { return o.Problem() == problem }); i >= 0 {
			return []lead{{outcome: wrong[i], shows: outcome.isWrong, describe: c.describeSymptom}}
		}
	}
	return nil
}

func (c *checker) describeSymptom(s *search) Failure {
	// What goes wrong near (0,0) as well is easier to follow there.
	farOutOnly := false
	if near, moved := shrink.NearOrigin(s.smallest.world); moved {
		o, ran := s.run(near)
		farOutOnly = ran && o.isRight()
		if ran && o.isWrong() {
			s.smallest = o
		}
	}
	o := s.smallest
	failure := o.failure()
	failure.Unexplained = true
	difference, _ := o.difference()
	failure.Cause = difference + " " + c.situation(o.world)
	if farOutOnly {
		failure.hint("The same goes right near (0,0), so the size of the coordinates matters.")
	}
	// What is left of a case that lost some moves may no longer be about its rule.
	if len(o.world.Moves) == len(s.lead.world.Moves) {
		failure.Rule = s.lead.rule
	}
	return failure
}

// situation tells what kind of move a world ends with, and which of its lists are
// long. In a world that has been shrunk, they are long because the fault needs it.
func (c *checker) situation(world plain.World) string {
	var long []string
	for i, length := range []int{len(world.Charms), len(world.Starts), len(world.Moves)} {
		if length >= 10 {
			long = append(long, count(length, []string{"charm", "player", "move"}[i]))
		}
	}
	if len(long) == 0 {
		return c.lastMove(world)
	}
	size := "on a file with " + strings.Join(long, " and ")
	if len(world.Moves) == 0 {
		return size
	}
	return c.lastMove(world) + ", " + size
}

func (c *checker) lastMove(world plain.World) string {
	if len(world.Starts) == 0 {
		return "on a file with no players"
	}
	if len(world.Moves) == 0 {
		return "on a file with no moves"
	}
	last := len(world.Moves) - 1
	move := world.Moves[last]
	before, err := world.FirstMoves(last).Track(c.standard.Reading, nil)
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
