package suspect

import (
	"slices"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// Confirmations is how many random worlds must bear out a theory with several
// mistakes. One mistake can spoil the built-in case that would tell two others apart.
const Confirmations = 30

// Clue is what a program printed for one small world in the plain form.
type Clue struct {
	world  plain.World
	output string
	words  compare.Words
}

// IsSmall reports whether a world is small enough for a clue, which is played thousands of times.
func IsSmall(world plain.World) bool { return world.Lines() <= 25 }

// NewClue notes a program's output, which must be tidy.
func NewClue(world plain.World, output string) Clue {
	return Clue{world, output, compare.WordsOf(output)}
}

// distance is 0 for the same output, and grows with the difference.
func (c Clue) distance(output string) int {
	if output == c.output {
		return 0
	}
	const forAnyDifference = 2
	return forAnyDifference + compare.Distance(compare.WordsOf(output), c.words)
}

// Fit looks for the theory, made of the known mistakes, that comes closest to a
// program's outputs. Coming close proves nothing, since an unknown mistake can look
// like a known one: a theory is to be believed only if it fits exactly, and each of
// its mistakes shows by itself. Of readings that fit equally well it gives the first.
func Fit(clues []Clue, readings []plain.Reading, known []Mistake) (theory Theory, believed bool) {
	var starts []trial
	for _, reading := range readings {
		starts = append(starts, try(Theory{Reading: reading}, clues))
	}
	slices.SortStableFunc(starts, func(a, b trial) int { return a.total - b.total })

	best := starts[0]
	for _, start := range starts {
		if best.total == 0 {
			break
		}
		if end := walkDownhill(start, clues, known); end.total < best.total {
			best = end
		}
	}
	if best.total > 0 {
		return best.theory, false
	}
	theory = simplest(best.theory, clues, readings)
	return theory, !slices.ContainsFunc(theory.Mistakes(), func(m Mistake) bool { return !theory.showsAlone(m, clues) })
}

// showsAlone reports whether some clue shows a mistake, but no other in the same
// step. Several that are only ever seen together may just add up to an unknown one.
// A report with no charms hides too much of every step, so that counts as in all of them.
func (t Theory) showsAlone(mistake Mistake, clues []Clue) bool {
	alone := t
	for _, other := range t.Mistakes() {
		sameStep := other.step() == mistake.step() || other == charmsNotListed
		oneReading := other.IsAboutPiles() && mistake.IsAboutPiles()
		if other != mistake && sameStep && !oneReading {
			alone = alone.Without(other)
		}
	}
	without := alone.Without(mistake)
	return slices.ContainsFunc(clues, func(c Clue) bool { return alone.Output(c.world) == c.output && without.Output(c.world) != c.output })
}

// simplest drops the mistakes that an exact theory does not need, and gives it the
// first reading with which it stays exact.
func simplest(theory Theory, clues []Clue, readings []plain.Reading) Theory {
	isExact := func(t Theory) bool {
		return !slices.ContainsFunc(clues, func(c Clue) bool { return t.Output(c.world) != c.output })
	}
	for {
		var simpler []Theory
		for _, reading := range readings[:slices.Index(readings, theory.Reading)] {
			simpler = append(simpler, Theory{reading, theory.Makes})
		}
		for _, mistake := range slices.Backward(theory.Mistakes()) {
			simpler = append(simpler, theory.Without(mistake))
		}
		i := slices.IndexFunc(simpler, isExact)
		if i < 0 {
			return theory
		}
		theory = simpler[i]
	}
}

// walkDownhill finds the mistakes that go with a reading.
//
// There are far too many sets of mistakes to try them all. So each step adds or
// drops the one mistake that brings the outputs closest, until none helps. The
// distance counts words and not whole outputs, so the first of two mistakes is
// found even if the second spoils every case.
func walkDownhill(current trial, clues []Clue, known []Mistake) trial {
	for current.total > 0 {
		best, least := current.theory, current.total
		for _, mistake := range known {
			theory := current.theory
			theory.Makes[mistake] = !theory.Makes[mistake]
			if total := current.totalOf(theory, least); total < least {
				best, least = theory, total
			}
		}
		if best == current.theory {
			break
		}
		current = try(best, clues)
	}
	return current
}

// trial is a theory, and how it did on each clue, from the worst to the best.
type trial struct {
	theory   Theory
	attempts []attempt
	total    int
}

type attempt struct {
	clue     *Clue
	output   string
	distance int
}

func try(theory Theory, clues []Clue) trial {
	t := trial{theory: theory}
	for i := range clues {
		output := theory.Output(clues[i].world)
		distance := clues[i].distance(output)
		t.attempts = append(t.attempts, attempt{&clues[i], output, distance})
		t.total += distance
	}
	slices.SortFunc(t.attempts, func(a, b attempt) int { return b.distance - a.distance })
	return t
}

// totalOf adds up the distances of a theory that is much like the trial's, but
// gives up at a limit. As the worst clues come first, a change that does not help
// is seldom tried on the many that are right already.
func (t trial) totalOf(theory Theory, limit int) (total int) {
	g := game{Theory: &theory}
	for _, a := range t.attempts {
		if output := g.play(a.clue.world); string(output) == a.output {
			total += a.distance
		} else {
			total += a.clue.distance(string(output))
		}
		if total >= limit {
			break
		}
	}
	return total
}
