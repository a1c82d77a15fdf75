package hotcold

import "slices"

// A habit is a rule of thumb for the first guess. It gives every guess that it
// might lead to, and a deal is only safe from it if none of them is sure.
type habit func(s *sieve) []int

// barredHabits lists what the dealer bars, and from which level on.
var barredHabits = []struct {
	from    int
	guesses habit
}{
	{3, middleMark},
	{3, halfway},
	{3, betweenMiddleMarks},
	{3, mean},
	{3, widestGap},
	{6, tenInFromAnEnd},
	{8, warmEdgeAtMiddleMark},
	{11, evenestCut},
}

// roundedBothWays is a quotient rounded down and rounded up.
func roundedBothWays(sum, count int) []int {
	return []int{sum / count, (sum + count - 1) / count}
}

// middles is the two middle marks of a run, which are the same if its size is odd.
func (s *sieve) middles(r run) (lower, upper int) {
	marks := s.list(r)
	return marks[(len(marks)-1)/2], marks[len(marks)/2]
}

func middleMark(s *sieve) []int {
	lower, upper := s.middles(s.all())
	return []int{lower, upper}
}

func halfway(s *sieve) []int {
	span := s.span(s.all())
	return roundedBothWays(span.Lo+span.Hi, 2)
}

func betweenMiddleMarks(s *sieve) []int {
	lower, upper := s.middles(s.all())
	return roundedBothWays(lower+upper, 2)
}

func mean(s *sieve) []int {
	sum := 0
	for _, mark := range s.marks {
		sum += mark
	}
	return roundedBothWays(sum, len(s.marks))
}

// widestGap is the middle of the first widest gap between two marks.
func widestGap(s *sieve) []int {
	var widest Range
	for i := 1; i < len(s.marks); i++ {
		gap := Range{s.marks[i-1], s.marks[i]}
		if gap.Size() > widest.Size() {
			widest = gap
		}
	}
	return roundedBothWays(widest.Lo+widest.Hi, 2)
}

// tenInFromAnEnd leaves the lowest or the highest mark just cold.
func tenInFromAnEnd(s *sieve) []int {
	span := s.span(s.all())
	return []int{span.Lo + WarmDistance + 1, span.Hi - WarmDistance - 1}
}

// warmEdgeAtMiddleMark leaves a middle mark just warm or just cold.
func warmEdgeAtMiddleMark(s *sieve) (guesses []int) {
	for _, mark := range middleMark(s) {
		for _, distance := range []int{WarmDistance, WarmDistance + 1} {
			guesses = append(guesses, mark-distance, mark+distance)
		}
	}
	return guesses
}

func evenestCut(s *sieve) []int { return []int{s.evenest(s.all(), everyGuess())} }

func everyGuess() []int {
	guesses := make([]int, everyNumber.Size())
	for guess := range guesses {
		guesses[guess] = guess
	}
	return guesses
}

// evenest is the guess whose largest group is smallest; among equals a mark,
// and then the first.
func (s *sieve) evenest(r run, guesses []int) int {
	best := guesses[0]
	bestSize := s.largestGroup(r, best)
	for _, guess := range guesses[1:] {
		size := s.largestGroup(r, guess)
		firstMarkAmongEquals := size == bestSize && s.holds(r, guess) && !s.holds(r, best)
		if size < bestSize || firstMarkAmongEquals {
			best = guess
			bestSize = size
		}
	}
	return best
}

func (s *sieve) holds(r run, number int) bool { return slices.Contains(s.list(r), number) }

func anyHabitWins(level int, s *sieve, left int) bool {
	for _, habit := range barredHabits {
		if level < habit.from {
			continue
		}
		for _, guess := range habit.guesses(s) {
			if everyNumber.Has(guess) && s.keepsSure(s.all(), left, guess) {
				return true
			}
		}
	}
	return false
}

// trapped reports whether the most obvious guess, a middle mark, cannot win.
func (s *sieve) trapped(r run, left int) bool {
	lower, upper := s.middles(r)
	return !s.keepsSure(r, left, lower) && !s.keepsSure(r, left, upper)
}
