package hotcold

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/internal/fit"
)

// lineGuesses is how many guesses the levels on the line allow.
const lineGuesses = 2

// firstNoMiddleLevel is the level from which guessing the middle loses.
const firstNoMiddleLevel = 3

// find draws random marks until they fit the recipe.
func (r *lineRecipe) find(level int, seed uint64) (puzzle LinePuzzle, found bool) {
	chance := game.ChanceFor(seed, fmt.Sprintf("hot or cold puzzle %d", level))
	for range coach.MaxTries {
		if marks := r.draw(chance); marks != nil && r.fits(level, marks) {
			return LinePuzzle{Level: level, Marks: marksOf(marks), Guesses: lineGuesses}, true
		}
	}
	return LinePuzzle{}, false
}

// draw walks from mark to mark in short steps and some long leaps, which
// makes clumps that the eye can take in, and then slides the whole walk to a
// random place. It returns nil if the walk is too long to fit.
func (r *lineRecipe) draw(chance *rand.Rand) []int {
	const oneLeapIn = 3
	marks := make([]int, r.marks)
	for i := 1; i < len(marks); i++ {
		longest := r.step
		if chance.IntN(oneLeapIn) == 0 {
			longest = r.leap
		}
		marks[i] = marks[i-1] + 1 + chance.IntN(longest)
	}
	room := Highest - marks[len(marks)-1]
	if room < 0 {
		return nil
	}
	slide := chance.IntN(room + 1)
	for i := range marks {
		marks[i] += slide
	}
	return marks
}

func (r *lineRecipe) fits(level int, marks []int) bool {
	start := lineSearch(marks, lineGuesses)
	openings := start.space.solver().winningGuesses(start.node)
	wins := func(guess int) bool { return slices.Contains(openings, guess) }
	if len(openings) > r.openings || level >= firstNoMiddleLevel && slices.ContainsFunc(middleGuesses(marks), wins) {
		return false
	}
	// A random player guesses from the lowest to the highest mark. After a winning opening
	// one mark is left, so that settles it. The chance is in millionths, since floats may
	// differ between systems.
	luck := 0
	for _, opening := range openings {
		luck += 1_000_000 * fit.OneIf(span(marks).Has(opening))
	}
	luck /= span(marks).Size()
	return 1000*r.minLuck <= luck && luck <= 1000*r.maxLuck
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
