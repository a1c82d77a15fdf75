package diagnosis

import (
	"slices"

	"arcade/tracker/check/internal/plain"
)

// The exercise does not say what happens when several charms lie on one cell. These are
// the accepted alternatives: take them in reverse, or always take only one.
var pileAlternatives = [][]Mistake{
	{collectsBackwards},
	{collectsOnlyOne},
	{collectsOnlyOne, collectsBackwards},
	{looksAtOneCharm},
	{looksAtOneCharm, collectsBackwards},
	{lastCharmPerCell},
	{firstCharmPerCell},
}

// IsAboutZeroMove reports whether m is the other accepted alternative. A player who moves
// by 0 0 does not arrive anywhere, so it is fair for that move to neither collect nor meet.
func (m Mistake) IsAboutZeroMove() bool { return m == zeroMoveOnlyCosts }

// IsAlternative reports whether the mistake is really a valid interpretation of the
// exercise.
func (m Mistake) IsAlternative() bool {
	return m.IsAboutZeroMove() || slices.ContainsFunc(pileAlternatives, func(mistakes []Mistake) bool { return slices.Contains(mistakes, m) })
}

// Closest returns the hypothesis with no real mistakes that matches the most samples. It
// uses an alternative only if most of the relevant samples support it.
func Closest(samples []Sample, variants []plain.RuleVariant, allowAlternatives bool) (best Hypothesis) {
	most := -1
	for _, variant := range variants {
		start := Hypothesis{RuleVariant: variant}
		if other := start.With(zeroMoveOnlyCosts); allowAlternatives && other.beats(start, samples) {
			start = other
		}
		candidates := []Hypothesis{start}
		for _, mistakes := range pileAlternatives {
			if other := start.With(mistakes...); allowAlternatives && other.beats(start, samples) {
				candidates = append(candidates, other)
			}
		}
		for _, candidate := range candidates {
			matches := 0
			for _, sample := range samples {
				if candidate.Output(sample.world) == sample.output {
					matches++
				}
			}
			if matches > most {
				best, most = candidate, matches
			}
		}
	}
	return best
}

// beats reports whether the hypothesis matches at least three quarters of the samples on
// which it differs from its rival.
func (h Hypothesis) beats(rival Hypothesis, samples []Sample) bool {
	differs, right := 0, 0
	for _, sample := range samples {
		output := h.Output(sample.world)
		if output == rival.Output(sample.world) {
			continue
		}
		differs++
		if output == sample.output {
			right++
		}
	}
	return differs > 0 && 4*right >= 3*differs
}
