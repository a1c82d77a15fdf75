package check

import (
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/shrink"
)

// symptomCandidates returns only the simplest wrong output. One unknown mistake can cause
// many different symptoms, so listing more would mislead.
func (c *checker) symptomCandidates(failed []outcome) []candidate {
	wrong := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !o.isWrong() })
	for problem := 1; problem <= 3; problem++ {
		if i := slices.IndexFunc(wrong, func(o outcome) bool { return o.problem == problem }); i >= 0 {
			return []candidate{{outcome: wrong[i], shows: outcome.isWrong, describe: c.describeSymptom}}
		}
	}
	return nil
}

func (c *checker) describeSymptom(s *search) Failure {
	// Small coordinates are easier to read, so use them if they also fail.
	onlyWhenLarge := false
	if near, moved := shrink.NearOrigin(s.smallest.world); moved {
		o, ran := s.run(near)
		onlyWhenLarge = ran && o.isRight()
		if ran && o.isWrong() {
			s.smallest = o
		}
	}
	o := s.smallest
	failure := o.failure()
	failure.Unexplained = true
	failure.WrongState = len(o.world.Moves) > 0 && compare.StateDiffers(compare.Normalize(o.expected), o.report.Text)
	difference, _ := o.difference()
	failure.Cause = difference + " " + c.situation(o.world)
	if onlyWhenLarge {
		failure.hint("The same moves work near (0,0), so the size of the coordinates matters.")
	}
	return failure
}

// situation describes the last move of a shrunk input, and mentions any long lists, since
// they must be needed for the failure.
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
	before, err := world.FirstMoves(last).Track(c.reference.RuleVariant, nil)
	if err != nil {
		return "after a move"
	}
	mover := before.Players[move.Player]
	if mover.Fallen() {
		return "after a move by a player who cannot move"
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
