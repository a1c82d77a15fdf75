package hotcold

import (
	"fmt"
	"math/rand/v2"

	"arcade/game"
)

// The dealer draws random marks until they fit the level's recipe. To be sure
// of an end it gives up after mostDraws, many times what any seed has been seen
// to need, and deals the marks of spareSeed. A test shows that this seed finds
// some at every level.
const (
	mostDraws = 200_000
	spareSeed = 0
)

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle { return dealPuzzle(level, seed, mostDraws) }

func dealPuzzle(level int, seed uint64, draws int) Puzzle {
	puzzle := Puzzle{Level: level, Seed: seed}
	if game.CheckLevel(level) != nil {
		return puzzle
	}
	marks, found := findMarks(level, seed, draws)
	if !found {
		marks, _ = findMarks(level, spareSeed, mostDraws)
	}
	puzzle.Marks = marksOf(marks)
	puzzle.Guesses = recipeOf(level).guesses
	return puzzle
}

func findMarks(level int, seed uint64, draws int) (marks []int, found bool) {
	recipe := recipeOf(level)
	chance := game.ChanceFor(seed, fmt.Sprintf("hot or cold puzzle %d", level))
	for range draws {
		marks = recipe.draw(chance)
		if marks == nil {
			continue
		}
		s := newSieve(marks, recipe.guesses)
		if !anyHabitWins(level, s, recipe.guesses) && recipe.fits(s) {
			return marks, true
		}
	}
	return nil, false
}

// draw walks from mark to mark in short steps and some long strides, which
// makes clumps that the eye can take in, and then slides the whole walk to a
// random place. It returns nil if the walk is too long to fit.
func (r recipe) draw(chance *rand.Rand) []int {
	const oneStrideIn = 3
	marks := make([]int, r.marks)
	for i := 1; i < len(marks); i++ {
		longest := r.step
		if chance.IntN(oneStrideIn) == 0 {
			longest = r.stride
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

func (r recipe) fits(s *sieve) bool {
	all := s.all()
	if !s.sure(all, r.guesses) {
		return false
	}
	openings := s.sureGuesses(all, r.guesses, everyNumber)
	if len(openings) > r.openings || s.fewestTraps(all, r.guesses) < r.traps {
		return false
	}
	luck := s.luck(all, r.guesses)
	return r.leastLuck*perMille <= luck && luck <= r.mostLuck*perMille
}

// fewestTraps counts the guesses on which the middle mark loses, along the
// winning line from a sure run that has fewest.
func (s *sieve) fewestTraps(r run, left int) int {
	if r.size() <= alwaysSure(left) {
		return 0 // few enough for the middle mark, every time
	}
	fewest := left
	for _, guess := range s.sureGuesses(r, left, s.span(r)) {
		_, kept := s.answer(r, left, guess)
		fewest = min(fewest, s.fewestTraps(kept, left-1))
	}
	if s.trapped(r, left) {
		fewest++
	}
	return fewest
}

// Luck is counted in whole millionths, since floats may differ between systems.
const (
	certain  = 1_000_000
	perMille = certain / 1000
)

// luck is the chance of a win from a sure run for a player who guesses at
// random from the lowest to the highest mark left.
func (s *sieve) luck(r run, left int) int {
	if r.size() == 1 {
		return certain
	}
	span := s.span(r)
	total := 0
	for _, guess := range s.sureGuesses(r, left, span) {
		_, kept := s.answer(r, left, guess)
		total += s.luck(kept, left-1)
	}
	return total / span.Size()
}
