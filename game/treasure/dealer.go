package treasure

import (
	"fmt"
	"math/rand/v2"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
)

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle {
	if game.CheckLevel(level) != nil {
		return Puzzle{Level: level, Seed: seed}
	}
	puzzle := coach.FindDeal(seed, func(seed uint64) (Puzzle, bool) { return findPuzzle(level, seed) })
	puzzle.Seed = seed
	return puzzle
}

// findPuzzle draws random boards until one fits the level's recipe.
func findPuzzle(level int, seed uint64) (puzzle Puzzle, found bool) {
	recipe := recipeOf(level)
	chance := game.ChanceFor(seed, fmt.Sprintf("treasure puzzle %d", level))
	s := new(chestgame.Solver)
	for range coach.MaxTries {
		puzzle = Puzzle{Level: level, Layout: recipe.layout, Board: recipe.draw(chance)}
		setup := puzzle.Setup()
		*s = chestgame.Solver{Board: setup.Board}
		if !recipe.evenStart {
			setup.Leroy, setup.Leora = s.HeadStart()
		}
		if !setup.CanTie() && recipe.fits(s, setup.Start()) && !anyHeuristicWins(level, s, setup.Start()) {
			puzzle.Leroy, puzzle.Leora = setup.Leroy, setup.Leora
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// draw fills the chests at random, and empties one if the recipe wants a gap.
func (r recipe) draw(chance *rand.Rand) (board Board) {
	for chest := range r.layout.Count {
		board[chest] = chestgame.RandomValue(chance)
	}
	if r.gap {
		const margin = 2 // so that the gap cuts off no lone chest
		board[margin+chance.IntN(r.layout.Count-2*margin)] = 0
	}
	return board
}

func (r recipe) fits(s *chestgame.Solver, start chestgame.Node) bool {
	if !s.Winnable(start) || s.WinningPicks(start).Size() > r.openings {
		return false
	}
	if firstTrap(s, start) != r.firstTrap || fewestTraps(s, start) < r.traps {
		return false
	}
	luck := randomWinChance(s, start)
	return r.minLuck*perMille <= luck && luck <= r.maxLuck*perMille
}

// firstTrap returns the move, counted from 1, on which a player who always takes a biggest
// chest loses the win, however well ties are broken. It is 0 if that player can win.
func firstTrap(s *chestgame.Solver, at chestgame.Node) int {
	if at.Full == 0 {
		return 0
	}
	move := 1
	for pick := range (s.Richest(at.Full) & s.WinningPicks(at)).All() {
		later := firstTrap(s, s.After(at, pick))
		if later == 0 {
			return 0
		}
		move = max(move, 1+later)
	}
	return move
}

// fewestTraps counts the moves on which the biggest chest loses, along the winning line that has fewest.
func fewestTraps(s *chestgame.Solver, at chestgame.Node) int {
	winning := s.WinningPicks(at)
	if winning == 0 {
		return 0
	}
	fewest := Chests
	for pick := range winning.All() {
		fewest = min(fewest, fewestTraps(s, s.After(at, pick)))
	}
	if s.IsTrap(at) {
		fewest++
	}
	return fewest
}

// Chances are whole millionths, since floats may differ between systems.
const (
	certain  = 1_000_000
	perMille = certain / 1000
)

// randomWinChance returns the chance that random legal picks win from a winnable node.
func randomWinChance(s *chestgame.Solver, at chestgame.Node) int {
	if at.Full == 0 {
		return certain
	}
	total := 0
	for pick := range s.WinningPicks(at).All() {
		total += randomWinChance(s, s.After(at, pick))
	}
	return total / at.Full.Size()
}
