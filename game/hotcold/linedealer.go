package hotcold

import (
	"fmt"
	"math/rand/v2"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/internal/fit"
)

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) LinePuzzle {
	if game.CheckLevel(level) != nil {
		return LinePuzzle{Level: level, Seed: seed}
	}
	puzzle := coach.FindDeal(seed, func(seed uint64) (LinePuzzle, bool) { return findLinePuzzle(level, seed) })
	puzzle.Seed = seed
	return puzzle
}

// findLinePuzzle draws random marks until they fit the level's recipe.
func findLinePuzzle(level int, seed uint64) (puzzle LinePuzzle, found bool) {
	recipe := recipeOf(level)
	chance := game.ChanceFor(seed, fmt.Sprintf("hot or cold puzzle %d", level))
	for range coach.MaxTries {
		marks := recipe.draw(chance)
		if marks == nil {
			continue
		}
		start := lineSearch(marks, recipe.guesses)
		if s := start.space.solver(); !anyHeuristicWins(level, s, start.node) && recipe.fits(s, start.node) {
			return LinePuzzle{Level: level, Marks: marksOf(marks), Guesses: recipe.guesses}, true
		}
	}
	return LinePuzzle{}, false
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

func (r recipe) fits(s *solver, start node) bool {
	openings := len(s.winningGuesses(start))
	if openings == 0 || openings > r.openings || fewestTraps(s, start) < r.traps {
		return false
	}
	luck := randomWinChance(s, start)
	return r.minLuck*perMille <= luck && luck <= r.maxLuck*perMille
}

// fewestTraps counts the guesses on which the middle mark loses, along the winning line that has fewest.
func fewestTraps(s *solver, n node) int {
	if n.marks.size() <= halvingCapacity(n.left) {
		return 0
	}
	fewest := n.left
	for _, guess := range span(s.places(n.marks)).list() {
		if s.keepsWin(n, guess) {
			_, next := s.worstAnswer(n, guess)
			fewest = min(fewest, fewestTraps(s, next))
		}
	}
	return fewest + fit.OneIf(s.obviousGuessesLose(n))
}

// Chances are whole millionths, since floats may differ between systems.
const (
	certain  = 1_000_000
	perMille = certain / 1000
)

// randomWinChance returns the chance of a win from a winnable node, for a player who
// guesses at random from the lowest to the highest mark left.
func randomWinChance(s *solver, n node) int {
	if n.marks.size() == 1 {
		return certain
	}
	guesses, total := span(s.places(n.marks)).list(), 0
	for _, guess := range guesses {
		if s.keepsWin(n, guess) {
			_, next := s.worstAnswer(n, guess)
			total += randomWinChance(s, next)
		}
	}
	return total / len(guesses)
}
