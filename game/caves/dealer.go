package caves

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/graph"
	"arcade/game/internal/fit"
)

// Few random caves fit a level, so the dealer climbs towards one. It changes a cave a
// little, and keeps the change unless it raises the cave's penalty. After maxStale
// changes without an improvement, it digs another cave.
const maxStale = 80

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle {
	if game.CheckLevel(level) != nil {
		return Puzzle{Level: level, Seed: seed}
	}
	puzzle := coach.FindDeal(seed, newDealer(level).find)
	puzzle.Seed = seed
	return puzzle
}

type dealer struct {
	level  int
	recipe *recipe
	// The solver and the cache are reused for each candidate.
	solver chestgame.Solver
	cache  featureCache
}

func newDealer(level int) *dealer { return &dealer{level: level, recipe: &recipes[level-1]} }

func (d *dealer) find(seed uint64) (puzzle Puzzle, found bool) {
	chance := game.ChanceFor(seed, fmt.Sprintf("caves puzzle %d", d.level))
	rank := d.recipe.drawRank(chance)
	var kept Cave
	keptPenalty, stale := 0, maxStale
	for range coach.MaxTries {
		if stale == maxStale {
			kept, keptPenalty, stale = d.recipe.draw(chance), math.MaxInt, 0
		}
		cave := mutate(kept, chance)
		stale++
		if cave.Values == kept.Values && keptPenalty != math.MaxInt {
			continue
		}
		d.solver = chestgame.Solver{Board: cave.Board, RichestReply: variant.RichestReply}
		puzzle = Puzzle{Level: d.level, Cave: cave}
		if !d.recipe.evenStart {
			puzzle.Leroy, puzzle.Leora = d.solver.HeadStart()
		}
		penalty := d.penalty(&puzzle, rank, keptPenalty)
		if penalty == 0 {
			return puzzle, true
		}
		if penalty < keptPenalty {
			stale = 0
		}
		if penalty <= keptPenalty {
			kept, keptPenalty = cave, penalty
		}
	}
	return Puzzle{}, false
}

// draw digs a cave, fills its chests, and curses some of them.
func (r *recipe) draw(chance *rand.Rand) Cave {
	cave := emptyCave(graph.Dig(chance, r.chests, r.loops))
	for chest := range cave.Count {
		cave.Values[chest] = chestgame.RandomValue(chance)
	}
	for _, chest := range chance.Perm(cave.Count)[:r.curses] {
		cave.Values[chest] *= -1
	}
	return cave
}

// drawRank chooses the rank that the opening chest must have, if the recipe asks for that.
func (r *recipe) drawRank(chance *rand.Rand) int {
	if !r.spreadsRanks {
		return anyRank
	}
	return chance.IntN(lowRank + 1)
}

// mutate returns the cave with two chests swapped, or with a new value in one. A curse stays a curse.
func mutate(cave Cave, chance *rand.Rand) Cave {
	values, chest := &cave.Values, chance.IntN(cave.Count)
	switch {
	case chance.IntN(2) == 0:
		other := chance.IntN(cave.Count)
		values[chest], values[other] = values[other], values[chest]
	case values[chest] < 0:
		values[chest] = -chestgame.RandomValue(chance)
	default:
		values[chest] = chestgame.RandomValue(chance)
	}
	return cave
}

// penalty measures how far a puzzle is from fitting the level. Each heuristic that wins it
// costs 1, and so does always taking the biggest chest. A missing idea costs more than all
// of those, and an invalid puzzle more still. Counting stops once it passes the limit.
func (d *dealer) penalty(puzzle *Puzzle, rank, limit int) (penalty int) {
	const missingIdea, invalid = 100, 1000
	const minPicks, maxPicks = 2, 4 // a longer answer is mostly arithmetic
	s, setup := &d.solver, puzzle.Setup()
	start := setup.Start()
	almostEnough := chestgame.Node{Full: start.Full, Need: start.Need - d.recipe.lead + chestgame.Unit}
	if setup.CanTie() || !s.Winnable(start) || !d.recipe.evenStart && s.WinningPicks(almostEnough).Size() > 1 {
		return invalid
	}
	line := s.BestLine(start)
	if len(line) < minPicks || len(line) > maxPicks {
		return invalid
	}
	for _, holds := range d.recipe.ideas {
		penalty += missingIdea * fit.OneIf(!holds(s, line))
	}
	penalty += missingIdea * fit.OneIf(!opensAtRank(s, line, rank))
	if penalty > 0 {
		return penalty
	}
	penalty = fit.OneIf(d.level > 1 && greedWins(s, line))
	d.cache.reset(&puzzle.Cave)
	for _, h := range slices.Backward(fitted[d.level]) { // the newest are the likeliest to win
		if penalty > limit {
			break
		}
		penalty += fit.OneIf(heuristicWins(h, s, &d.cache, start))
	}
	return penalty
}
