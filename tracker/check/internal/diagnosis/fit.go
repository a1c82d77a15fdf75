package diagnosis

import (
	"slices"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// Confirmations is the number of random inputs that must agree with a hypothesis of
// several mistakes. One mistake can mask the built-in case that would distinguish two
// others.
const Confirmations = 30

// Sample is a program's output for one small input.
type Sample struct {
	world  plain.World
	output string
	words  compare.Words
}

// IsSmall reports whether an input is small enough for a sample, which Fit simulates
// thousands of times.
func IsSmall(world plain.World) bool { return world.Lines() <= 25 }

// NewSample returns a sample. The output must be normalized.
func NewSample(world plain.World, output string) Sample {
	return Sample{world, output, compare.WordsOf(output)}
}

// distance is 0 for the same output, and grows with the difference.
func (c Sample) distance(output string) int {
	if output == c.output {
		return 0
	}
	const forAnyDifference = 2
	return forAnyDifference + compare.Distance(compare.WordsOf(output), c.words)
}

// Fit searches the combinations of known mistakes for the hypothesis closest to the
// samples. A near match proves nothing, because an unknown mistake can resemble a known
// one. So exact is true only if every sample matches and each mistake is visible by
// itself. Ties go to the earlier variant.
func Fit(samples []Sample, variants []plain.RuleVariant, known []Mistake) (hypothesis Hypothesis, exact bool) {
	var starts []trial
	for _, variant := range variants {
		starts = append(starts, try(Hypothesis{RuleVariant: variant}, samples))
	}
	slices.SortStableFunc(starts, func(a, b trial) int { return a.total - b.total })

	best := starts[0]
	for _, start := range starts {
		if best.total == 0 {
			break
		}
		if end := hillClimb(start, samples, known); end.total < best.total {
			best = end
		}
	}
	if best.total > 0 {
		return best.hypothesis, false
	}
	hypothesis = simplest(best.hypothesis, samples, variants)
	return hypothesis, !slices.ContainsFunc(hypothesis.Mistakes(), func(m Mistake) bool { return !hypothesis.showsAlone(m, samples) })
}

// showsAlone reports whether some sample shows this mistake without any other from the
// same step of a move. Mistakes that only ever appear together may just be imitating one
// unknown mistake. Omitting the charms from the report hides so much that it counts as
// part of every step.
func (h Hypothesis) showsAlone(mistake Mistake, samples []Sample) bool {
	alone := h
	for _, other := range h.Mistakes() {
		sameStep := other.step() == mistake.step() || other == charmsNotListed
		bothAlternatives := other.IsAlternative() && mistake.IsAlternative()
		if other != mistake && sameStep && !bothAlternatives {
			alone = alone.Without(other)
		}
	}
	without := alone.Without(mistake)
	return slices.ContainsFunc(samples, func(c Sample) bool { return alone.Output(c.world) == c.output && without.Output(c.world) != c.output })
}

// simplest removes the mistakes that an exact hypothesis does not need, and picks the
// first variant with which it stays exact.
func simplest(hypothesis Hypothesis, samples []Sample, variants []plain.RuleVariant) Hypothesis {
	isExact := func(t Hypothesis) bool {
		return !slices.ContainsFunc(samples, func(c Sample) bool { return t.Output(c.world) != c.output })
	}
	for {
		var simpler []Hypothesis
		for _, variant := range variants[:slices.Index(variants, hypothesis.RuleVariant)] {
			simpler = append(simpler, Hypothesis{variant, hypothesis.Makes})
		}
		for _, mistake := range slices.Backward(hypothesis.Mistakes()) {
			simpler = append(simpler, hypothesis.Without(mistake))
		}
		i := slices.IndexFunc(simpler, isExact)
		if i < 0 {
			return hypothesis
		}
		hypothesis = simpler[i]
	}
}

// hillClimb finds the mistakes that best fit the samples under one variant.
//
// There are too many combinations to try them all, so each step toggles the one mistake
// that most reduces the distance, until none does. The distance counts words, not whole
// outputs, so one mistake can be found even if another breaks every case.
func hillClimb(current trial, samples []Sample, known []Mistake) trial {
	for current.total > 0 {
		best, least := current.hypothesis, current.total
		for _, mistake := range known {
			hypothesis := current.hypothesis
			hypothesis.Makes[mistake] = !hypothesis.Makes[mistake]
			if total := current.totalOf(hypothesis, least); total < least {
				best, least = hypothesis, total
			}
		}
		if best == current.hypothesis {
			break
		}
		current = try(best, samples)
	}
	return current
}

// trial is a hypothesis with its result on each sample, worst first.
type trial struct {
	hypothesis Hypothesis
	attempts   []attempt
	total      int
}

type attempt struct {
	sample   *Sample
	output   string
	distance int
}

func try(hypothesis Hypothesis, samples []Sample) trial {
	t := trial{hypothesis: hypothesis}
	for i := range samples {
		output := hypothesis.Output(samples[i].world)
		distance := samples[i].distance(output)
		t.attempts = append(t.attempts, attempt{&samples[i], output, distance})
		t.total += distance
	}
	slices.SortFunc(t.attempts, func(a, b attempt) int { return b.distance - a.distance })
	return t
}

// totalOf returns the total distance of a similar hypothesis, but stops once it reaches
// limit. The worst samples come first, so an unhelpful change is usually rejected early.
func (t trial) totalOf(hypothesis Hypothesis, limit int) (total int) {
	s := simulator{Hypothesis: &hypothesis}
	for _, a := range t.attempts {
		if output := s.play(a.sample.world); string(output) == a.output {
			total += a.distance
		} else {
			total += a.sample.distance(string(output))
		}
		if total >= limit {
			break
		}
	}
	return total
}
