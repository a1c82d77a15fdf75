package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// endingLeads gives a lead for each way in which the program failed to finish.
func (c *checker) endingLeads(failed []outcome) (leads []lead) {
	const mostCrashes = 3
	crashes := 0
	for _, o := range failed {
		endsAlike := func(other outcome) bool { return endingOf(other) == endingOf(o) }
		if o.got.Ending == Finished || slices.ContainsFunc(leads, func(l lead) bool { return endsAlike(l.outcome) }) {
			continue
		}
		if o.got.ranAway() {
			leads = append(leads, lead{outcome: o, describe: always(runawayCause(o.got.Ending))})
		} else if crashes < mostCrashes {
			crashes++
			leads = append(leads, lead{outcome: o, shows: endsAlike, describe: c.describeCrash})
		}
	}
	return leads
}

// ending is what two runs must share to count as one fault.
type ending struct {
	Ending
	errorClass string
}

func endingOf(o outcome) ending {
	if o.got.Ending != Crashed {
		return ending{Ending: o.got.Ending}
	}
	return ending{Crashed, cmp.Or(o.errorClass, o.got.Detail)}
}

func runawayCause(ending Ending) string {
	if ending == Flooded {
		return "the program printed without end"
	}
	return "the program did not finish in time"
}

func (c *checker) describeCrash(s *search) Failure {
	o := s.smallest
	failure := o.failure()
	if o.got.Stderr == "" && o.expected != "" && compare.Same(o.said.Text, o.expected) {
		failure.Cause = "the program printed the right report, but then ended with " + o.got.Detail
		failure.hint("Any exit code but 0 counts as a crash.")
		return failure
	}
	failure.Cause = "the program crashed "
	if o.errorClass != "" {
		failure.Cause += "with " + o.errorClass + " "
	}
	for _, p := range c.probes(o.world) {
		other, ran := s.run(p.world)
		if ran && (other.got.Ending == Finished || p.removes && endingOf(other) != endingOf(o)) {
			line := strings.Split(o.Input(), "\n")[p.line-1]
			failure.Cause += p.situation
			failure.hint(fmt.Sprintf("Line %d of the input, `%.60s`, is the least that causes it: %s, this crash is gone.", p.line, line, p.change))
			return failure
		}
	}
	if len(o.world.Charms)+len(o.world.Moves) == 0 && len(o.world.Starts) <= 1 {
		failure.Cause += "even on the smallest file"
	} else {
		failure.Cause += c.situation(o.world)
	}
	return failure
}

// probe is a world that differs from one that crashes in a single line.
type probe struct {
	line              int // of the one that crashes
	world             plain.World
	removes           bool
	change, situation string
}

// probes takes away the last move, charm or player. Where a count is 0, that may be
// the trouble, so it adds one.
func (c *checker) probes(world plain.World) (probes []probe) {
	charms, players, moves := len(world.Charms), len(world.Starts), len(world.Moves)
	const without = "without that line"
	if moves > 0 {
		return []probe{{world.Lines(), world.FirstMoves(moves - 1), true, without, c.situation(world)}}
	}
	other := world
	if charms > 0 {
		other.Charms = world.Charms[:charms-1]
		probes = append(probes, probe{1 + charms, other, true, without, "on a file with " + count(charms, "charm")})
	}
	other = world
	if players == 0 {
		other.Starts = []tracker.Start{{Name: "Ida"}}
		return append(probes, probe{2 + charms, other, false, "with one player", "on a file with no players"})
	}
	other.Moves = []tracker.Move{{}}
	probes = append(probes, probe{world.Lines(), other, false, "with one move", "on a file with no moves"})
	if charms == 0 {
		other = world
		other.Charms = []tracker.Charm{{Letter: 'K', Text: "Kite"}}
		probes = append(probes, probe{1, other, false, "with one charm", "on a file with no charms"})
	}
	other = world
	other.Starts = world.Starts[:players-1]
	return append(probes, probe{2 + charms + players, other, true, without, "on a file with " + count(players, "player")})
}
