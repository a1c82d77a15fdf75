package suspect

import (
	"slices"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// Clue is what a program printed for one world.
type Clue struct {
	world    plain.World
	output   string
	squeezed string
	words    compare.Words
}

// NewClue notes a program's output.
func NewClue(world plain.World, output string) Clue {
	return Clue{world, output, compare.Squeeze(output), compare.WordsOf(output)}
}

func (c Clue) matches(output string) bool {
	return output == c.output || compare.Squeeze(output) == c.squeezed
}

// distance is 0 for the same output, and grows with the difference.
func (c Clue) distance(output string) int {
	if c.matches(output) {
		return 0
	}
	const forAnyDifference = 2
	return forAnyDifference + compare.Distance(compare.WordsOf(output), c.words)
}

// Fit looks for the theory that comes closest to a program's outputs. It tries
// the likeliest reading first, and stops at a perfect fit. Of readings that fit
// equally well it gives the first.
func Fit(clues []Clue, readings []plain.Reading) Theory {
	var starts []trial
	for _, reading := range readings {
		starts = append(starts, try(Theory{Reading: reading}, clues, trial{}))
	}
	slices.SortStableFunc(starts, func(a, b trial) int { return a.total - b.total })

	best := starts[0]
	for _, start := range starts {
		if best.total == 0 {
			break
		}
		end := walkDownhill(start, clues)
		if end.betterThan(best) {
			best = end
		}
	}
	for _, reading := range readings {
		theory := Theory{reading, best.theory.Makes}
		if try(theory, clues, best).total <= best.total {
			return theory
		}
	}
	return best.theory
}

// walkDownhill finds the mistakes that go with a reading.
//
// There are far too many sets of mistakes to try them all. So each step adds or
// drops the one mistake that brings the outputs closest, until none helps. The
// distance counts words and not whole outputs, so the first of two mistakes is
// found even if the second spoils every case.
func walkDownhill(current trial, clues []Clue) trial {
	for {
		best := current
		for mistake := range Count {
			theory := current.theory
			theory.Makes[mistake] = !theory.Makes[mistake]
			next := try(theory, clues, current)
			if next.betterThan(best) {
				best = next
			}
		}
		if best.total == 0 || best.theory == current.theory {
			return best
		}
		current = best
	}
}

// trial is a theory, and how it did on each clue.
type trial struct {
	theory    Theory
	outputs   []string
	distances []int
	total     int
}

// try tests a theory. One change leaves most outputs as they were, so their
// distances are taken from the earlier trial, if there was one.
func try(theory Theory, clues []Clue, earlier trial) trial {
	t := trial{theory: theory, outputs: make([]string, len(clues)), distances: make([]int, len(clues))}
	for i, clue := range clues {
		t.outputs[i] = theory.Output(clue.world)
		if earlier.outputs != nil && earlier.outputs[i] == t.outputs[i] {
			t.distances[i] = earlier.distances[i]
		} else {
			t.distances[i] = clue.distance(t.outputs[i])
		}
		t.total += t.distances[i]
	}
	return t
}

func (t trial) betterThan(other trial) bool {
	if t.total != other.total {
		return t.total < other.total
	}
	return len(t.theory.Mistakes()) < len(other.theory.Mistakes())
}

// Mistakes lists those that the theory has.
func (t Theory) Mistakes() (mistakes []Mistake) {
	for mistake := range Count {
		if t.Makes[mistake] {
			mistakes = append(mistakes, mistake)
		}
	}
	return mistakes
}

// Without is the theory less one mistake.
func (t Theory) Without(mistake Mistake) Theory {
	t.Makes[mistake] = false
	return t
}

// Proven is the theory with only the mistakes that the clues bear out. Coming
// closer is no proof, since an unknown mistake can look like a known one. So a
// mistake stays only if some output is matched exactly with it and not without
// it, and none is matched without it and not with it.
func (t Theory) Proven(clues []Clue) Theory {
	for {
		mistakes := t.Mistakes()
		doubtful := slices.IndexFunc(mistakes, func(mistake Mistake) bool { return !t.beats(t.Without(mistake), clues) })
		if doubtful < 0 {
			return t
		}
		t = t.Without(mistakes[doubtful])
	}
}

// beats reports whether the theory explains all that its rival does, and more.
func (t Theory) beats(rival Theory, clues []Clue) bool {
	ahead := false
	for _, clue := range clues {
		explains := clue.matches(t.Output(clue.world))
		rivalExplains := clue.matches(rival.Output(clue.world))
		if rivalExplains && !explains {
			return false
		}
		if explains && !rivalExplains {
			ahead = true
		}
	}
	return ahead
}
