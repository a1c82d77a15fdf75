package treasure

import (
	"fmt"
	"math/rand/v2"

	"arcade/game"
)

// The dealer draws random boards until one fits the level's recipe. To be sure
// of an end it gives up after mostDraws, many times what any seed has been seen
// to need, and deals the board of spareSeed. A test shows that this seed finds
// one at every level.
const (
	mostDraws = 200_000
	spareSeed = 0
)

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle { return dealPuzzle(level, seed, mostDraws) }

func dealPuzzle(level int, seed uint64, draws int) Puzzle {
	if game.CheckLevel(level) != nil {
		return Puzzle{Level: level, Seed: seed}
	}
	puzzle, found := findPuzzle(level, seed, draws)
	if !found {
		puzzle, _ = findPuzzle(level, spareSeed, mostDraws)
	}
	puzzle.Seed = seed
	return puzzle
}

func findPuzzle(level int, seed uint64, draws int) (puzzle Puzzle, found bool) {
	recipe := recipeOf(level)
	chance := game.ChanceFor(seed, fmt.Sprintf("treasure puzzle %d", level))
	d := new(duel)
	for range draws {
		*d = duel{layout: recipe.layout, board: recipe.draw(chance)}
		start := spot{full: d.board.full()}
		if !recipe.evenStart {
			// Treasure that Leroy misses goes to Leora, so margins differ in
			// steps of 20. When the best wins by 10, the next loses by 10.
			start.lead = roundValue - d.gain(start.full)
		}
		if recipe.fits(d, start) && !anyHabitWins(level, d, start) {
			puzzle = Puzzle{Level: level, Layout: d.layout, Board: d.board}
			puzzle.Leroy = max(0, start.lead)
			puzzle.Leora = max(0, -start.lead)
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// draw fills the chests at random, and empties one if the recipe wants a gap.
func (r recipe) draw(chance *rand.Rand) (board Board) {
	for chest := range r.layout.Count {
		board[chest] = roundValue * (1 + chance.IntN(mostRoundValue/roundValue))
	}
	if r.gap {
		const margin = 2 // so that the gap cuts off no lone chest
		board[margin+chance.IntN(r.layout.Count-2*margin)] = 0
	}
	return board
}

func (r recipe) fits(d *duel, start spot) bool {
	tiePossible := (start.lead+d.board.sum(start.full))%(2*roundValue) == 0
	if tiePossible || !d.sure(start) {
		return false
	}
	openings := d.surePicks(start)
	if openings.size() > r.openings || d.firstTrap(start) != r.firstTrap {
		return false
	}
	if d.fewestTraps(start) < r.traps {
		return false
	}
	luck := d.luck(start)
	return r.leastLuck*perMille <= luck && luck <= r.mostLuck*perMille
}

func anyHabitWins(level int, d *duel, start spot) bool {
	for _, habit := range barredHabits {
		if level >= habit.from && d.habitWins(start, habit.picks) {
			return true
		}
	}
	return false
}

// firstTrap is the move, counted from 1, on which a player who always takes a
// biggest chest loses the win, however well ties are broken. It is 0 if that
// player can win.
func (d *duel) firstTrap(at spot) int {
	if d.layout.pickable(at.full) == 0 {
		return 0
	}
	move := 1
	for picks := biggestChest(d, at.full) & d.surePicks(at); picks != 0; picks = picks.rest() {
		later := d.firstTrap(d.after(at, picks.first()))
		if later == 0 {
			return 0
		}
		move = max(move, 1+later)
	}
	return move
}

// fewestTraps counts the moves on which the biggest chest loses, along the
// winning line that has fewest.
func (d *duel) fewestTraps(at spot) int {
	sure := d.surePicks(at)
	if sure == 0 {
		return 0
	}
	fewest := Chests
	for ; sure != 0; sure = sure.rest() {
		fewest = min(fewest, d.fewestTraps(d.after(at, sure.first())))
	}
	if d.trapped(at) {
		fewest++
	}
	return fewest
}

// Luck is counted in whole millionths, since floats may differ between systems.
const (
	certain  = 1_000_000
	perMille = certain / 1000
)

// luck is the chance that random legal picks win from a sure spot.
func (d *duel) luck(at spot) int {
	picks := d.layout.pickable(at.full)
	if picks == 0 {
		return certain
	}
	total := 0
	for sure := d.surePicks(at); sure != 0; sure = sure.rest() {
		total += d.luck(d.after(at, sure.first()))
	}
	return total / picks.size()
}
