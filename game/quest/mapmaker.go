package quest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/game"
	"arcade/tracker"
)

// The map maker finds puzzles by trial. It draws a map, scatters charms on it, solves
// it, and keeps the first that is worth playing: not too short or long, lost by
// every habit that the level bars, and changed by the level's feature.

const (
	// draftsPerLand is how many times charms are scattered on a map before the next is drawn.
	draftsPerLand = 6
	// maxLands is far more maps than any seed is known to need.
	maxLands = 2000

	leastHelp, mostHelp   = 2, 12
	leastCurse, mostCurse = 1, 7

	// A solution has this many steps for each letter.
	leastStepsEach, mostStepsEach = 5, 10
	// leastShortCut is the least walk that a pair of gates saves.
	leastShortCut = 14
)

// NewPuzzle deals a level from a seed. For a number that is no level it returns
// a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle {
	if game.CheckLevel(level) != nil {
		return Puzzle{Level: level, Seed: seed}
	}
	puzzle, found := findPuzzle(level, seed, maxLands)
	if !found {
		// Dealing must end for every seed, and the tests show that it does for 0.
		puzzle, _ = findPuzzle(level, 0, maxLands)
	}
	puzzle.Seed = seed
	return puzzle
}

func findPuzzle(level int, seed uint64, lands int) (Puzzle, bool) {
	r := &ladder[level-1]
	chance := game.ChanceFor(seed, fmt.Sprintf("quest puzzle %d", level))
	for range lands {
		l, drawn := drawLand(r.width, r.height, r.landmarks, chance)
		if !drawn {
			continue
		}
		for range draftsPerLand {
			d := newDraft(l)
			if !d.fill(r) || !d.worthPlaying(level) {
				continue
			}
			puzzle := d.written()
			puzzle.Level = level
			puzzle.Best = d.best.health
			puzzle.Goal = d.best.health - r.slack
			puzzle.Solution = Spell(asDirections(d.best.ways))
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// draft is a puzzle in the making.
type draft struct {
	board
	land   *land
	chance *rand.Rand
	// spots is the cells where something may still be put.
	spots []cell
	// trodden marks the rivals' routes.
	trodden [maxCells]bool
	best    solution
}

func newDraft(l *land) *draft {
	d := &draft{board: board{grid: l.grid}, land: l, chance: l.chance}
	for _, c := range l.openCells() {
		if l.ground[c].plain() && !l.narrow(c) {
			d.spots = append(d.spots, c)
		}
	}
	return d
}

// fill puts everything on the map and solves it, and reports whether all went well.
func (d *draft) fill(r *recipe) bool {
	d.word = pick(d.chance, strings.Fields(puzzleWords[r.letters]))
	d.start = d.claim(pick(d.chance, d.spots))
	for range r.gatePairs {
		if !d.addGates() {
			return false
		}
	}
	order := d.chance.Perm(r.letters)
	helpful := r.letters + r.moreHelpful
	for i := range helpful + r.cursed {
		effect := between(d.chance, leastHelp, mostHelp)
		if i >= helpful {
			effect = -between(d.chance, leastCurse, mostCurse)
		}
		if len(d.spots) == 0 {
			return false
		}
		d.addCharm(d.word[order[i%r.letters]], effect, d.charmSpot())
	}
	if !d.resolve() {
		return false
	}
	for _, role := range r.rivals {
		if !d.addRival(role) {
			return false
		}
	}
	return true
}

// resolve solves the draft after a change, and reports whether it is a sound puzzle.
func (d *draft) resolve() bool {
	d.link()
	if d.check() != nil {
		return false
	}
	best, found := d.solve(d.opening(), never)
	d.best = best
	return found
}

// claim takes a spot, and those so near that a label would cover them. Things
// that never touch, and never stand in a passage, can always be walked round.
func (d *draft) claim(spot cell) cell {
	d.spots = slices.DeleteFunc(d.spots, func(c cell) bool {
		across := c.x() - spot.x()
		along := c.y() - spot.y()
		return across >= -2 && across <= 2 && along >= -1 && along <= 1
	})
	return spot
}

// charmSpot is any spot, but more likely one in a room or a clearing.
func (d *draft) charmSpot() cell {
	spot := pick(d.chance, d.spots)
	for range 2 {
		if !d.land.enclosed[spot] {
			spot = pick(d.chance, d.spots)
		}
	}
	return spot
}

func (d *draft) addCharm(letter byte, effect int, spot cell) {
	names := puzzleCharmNames(letter, effect)
	first := d.chance.IntN(len(names))
	charm := tracker.Charm{Letter: letter, At: d.claim(spot).point(), Effect: int64(effect)}
	for i := range names {
		charm.Text = names[(first+i)%len(names)]
		used := slices.ContainsFunc(d.charms, func(other tracker.Charm) bool { return other.Text == charm.Text })
		if !used {
			break
		}
	}
	d.charms = append(d.charms, charm)
}

// spotWhere picks one of the spots that suit, if there is one.
func (d *draft) spotWhere(suits func(cell) bool) (cell, bool) {
	var suitable []cell
	for _, c := range d.spots {
		if suits(c) {
			suitable = append(suitable, c)
		}
	}
	if len(suitable) == 0 {
		return nowhere, false
	}
	return pick(d.chance, suitable), true
}

func (d *draft) addGates() bool {
	d.link()
	first := d.claim(pick(d.chance, d.spots))
	costs := d.costsTo(first)
	second, found := d.spotWhere(func(c cell) bool { return sameColour(first, c) && costs[c] >= leastShortCut })
	if found {
		d.gates = append(d.gates, [2]cell{first, d.claim(second)})
	}
	return found
}

func (d *draft) worthPlaying(level int) bool {
	r := &ladder[level-1]
	steps := len(d.best.ways)
	if steps < leastStepsEach*r.letters || steps > mostStepsEach*r.letters {
		return false
	}
	for _, h := range habits {
		if level >= h.losesFrom && h.reaches(&d.board, d.opening(), d.best.health-r.slack) {
			return false
		}
	}
	for _, f := range r.keyFeatures {
		if !d.changesBestRoute(f, d.best) {
			return false
		}
	}
	return true
}
