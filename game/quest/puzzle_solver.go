package quest

import (
	"math"
	"slices"
)

// The puzzles' solver is an A* search over single steps, so it sees every dodge,
// wait and meeting. Each position has a ceiling: health that no route through it
// can beat. The search always goes on from the highest ceiling, and so the first
// route to finish the word is a best one.
//
// The ceiling is the best finish in an easier puzzle, where charms can be walked
// over, no rival takes any more of them, curses never land and every blessing
// does. That puzzle is only a choice of charms and their order, which a small
// table solves. It is so near the truth that few positions are ever visited.

// solution is a way to finish the word.
type solution struct {
	health int
	ways   []way
}

// visit is a position that the search has reached, and how.
type visit struct {
	position
	parent int32
	way    way
}

// situation is a position less its health, of which more is always better. Once
// the rivals have stopped, the time no longer matters either.
// It is four bytes, which makes a quick key for a map.
type situation struct {
	at   cell
	held wordSet
	time uint8
}

func (b *board) situation(p position) situation {
	return situation{at: p.at, held: p.held, time: uint8(min(p.time, b.lastTurn))}
}

// solve finds the most health with which the word can be finished, if it can be.
func (b *board) solve(from position, stop func() bool) (solution, bool) {
	const pollEvery = 1024
	estimator := newEstimator(b)
	top := estimator.ceiling(from)
	if top < 1 {
		return solution{}, false
	}
	visits := []visit{{position: from}}
	healthiest := map[situation]int{b.situation(from): from.health}
	// waiting has, for each ceiling, the visits that the search has yet to go on from.
	waiting := make([][]int32, top+1)
	waiting[top] = []int32{0}
	for round := 0; top >= 1; round++ {
		if round%pollEvery == 0 && stop() {
			break
		}
		last := len(waiting[top]) - 1
		if last < 0 {
			top--
			continue
		}
		index := waiting[top][last]
		waiting[top] = waiting[top][:last]
		here := visits[index].position
		if b.finished(here) {
			return solution{health: here.health, ways: waysOf(visits, index)}, true
		}
		if here.health < healthiest[b.situation(here)] {
			continue
		}
		for w := range way(len(directions)) {
			if b.next[here.at][w] == nowhere {
				continue
			}
			next := b.step(here, w)
			if next.health <= healthiest[b.situation(next)] { // which holds for all who fall
				continue
			}
			healthiest[b.situation(next)] = next.health
			ceiling := min(top, estimator.ceiling(next))
			if ceiling >= 1 {
				waiting[ceiling] = append(waiting[ceiling], int32(len(visits)))
				visits = append(visits, visit{position: next, parent: index, way: w})
			}
		}
	}
	return solution{}, false
}

func waysOf(visits []visit, index int32) []way {
	var ways []way
	for ; index != 0; index = visits[index].parent {
		ways = append(ways, visits[index].way)
	}
	slices.Reverse(ways)
	return ways
}

// estimator works out ceilings.
type estimator struct {
	board *board
	costs []costs // by charm: the cost of the way to it
	// gains remembers gain from the cell of a charm: by how many charms the rivals
	// have taken, and then by the letters held and the charm.
	gains [][]int16
	// taken counts the charms that the rivals have taken after each turn.
	taken []int
}

const unknownGain = math.MinInt16

func newEstimator(b *board) *estimator {
	e := &estimator{board: b, costs: make([]costs, len(b.charms)), taken: make([]int, b.lastTurn+1)}
	for charm := range b.charms {
		e.costs[charm] = b.costsTo(b.charmCell(charm))
		for turn := b.takenAt[charm]; turn <= b.lastTurn; turn++ {
			e.taken[turn]++
		}
	}
	for range e.taken[b.lastTurn] + 1 {
		e.gains = append(e.gains, slices.Repeat([]int16{unknownGain}, len(b.charms)<<len(b.word)))
	}
	return e
}

func (e *estimator) ceiling(p position) int {
	if e.board.finished(p) {
		return p.health
	}
	return p.health + e.gain(p) + e.blessings(p)
}

// gain is the most that the missing letters can add to health, less the walking.
func (e *estimator) gain(p position) int {
	b := e.board
	if b.finished(p) {
		return 0
	}
	known := e.gains[e.taken[min(p.time, b.lastTurn)]]
	most := -unreachable
	for charm := range b.charms {
		if !b.wanted(charm, p) {
			continue
		}
		held := p.held | b.letterOf[charm]
		slot := int(held)*len(b.charms) + charm
		if known[slot] == unknownGain {
			known[slot] = int16(e.gain(position{at: b.charmCell(charm), held: held, time: p.time}))
		}
		most = max(most, int(b.charms[charm].Effect)-int(e.costs[charm][p.at])+int(known[slot]))
	}
	return most
}

// blessings is the most that the rivals can still give: each helpful charm of a
// missing letter, once for every turn in which it is carried.
func (e *estimator) blessings(p position) int {
	sum := 0
	for i := range e.board.rivals {
		r := &e.board.rivals[i]
		for _, item := range r.loot {
			// On the charm's own cell, a player who lacked the letter would have taken it.
			turns := r.steps() - max(item.turn, p.time)
			if item.effect > 0 && turns > 0 && p.held&item.letter == 0 {
				sum += item.effect * turns
			}
		}
	}
	return sum
}
