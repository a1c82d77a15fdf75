package hotcold

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/graph"
	"arcade/game/internal/fit"
)

// marksPerCave is how many sets of marks the dealer tries before it digs another cave.
const marksPerCave = 24

// find draws caves and marks until they fit the recipe, and defeat the level's heuristics.
func (r *caveRecipe) find(level int, seed uint64) (puzzle CavePuzzle, found bool) {
	chance := game.ChanceFor(seed, fmt.Sprintf("hot or cold cave %d", level))
	for range coach.MaxTries / marksPerCave {
		cave := newCavern(graph.Dig(chance, r.chambers, r.loops), r.Ranges)
		s := cave.space().solver()
		for range marksPerCave {
			marks := r.drawMarks(chance)
			if start, found := r.findStart(level, cave, s, marks); found {
				return CavePuzzle{Level: level, Cave: cave.Cave, Marks: marks, Start: start, Guesses: r.guesses, Ranges: r.Ranges}, true
			}
		}
	}
	return CavePuzzle{}, false
}

func (r *caveRecipe) drawMarks(chance *rand.Rand) (marks graph.Set) {
	for marks.Size() < r.marks {
		marks |= graph.Only(chance.IntN(r.chambers))
	}
	return marks
}

// findStart looks for an unmarked chamber from which some marks make a good puzzle.
// Whether a first reading wins does not depend on the start, so that is worked out once.
func (r *caveRecipe) findStart(level int, cave *cavern, s *solver, marks graph.Set) (start int, found bool) {
	n := node{marks: markSet(marks), left: r.guesses}
	var winners graph.Set
	for chamber := range cave.Count {
		if s.keepsWin(n, chamber) {
			winners |= graph.Only(chamber)
		}
	}
	for n.at = range (cave.Nodes() &^ marks).All() {
		reachable := graph.Set(s.reachable[n.at])
		if (winners&reachable).Size() != 1 || reachable.Size() < r.choices {
			continue
		}
		if level >= firstTrapLevel && !resistsEvenCuts(s, n) {
			continue
		}
		heuristicWins := func(h fit.Heuristic) bool { return cave.heuristicWins(h, s, n) }
		if (r.idea == nil || r.idea(newSolution(cave, s, n))) && !slices.ContainsFunc(fitted[level], heuristicWins) {
			return n.at, true
		}
	}
	return 0, false
}

// resistsEvenCuts reports whether every evenest cut loses as an opening. A player who looks
// only at the largest group must lose too, or have at least four cuts to choose from.
func resistsEvenCuts(s *solver, start node) bool {
	const enoughTies = 4
	if !s.obviousGuessesLose(start) {
		return false
	}
	ties := smallestLargestGroup(s.space, start)
	return len(ties) >= enoughTies || !slices.ContainsFunc(ties, func(guess int) bool { return s.keepsWin(start, guess) })
}

// smallestLargestGroup returns the legal guesses whose largest group is smallest.
func smallestLargestGroup(s *space, n node) []int {
	smallest := s.largestGroup(n.marks, s.evenest(n.marks, s.steps[n.at]))
	return slices.DeleteFunc(slices.Clone(s.steps[n.at]), func(guess int) bool { return s.largestGroup(n.marks, guess) > smallest })
}
