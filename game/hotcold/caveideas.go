package hotcold

import (
	"slices"

	"arcade/game/graph"
)

// An idea is a property that a level's solution must have. Most are about the second
// reading, since that is what a player has to foresee to choose the first.
type idea func(solution) bool

// solution is the start of best play on a cave puzzle.
type solution struct {
	cave   *cavern
	solver *solver
	start  node
	// next is where the worst answer to the best opening leads, and seconds the winning guesses from there.
	next    node
	seconds graph.Set
}

func newSolution(cave *cavern, s *solver, start node) solution {
	result := solution{cave: cave, solver: s, start: start}
	_, result.next = s.worstAnswer(start, s.bestGuess(start))
	for _, guess := range s.winningGuesses(result.next) {
		result.seconds |= graph.Only(guess)
	}
	return result
}

// secondIn reports whether the second reading has marks to tell apart, and must be in one of some chambers.
func (s solution) secondIn(chambers graph.Set) bool {
	return s.next.marks.size() > 1 && s.seconds&^chambers == 0
}

func (s solution) marksLeft() graph.Set { return graph.Set(s.next.marks) }

// evenCutFails reports whether some evenest cut loses, and leaves a node that passes a test.
func (s solution) evenCutFails(test func(lost node) bool) bool {
	return slices.ContainsFunc(s.cave.obviousGuesses(s.solver.space, s.start), func(guess int) bool {
		_, next := s.solver.worstAnswer(s.start, guess)
		return !s.solver.winnable(next) && test(next)
	})
}

// stepsOnMark reports whether the second reading must be on one of three marks, to rule it out.
func stepsOnMark(s solution) bool { return s.marksLeft().Size() == 3 && s.secondIn(s.marksLeft()) }

// evenCutTooFar reports whether an evenest cut loses only because the next good chamber is out of reach.
func evenCutTooFar(s solution) bool {
	return s.evenCutFails(func(lost node) bool { return len(distantWinners(s.solver, lost)) > 0 })
}

// evenCutHopeless reports whether an evenest cut leaves three marks that no chamber at all sorts out.
func evenCutHopeless(s solution) bool {
	return s.evenCutFails(func(lost node) bool { return lost.marks.size() <= 3 && len(distantWinners(s.solver, lost)) == 0 })
}

// splitsFarPair reports whether an evenest cut leaves together two marks that are more than a walk apart.
func splitsFarPair(s solution) bool {
	return s.evenCutFails(func(lost node) bool {
		marks := s.solver.places(lost.marks)
		return len(marks) == 2 && s.cave.distances[marks[0]][marks[1]] > s.cave.Stride
	})
}

// leavesTwins reports whether the second reading must tell apart two marks at opposite corners of a loop.
func leavesTwins(s solution) bool {
	for a := range s.marksLeft().All() {
		for b := range s.marksLeft().Without(a).All() {
			if (s.cave.Tunnels[a] & s.cave.Tunnels[b]).Size() == 2 {
				return true
			}
		}
	}
	return false
}

// twinDeadEnds reports whether two marks are dead ends off the same chamber, and so read alike from everywhere else.
func twinDeadEnds(s solution) bool {
	ends := s.cave.DeadEnds(s.cave.Nodes()) & graph.Set(s.start.marks)
	return s.cave.Around(ends).Size() < ends.Size()
}

// readsOffTheMarks reports whether the second reading must be on none of the three marks that it tells apart.
func readsOffTheMarks(s solution) bool {
	return s.marksLeft().Size() == 3 && s.secondIn(^s.marksLeft())
}

// walksAway reports whether the opening is farther from the marks, in all, than the start.
func walksAway(s solution) bool {
	distance := func(chamber int) int { return s.cave.features(s.solver.space, s.start, chamber)[totalDistance] }
	return distance(s.next.at) > distance(s.start.at)
}

// leavesFour reports whether the opening leaves four marks together, the most that two readings can handle.
func leavesFour(s solution) bool { return s.marksLeft().Size() == 4 }

// leavesARow reports whether the opening leaves three marks that lie next to each other.
func leavesARow(s solution) bool {
	marks := s.marksLeft()
	return marks.Size() == 3 && s.cave.Component(marks, marks.First()) == marks
}
