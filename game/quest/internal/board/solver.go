package board

import (
	"math"
	"slices"

	"arcade/game/quest/grid"
)

// The solver is an A* search over single steps, so it considers every way to avoid, wait
// for or meet a rival. Each position has an upper bound on the final health of any route
// through it. The search always expands the position with the highest bound, so the first
// route that finishes the word is optimal.
//
// The bound is the best result in a relaxed puzzle, in which charms can be walked over,
// rivals take no more charms, no curse lands and every blessing does. That leaves only
// the choice and order of charms, which a small table solves. The bound is tight enough
// that few positions are expanded.

// Solution is a way to finish the word.
type Solution struct {
	Health int
	Steps  []grid.Direction
}

// node is a position that the search has reached, and the step that led to it.
type node struct {
	Position
	parent int32
	dir    grid.Direction
}

// key is a position without its health, since more health is always better. Once the
// rivals have stopped, the turn is left out too. At four bytes, it is a fast map key.
type key struct {
	at   Cell
	held LetterSet
	time uint8
}

func (b *Board) key(p Position) key {
	return key{at: p.At, held: p.Held, time: uint8(min(p.Turn, b.lastTurn))}
}

// Solve returns the route that finishes the word with the most health. It reports false if
// there is none, or if stop, which may be nil, returns true.
func (b *Board) Solve(from Position, stop func() bool) (Solution, bool) {
	const pollEvery = 1024
	estimator := newEstimator(b)
	top := estimator.upperBound(from)
	if top < 1 {
		return Solution{}, false
	}
	nodes := []node{{Position: from}}
	bestHealth := map[key]int{b.key(from): from.Health}
	// buckets is the priority queue: the unexpanded nodes for each upper bound.
	buckets := make([][]int32, top+1)
	buckets[top] = []int32{0}
	for round := 0; top >= 1; round++ {
		if round%pollEvery == 0 && stop != nil && stop() {
			break
		}
		last := len(buckets[top]) - 1
		if last < 0 {
			top--
			continue
		}
		index := buckets[top][last]
		buckets[top] = buckets[top][:last]
		here := nodes[index].Position
		if b.Finished(here) {
			return Solution{Health: here.Health, Steps: stepsOf(nodes, index)}, true
		}
		if here.Health < bestHealth[b.key(here)] {
			continue
		}
		for _, w := range grid.Directions {
			if b.Next[here.At][w] == Nowhere {
				continue
			}
			next := b.Step(here, w)
			if next.Health <= bestHealth[b.key(next)] { // this also skips a player who has fallen
				continue
			}
			bestHealth[b.key(next)] = next.Health
			bound := min(top, estimator.upperBound(next))
			if bound >= 1 {
				buckets[bound] = append(buckets[bound], int32(len(nodes)))
				nodes = append(nodes, node{Position: next, parent: index, dir: w})
			}
		}
	}
	return Solution{}, false
}

func stepsOf(nodes []node, index int32) []grid.Direction {
	var dirs []grid.Direction
	for ; index != 0; index = nodes[index].parent {
		dirs = append(dirs, nodes[index].dir)
	}
	slices.Reverse(dirs)
	return dirs
}

// estimator computes upper bounds on the final health.
type estimator struct {
	board *Board
	costs []costs // by charm: the cost of the way to it
	// gains caches gain at each charm's cell. It is indexed by how many charms the rivals have
	// taken, and then by the letters held and the charm.
	gains [][]int16
	// taken counts the charms that the rivals have taken after each turn.
	taken []int
}

const unknownGain = math.MinInt16

func newEstimator(b *Board) *estimator {
	e := &estimator{board: b, costs: make([]costs, len(b.Charms)), taken: make([]int, b.lastTurn+1)}
	for charm := range b.Charms {
		e.costs[charm] = b.CostsTo(b.CharmCell(charm))
		for turn := b.TakenAt[charm]; turn <= b.lastTurn; turn++ {
			e.taken[turn]++
		}
	}
	for range e.taken[b.lastTurn] + 1 {
		e.gains = append(e.gains, slices.Repeat([]int16{unknownGain}, len(b.Charms)<<len(b.Word)))
	}
	return e
}

func (e *estimator) upperBound(p Position) int {
	if e.board.Finished(p) {
		return p.Health
	}
	return p.Health + e.gain(p) + e.blessings(p)
}

// gain returns the most that the missing letters can add to health, net of walking.
func (e *estimator) gain(p Position) int {
	b := e.board
	if b.Finished(p) {
		return 0
	}
	known := e.gains[e.taken[min(p.Turn, b.lastTurn)]]
	most := -Unreachable
	for charm := range b.Charms {
		if !b.Wanted(charm, p) {
			continue
		}
		held := p.Held | b.LetterBit[charm]
		slot := int(held)*len(b.Charms) + charm
		if known[slot] == unknownGain {
			known[slot] = int16(e.gain(Position{At: b.CharmCell(charm), Held: held, Turn: p.Turn}))
		}
		most = max(most, int(b.Charms[charm].Effect)-int(e.costs[charm][p.At])+int(known[slot]))
	}
	return most
}

// blessings returns the most that rivals can still add: each helpful charm of a missing
// letter, once for every turn in which a rival carries it.
func (e *estimator) blessings(p Position) int {
	sum := 0
	for i := range e.board.Rivals {
		r := &e.board.Rivals[i]
		for _, item := range r.pickups {
			// On the charm's own cell, a player who lacked the letter would have taken it.
			turns := r.Steps() - max(item.turn, p.Turn)
			if item.effect > 0 && turns > 0 && p.Held&item.letter == 0 {
				sum += item.effect * turns
			}
		}
	}
	return sum
}
