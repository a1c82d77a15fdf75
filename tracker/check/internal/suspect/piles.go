package suspect

import (
	"slices"

	"arcade/tracker/check/internal/plain"
)

// The exercise never says what happens when several charms lie on one cell. These
// are the other fair answers: to take them in reverse, or always to take just one.
var pileReadings = [][]Mistake{
	{collectsBackwards},
	{collectsOnlyOne},
	{collectsOnlyOne, collectsBackwards},
	{looksAtOneCharm},
	{looksAtOneCharm, collectsBackwards},
	{lastCharmPerCell},
	{firstCharmPerCell},
}

// IsAboutPiles reports whether the mistake is only another way to read the exercise.
func (m Mistake) IsAboutPiles() bool {
	return slices.ContainsFunc(pileReadings, func(reading []Mistake) bool { return slices.Contains(reading, m) })
}

// Closest is the theory with no real mistake that prints the most clues exactly.
// It reads piles in another way only if most clues with a pile bear that out.
func Closest(clues []Clue, readings []plain.Reading, otherPiles bool) (best Theory) {
	most := -1
	for _, reading := range readings {
		start := Theory{Reading: reading}
		candidates := []Theory{start}
		for _, mistakes := range pileReadings {
			if other := start.With(mistakes...); otherPiles && other.isBorneOutAgainst(start, clues) {
				candidates = append(candidates, other)
			}
		}
		for _, candidate := range candidates {
			matches := 0
			for _, clue := range clues {
				if candidate.Output(clue.world) == clue.output {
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

// isBorneOutAgainst reports whether the theory is right in three of four clues on
// which it differs from its rival.
func (t Theory) isBorneOutAgainst(rival Theory, clues []Clue) bool {
	differs, right := 0, 0
	for _, clue := range clues {
		if len(clue.world.Charms) < 2 {
			continue
		}
		output := t.Output(clue.world)
		if output == rival.Output(clue.world) {
			continue
		}
		differs++
		if output == clue.output {
			right++
		}
	}
	return differs > 0 && 4*right >= 3*differs
}
