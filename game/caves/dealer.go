package caves

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"arcade/game"
)

// Few random caves fit a level, so the dealer works its way towards one. It changes
// a cave a little, and keeps the change unless the cave has more faults for it.
// After patience changes that bring it no nearer, it digs another cave.
//
// To be sure of an end it gives up after mostTries, many times what any seed has
// been seen to need, and deals the cave of spareSeed. A test shows that this seed
// finds one at every level.
const (
	patience  = 80
	mostTries = 200_000
	spareSeed = 0
)

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle {
	if game.CheckLevel(level) != nil {
		return Puzzle{Level: level, Seed: seed}
	}
	return dealer{level, fitted[level]}.deal(seed, mostTries)
}

type dealer struct {
	level  int
	habits []habit
}

func (d dealer) deal(seed uint64, tries int) Puzzle {
	puzzle, found := d.find(seed, tries)
	if !found {
		puzzle, _ = d.find(spareSeed, mostTries)
	}
	puzzle.Seed = seed
	return puzzle
}

func (d dealer) find(seed uint64, tries int) (puzzle Puzzle, found bool) {
	chance := game.ChanceFor(seed, fmt.Sprintf("caves puzzle %d", d.level))
	rank := d.recipe().drawRank(chance)
	s, seen := new(solver), new(sight)
	var kept Cave
	keptFaults, stale := 0, patience
	for range tries {
		if stale == patience {
			kept, keptFaults, stale = d.recipe().draw(chance), math.MaxInt, 0
		}
		cave := changed(kept, chance)
		stale++
		if cave.Values == kept.Values && keptFaults != math.MaxInt {
			continue
		}
		*s = solver{cave: cave}
		puzzle = d.setScores(s)
		faults := d.faults(s, seen, puzzle, rank, keptFaults)
		if faults == 0 {
			return puzzle, true
		}
		if faults < keptFaults {
			stale = 0
		}
		if faults <= keptFaults {
			kept, keptFaults = s.cave, faults
		}
	}
	return Puzzle{}, false
}

func (d dealer) recipe() *recipe { return &recipes[d.level-1] }

// draw digs a cave, fills its chests, and curses some of them.
func (r *recipe) draw(chance *rand.Rand) Cave {
	cave := dig(chance, r.chests, r.loops)
	for chest := range cave.Count {
		cave.Values[chest] = drawValue(chance)
	}
	for _, chest := range chance.Perm(cave.Count)[:r.curses] {
		cave.Values[chest] *= -1
	}
	return cave
}

// drawRank settles beforehand how big the opening chest is to be, if the recipe cares.
func (r *recipe) drawRank(chance *rand.Rand) int {
	if !r.spreadsRanks {
		return anyRank
	}
	return chance.IntN(lowRank + 1)
}

func drawValue(chance *rand.Rand) int {
	return roundValue * (1 + chance.IntN(mostRoundValue/roundValue))
}

// changed is a cave with two chests swapped, or with a new value in one. A curse stays a curse.
func changed(cave Cave, chance *rand.Rand) Cave {
	values, chest := &cave.Values, chance.IntN(cave.Count)
	switch {
	case chance.IntN(2) == 0:
		other := chance.IntN(cave.Count)
		values[chest], values[other] = values[other], values[chest]
	case values[chest] < 0:
		values[chest] = -drawValue(chance)
	default:
		values[chest] = drawValue(chance)
	}
	return cave
}

// setScores makes a puzzle of a cave. Treasure that Leroy misses goes to Leora, so
// margins differ in steps of 20: when the best wins by 10, the next loses by 10.
func (d dealer) setScores(s *solver) Puzzle {
	puzzle := Puzzle{Level: d.level, Cave: s.cave}
	if !d.recipe().evenStart {
		lead := roundValue + puzzle.total() - 2*s.haul(s.cave.Chests())
		puzzle.Leroy, puzzle.Leora = max(0, lead), max(0, -lead)
	}
	return puzzle
}

// faults tells how far a puzzle is from being dealt. Each habit that wins it counts
// 1, and so does plain greed. A missing idea counts more than all the habits, and a
// puzzle that is not sound more than all of those. It stops counting once it is past
// the most that is of interest.
func (d dealer) faults(s *solver, seen *sight, puzzle Puzzle, rank, most int) (faults int) {
	const missingIdea, unsound = 100, 1000
	const fewestPicks, mostPicks = 2, 4 // a longer answer is a sum of small change
	recipe := d.recipe()
	start := spot{full: s.cave.Chests(), need: puzzle.Target() - puzzle.Leroy}
	tiePossible := puzzle.total()%(2*roundValue) == 0
	nearlyEnough := spot{start.full, start.need - recipe.lead + roundValue}
	if tiePossible || !s.sure(start) || !recipe.evenStart && s.surePicks(nearlyEnough).Size() > 1 {
		return unsound
	}
	line := s.line(start)
	if len(line) < fewestPicks || len(line) > mostPicks {
		return unsound
	}
	for _, holds := range recipe.ideas {
		faults += missingIdea * oneIf(!holds(s, line))
	}
	faults += missingIdea * oneIf(!opensAtRank(s, line, rank))
	if faults > 0 {
		return faults
	}
	faults = oneIf(d.level > 1 && greedWins(s, line))
	seen.forget()
	for _, h := range slices.Backward(d.habits) { // the newest are the likeliest to win
		if faults > most {
			break
		}
		faults += oneIf(h.wins(s, seen, start))
	}
	return faults
}
