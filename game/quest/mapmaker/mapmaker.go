// Package mapmaker deals quest puzzles by trial and error. It draws a map, scatters charms
// on it and solves it. It keeps the first puzzle whose solution has a suitable length,
// depends on the level's feature, and is missed by the level's greedy heuristics.
package mapmaker

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

const (
	// draftsPerLand is how many times charms are scattered on a map before the next is drawn.
	draftsPerLand = 6
	// maxLands is far more maps than any seed is known to need.
	maxLands = 2000

	minHelp, maxHelp   = 2, 12
	minCurse, maxCurse = 1, 7

	// The range of a solution's length, in steps for each letter.
	minStepsPerLetter, maxStepsPerLetter = 5, 10
	// minShortcut is the least walking distance between twin gates.
	minShortcut = 14
)

// NewPuzzle deals a level from a seed. For an invalid level it returns a puzzle that fails
// its Check.
func NewPuzzle(level int, seed uint64) quest.Puzzle {
	if game.CheckLevel(level) != nil {
		return quest.Puzzle{Level: level, Seed: seed}
	}
	puzzle := coach.FindDeal(seed, func(seed uint64) (quest.Puzzle, bool) { return findPuzzle(level, seed) })
	puzzle.Seed = seed
	return puzzle
}

func findPuzzle(level int, seed uint64) (quest.Puzzle, bool) {
	r := &levels[level-1]
	chance := game.ChanceFor(seed, fmt.Sprintf("quest puzzle %d", level))
	for range maxLands {
		l, drawn := drawLand(r.width, r.height, r.landmarks, chance)
		if !drawn {
			continue
		}
		for range draftsPerLand {
			d := newDraft(l)
			if !d.fill(r) || !d.worthPlaying(level) {
				continue
			}
			return quest.Puzzle{
				Level: level, Word: d.Word, Layout: d.Layout(),
				Goal: d.best.Health - r.slack, Best: d.best.Health, Solution: grid.FormatWalk(d.best.Steps),
			}, true
		}
	}
	return quest.Puzzle{}, false
}

// draft is a puzzle under construction.
type draft struct {
	board.Board
	land   *land
	chance *rand.Rand
	// spots lists the cells where something can still be placed.
	spots []board.Cell
	// onRoute marks the rivals' routes.
	onRoute [board.MaxCells]bool
	best    board.Solution
}

func newDraft(l *land) *draft {
	d := &draft{Board: board.Board{Terrain: l.Terrain}, land: l, chance: l.chance}
	for _, c := range l.OpenCells() {
		if l.Ground[c].IsPlain() && !l.InPassage(c) {
			d.spots = append(d.spots, c)
		}
	}
	return d
}

// fill puts everything on the map and solves it, and reports whether all went well.
func (d *draft) fill(r *levelSpec) bool {
	d.Word = pick(d.chance, strings.Fields(puzzleWords[r.letters]))
	d.Start = d.reserve(pick(d.chance, d.spots))
	for range r.gatePairs {
		if !d.addGates() {
			return false
		}
	}
	order := d.chance.Perm(r.letters)
	helpful := r.letters + r.moreHelpful
	for i := range helpful + r.cursed {
		effect := between(d.chance, minHelp, maxHelp)
		if i >= helpful {
			effect = -between(d.chance, minCurse, maxCurse)
		}
		if len(d.spots) == 0 {
			return false
		}
		d.addCharm(d.Word[order[i%r.letters]], effect, d.charmSpot())
	}
	if !d.solve() {
		return false
	}
	for _, role := range r.rivals {
		if !d.addRival(role) {
			return false
		}
	}
	return true
}

// solve updates and solves the draft after a change, and reports whether it is valid and
// solvable.
func (d *draft) solve() bool {
	d.Update()
	if d.Check() != nil {
		return false
	}
	best, found := d.Solve(d.StartPosition(), nil)
	d.best = best
	return found
}

// reserve removes a spot from the list, along with those that its label would cover.
// Things that never touch and never stand in a passage can always be walked round.
func (d *draft) reserve(spot board.Cell) board.Cell {
	d.spots = slices.DeleteFunc(d.spots, func(c board.Cell) bool {
		across := c.X() - spot.X()
		along := c.Y() - spot.Y()
		return across >= -2 && across <= 2 && along >= -1 && along <= 1
	})
	return spot
}

// charmSpot picks a random spot, preferring rooms and clearings.
func (d *draft) charmSpot() board.Cell {
	spot := pick(d.chance, d.spots)
	for range 2 {
		if !d.land.enclosed[spot] {
			spot = pick(d.chance, d.spots)
		}
	}
	return spot
}

func (d *draft) addCharm(letter byte, effect int, spot board.Cell) {
	choices := names.Charms(letter, effect)
	first := d.chance.IntN(len(choices))
	charm := tracker.Charm{Letter: letter, At: d.reserve(spot).Point(), Effect: int64(effect)}
	for i := range choices {
		charm.Text = choices[(first+i)%len(choices)]
		used := slices.ContainsFunc(d.Charms, func(other tracker.Charm) bool { return other.Text == charm.Text })
		if !used {
			break
		}
	}
	d.Charms = append(d.Charms, charm)
}

// pickSpot picks a random spot that passes a test, if there is one.
func (d *draft) pickSpot(suits func(board.Cell) bool) (board.Cell, bool) {
	var suitable []board.Cell
	for _, c := range d.spots {
		if suits(c) {
			suitable = append(suitable, c)
		}
	}
	if len(suitable) == 0 {
		return board.Nowhere, false
	}
	return pick(d.chance, suitable), true
}

func (d *draft) addGates() bool {
	d.Update()
	first := d.reserve(pick(d.chance, d.spots))
	costs := d.CostsTo(first)
	second, found := d.pickSpot(func(c board.Cell) bool { return board.SameParity(first, c) && costs[c] >= minShortcut })
	if found {
		d.Gates = append(d.Gates, [2]board.Cell{first, d.reserve(second)})
	}
	return found
}

func (d *draft) worthPlaying(level int) bool {
	r := &levels[level-1]
	steps := len(d.best.Steps)
	if steps < minStepsPerLetter*r.letters || steps > maxStepsPerLetter*r.letters {
		return false
	}
	for _, h := range heuristics {
		if level >= h.losesFrom && h.wins(&d.Board, d.StartPosition(), d.best.Health-r.slack) {
			return false
		}
	}
	for _, f := range r.keyFeatures {
		if !changesBestRoute(&d.Board, f, d.best) {
			return false
		}
	}
	return true
}
