package hotcold

import "slices"

// anyHeuristicWins reports whether a rule of thumb that the level bars finds a winning opening.
func anyHeuristicWins(level int, s *solver, start node) bool {
	var guesses []int
	if level >= 3 {
		guesses = middleGuesses(s.marks)
	}
	if level >= 6 { // leave the lowest or the highest mark just cold
		guesses = append(guesses, span(s.marks).Lo+WarmDistance+1, span(s.marks).Hi-WarmDistance-1)
	}
	if level >= 8 { // leave a middle mark just warm or just cold
		for _, mark := range middleMarks(s.marks) {
			guesses = append(guesses, mark-WarmDistance-1, mark-WarmDistance, mark+WarmDistance, mark+WarmDistance+1)
		}
	}
	if level >= 11 {
		guesses = append(guesses, s.evenest(start.marks, everyNumber.list()))
	}
	return slices.ContainsFunc(guesses, func(guess int) bool { return everyNumber.Has(guess) && s.keepsWin(start, guess) })
}

// middleMarks returns the two middle marks, which are the same if their number is odd.
func middleMarks(marks []int) []int { return []int{marks[(len(marks)-1)/2], marks[len(marks)/2]} }

// middleGuesses lists what a player might mean by "guess the middle": a middle mark, halfway
// between those two or between the ends, the mean, or the middle of the first widest gap.
func middleGuesses(marks []int) []int {
	widest := marks[:2]
	for i := 2; i < len(marks); i++ {
		if gap := marks[i-1 : i+1]; span(gap).Size() > span(widest).Size() {
			widest = gap
		}
	}
	middle, ends := middleMarks(marks), []int{marks[0], marks[len(marks)-1]}
	return slices.Concat(middle, roundedMeans(middle), roundedMeans(ends), roundedMeans(marks), roundedMeans(widest))
}

// roundedMeans returns the mean of some numbers, rounded down and rounded up.
func roundedMeans(numbers []int) []int {
	sum := 0
	for _, number := range numbers {
		sum += number
	}
	return []int{sum / len(numbers), (sum + len(numbers) - 1) / len(numbers)}
}
