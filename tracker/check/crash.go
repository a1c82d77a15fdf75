package check

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// crashCandidates returns a candidate for each distinct crash, timeout or output overflow.
func (c *checker) crashCandidates(failed []outcome) (candidates []candidate) {
	const maxCrashes = 3
	crashes := 0
	for _, o := range failed {
		sameSignature := func(other outcome) bool { return signatureOf(other) == signatureOf(o) }
		if o.got.Exit == Finished || slices.ContainsFunc(candidates, func(l candidate) bool { return sameSignature(l.outcome) }) {
			continue
		}
		if o.got.wasKilled() {
			candidates = append(candidates, candidate{outcome: o, describe: fixedCause(killedCause(o.got.Exit))})
		} else if crashes < maxCrashes {
			crashes++
			candidates = append(candidates, candidate{outcome: o, shows: sameSignature, describe: c.describeCrash})
		}
	}
	return candidates
}

// exitSignature identifies runs that failed for the same reason.
type exitSignature struct {
	kind       ExitKind
	errorClass string
}

func signatureOf(o outcome) exitSignature {
	if o.got.Exit != Crashed {
		return exitSignature{kind: o.got.Exit}
	}
	return exitSignature{Crashed, cmp.Or(o.errorClass, o.got.Detail)}
}

func killedCause(exitSignature ExitKind) string {
	if exitSignature == TooMuchOutput {
		return "the program printed without end"
	}
	return "the program did not finish in time"
}

// failedLookUp matches the errors that Java gives for using the result of a failed search.
var failedLookUp = regexp.MustCompile(`NullPointerException|OutOfBoundsException.* -1\b`)

func (c *checker) describeCrash(s *search) Failure {
	o := s.smallest
	failure := o.failure()
	if o.got.Stderr == "" && o.expected != "" && compare.Same(o.report.Text, o.expected) {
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
		if ran && (other.got.Exit == Finished || p.removes && signatureOf(other) != signatureOf(o)) {
			line := strings.Split(o.Input(), "\n")[p.line-1]
			failure.Cause += p.situation
			failure.hint(fmt.Sprintf("Line %d of the input, `%.60s`, triggers it: %s, this crash does not happen.", p.line, line, p.change))
			if len(o.world.Moves) == 1 && len(o.world.Charms) == 0 && failedLookUp.MatchString(o.errorLine) {
				failure.hint("It may not have found the player that the move names. In Java, compare names with equals, not ==.")
			}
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

// probe is a crashing input with one line added or removed. If the probe does not crash,
// that line triggers the crash.
type probe struct {
	line              int // line number in the crashing input
	world             plain.World
	removes           bool
	change, situation string
}

// probes removes the last move, charm or player. An empty list may itself cause the crash,
// so for those it adds an item.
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
