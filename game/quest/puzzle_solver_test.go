package quest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/game"
	"arcade/tracker"
)

// smallBoard is a cramped map with everything thrown on it at random, and read
// back from its notation. It is nil if that makes no sound puzzle.
func smallBoard(chance *rand.Rand) *board {
	b := &board{grid: newLand(6, 6, chance).grid, word: "OWL"}
	cells := b.openCells()
	chance.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	take := func() cell {
		c := cells[0]
		cells = cells[1:]
		return c
	}
	b.start = take()
	for _, letter := range []byte("OWLOW") {
		b.charms = append(b.charms, tracker.Charm{Letter: letter, At: take().point(), Effect: int64(between(chance, -9, 6)), Text: "Charm"})
	}
	if toss(chance) {
		b.gates = [][2]cell{{take(), take()}}
	}
	for range 4 {
		b.ground[take()] = pick(chance, []Ground{Wall, Water, Thicket, Thicket})
	}
	for _, name := range rivalNames[:between(chance, 1, 2)] {
		route := []cell{take()}
		for range between(chance, 3, 12) {
			next := route[len(route)-1] + pick(chance, strides[:])
			if b.ground[next].Open() {
				route = append(route, next)
			}
		}
		b.rivals = append(b.rivals, rivalRoute{name: name, cells: route})
	}
	read, _ := b.written().board()
	return read
}

// bruteForce tries every step from every state on real timelines, and knows
// nothing of a board's model. It returns 0 if the word cannot be finished.
func bruteForce(start *State) (best int) {
	healthiest := map[string]int{}
	for queue := []*State{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range directions {
			next := queue[0].after(len(queue[0].steps))
			if next.Walk(step) != nil || next.Hero().Fallen() {
				continue
			}
			if next.Outcome() != game.Playing {
				best = max(best, next.Health())
				continue
			}
			key := fmt.Sprint(next.Hero().At, next.Hero().Held, next.Wanted())
			for player, rival := range next.world().Players[1:] {
				key += fmt.Sprint(rival.At, rival.Held, len(next.RivalRoute(player+1)))
			}
			if next.Health() > healthiest[key] {
				healthiest[key] = next.Health()
				queue = append(queue, next)
			}
		}
	}
	return best
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	changedByRivals := 0
	for solved := 0; solved < 75; {
		b := smallBoard(chance)
		if b == nil {
			continue
		}
		solved++
		state := b.begin(1)
		// A third of the games first run their health down, so that falling matters.
		steps := between(chance, 0, 3)
		if solved%3 == 0 {
			steps = 200
		}
		for i := 0; i < steps && state.Health() > 14; i++ {
			trial := state.after(len(state.steps))
			if trial.Walk(pick(chance, directions[:])) == nil && trial.Outcome() == game.Playing {
				state = trial
			}
		}
		got := state.bestFinish(never)
		if want := bruteForce(state); got != want {
			t.Fatalf("after %s the solver finds %d, and brute force %d, in %+v", Spell(state.steps), got, want, b.written())
		}
		route := state.Plan(nil)
		if playOn(t, state, route.Steps).Health() != route.Health {
			t.Fatalf("the route gives %d, not %d, in %+v", state.Health(), route.Health, b.written())
		}
		alone := b.without(thief).without(friend)
		if b.begin(1).bestFinish(never) != alone.begin(1).bestFinish(never) {
			changedByRivals++
		}
	}
	if changedByRivals < 12 {
		t.Errorf("rivals mattered on only %d maps", changedByRivals)
	}
}

// plainBest is the best health by going through every position turn by turn,
// with no ceiling to cut the search short.
func plainBest(b *board, turns int) (best int) {
	now := []position{b.opening()}
	for range turns {
		healthiest := map[position]int{}
		for _, p := range now {
			for w := range way(len(directions)) {
				next := b.walk(p, []way{w})
				health := next.health
				next.health = 0
				if b.finished(next) {
					best = max(best, health)
				} else if next.time > p.time && health > healthiest[next] {
					healthiest[next] = health
				}
			}
		}
		now = now[:0]
		for p, health := range healthiest {
			p.health = health
			now = append(now, p)
		}
	}
	return best
}

func TestCeilingsCutOffNoBetterRouteOnRealMaps(t *testing.T) {
	t.Parallel()
	for _, level := range []int{7, 9, 12, 14, 16, 18} {
		puzzle := sample(level, 0)
		if want := plainBest(puzzleOf(puzzle.Begin()).board, len(puzzle.Solution)+20); puzzle.Best != want {
			t.Errorf("level %d: the best is %d, not %d", level, want, puzzle.Best)
		}
	}
}

func TestPathsAreCheapestInBothDirections(t *testing.T) {
	t.Parallel()
	b := puzzleOf(sample(game.Levels, 0).Begin()).board
	// Plain relaxation: go over every step until nothing gets cheaper.
	want := map[cell]int{b.start: 0}
	for changed := true; changed; {
		changed = false
		for _, from := range b.openCells() {
			sofar, reached := want[from]
			for _, to := range b.next[from] {
				known, seen := want[to]
				if reached && to != nowhere && (!seen || sofar+b.ground[to].cost() < known) {
					want[to] = sofar + b.ground[to].cost()
					changed = true
				}
			}
		}
	}
	forward := b.spread(b.start, func(cell) bool { return false })
	for _, c := range b.openCells() {
		got := []int{forward.costTo(c), int(b.costsTo(c)[b.start])}
		if !slices.Equal(got, []int{want[c], want[c]}) {
			t.Errorf("%s costs %v, want %d", c.point(), got, want[c])
		}
	}
}
