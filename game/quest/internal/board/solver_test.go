package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/game/quest/internal/names"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/mapmaker"
	"arcade/game/quest/planner"
	"arcade/tracker"
)

// smallBoard returns a small random board with every feature, or nil if it is invalid.
func smallBoard(chance *rand.Rand) *board.Board {
	b := &board.Board{Terrain: board.NewTerrain(6, 6), Word: "OWL"}
	cells := b.OpenCells()
	chance.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	take := func() board.Cell {
		c := cells[0]
		cells = cells[1:]
		return c
	}
	b.Start = take()
	for _, letter := range []byte("OWLOW") {
		b.Charms = append(b.Charms, tracker.Charm{Letter: letter, At: take().Point(), Effect: int64(chance.IntN(16) - 9), Text: "Charm"})
	}
	if chance.IntN(2) == 0 {
		b.Gates = [][2]board.Cell{{take(), take()}}
	}
	for range 4 {
		b.Ground[take()] = oneOf(chance, []grid.Ground{grid.Wall, grid.Water, grid.Thicket, grid.Thicket})
	}
	for _, name := range names.Rivals[:1+chance.IntN(2)] {
		route := []board.Cell{take()}
		for range 3 + chance.IntN(10) {
			next := board.CellAt(oneOf(chance, grid.Directions[:]).From(route[len(route)-1].Point()))
			if b.Ground[next].Open() {
				route = append(route, next)
			}
		}
		b.Rivals = append(b.Rivals, board.Rival{Name: name, Cells: route})
	}
	read, _ := board.Parse(b.Word, b.Layout())
	return read
}

// bruteForce tries every step from every state on real timelines, and knows
// nothing of a board's model. It returns 0 if the word cannot be finished.
func bruteForce(start *quest.State) (best int) {
	bestHealth := map[string]int{}
	for queue := []*quest.State{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range grid.Directions {
			next := queue[0].Clone()
			if next.Walk(step) != nil || next.Hero().Fallen() {
				continue
			}
			if next.Outcome() != game.Playing {
				best = max(best, next.Health())
				continue
			}
			key := fmt.Sprint(next.Hero().At, next.Hero().Held, next.Wanted())
			for player, rival := range next.Timeline.World.Players[1:] {
				key += fmt.Sprint(rival.At, rival.Held, len(next.RivalRoute(player+1)))
			}
			if next.Health() > bestHealth[key] {
				bestHealth[key] = next.Health()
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
		state := questtest.BeginOn(b)
		// A third of the games first run their health down, so that falling matters.
		steps := chance.IntN(4)
		if solved%3 == 0 {
			steps = 200
		}
		for i := 0; i < steps && state.Health() > 14; i++ {
			trial := state.Clone()
			if trial.Walk(oneOf(chance, grid.Directions[:])) == nil && trial.Outcome() == game.Playing {
				state = trial
			}
		}
		got := solverBest(state)
		if want := bruteForce(state); got != want {
			t.Fatalf("after %s the solver finds %d, and brute force %d, in %+v", grid.FormatWalk(state.Steps()), got, want, b.Layout())
		}
		route := planner.Plan(state, nil)
		if questtest.PlayOn(t, state, route.Steps).Health() != route.Health {
			t.Fatalf("the route gives %d, not %d, in %+v", state.Health(), route.Health, b.Layout())
		}
		alone := *b
		alone.Rivals = nil
		if solverBest(questtest.BeginOn(b)) != solverBest(questtest.BeginOn(&alone)) {
			changedByRivals++
		}
	}
	if changedByRivals < 12 {
		t.Errorf("rivals mattered on only %d maps", changedByRivals)
	}
}

// plainBest returns the best health by expanding every position, turn by turn, with no
// pruning.
func plainBest(b *board.Board, turns int) (best int) {
	now := []board.Position{b.StartPosition()}
	for range turns {
		bestHealth := map[board.Position]int{}
		for _, p := range now {
			for _, w := range grid.Directions {
				next := b.Walk(p, []grid.Direction{w})
				health := next.Health
				next.Health = 0
				if b.Finished(next) {
					best = max(best, health)
				} else if next.Turn > p.Turn && health > bestHealth[next] {
					bestHealth[next] = health
				}
			}
		}
		now = now[:0]
		for p, health := range bestHealth {
			p.Health = health
			now = append(now, p)
		}
	}
	return best
}

func TestUpperBoundsCutOffNoBetterRouteOnRealMaps(t *testing.T) {
	t.Parallel()
	for _, level := range []int{7, 9, 12, 14, 16, 18} {
		puzzle := mapmaker.NewPuzzle(level, 0)
		b, _ := puzzle.Begin().Board()
		if want := plainBest(b, len(puzzle.Solution)+20); puzzle.Best != want {
			t.Errorf("level %d: the best is %d, not %d", level, want, puzzle.Best)
		}
	}
}

func TestPathsAreCheapestInBothDirections(t *testing.T) {
	t.Parallel()
	b, _ := mapmaker.NewPuzzle(game.Levels, 0).Begin().Board()
	// Plain relaxation: go over every step until nothing gets cheaper.
	want := map[board.Cell]int{b.Start: 0}
	for changed := true; changed; {
		changed = false
		for _, from := range b.OpenCells() {
			sofar, reached := want[from]
			for _, to := range b.Next[from] {
				known, seen := want[to]
				if reached && to != board.Nowhere && (!seen || sofar+b.Ground[to].Cost() < known) {
					want[to] = sofar + b.Ground[to].Cost()
					changed = true
				}
			}
		}
	}
	forward := b.Flood(b.Start, func(board.Cell) bool { return false })
	for _, c := range b.OpenCells() {
		got := []int{forward.CostTo(c), int(b.CostsTo(c)[b.Start])}
		if !slices.Equal(got, []int{want[c], want[c]}) {
			t.Errorf("%s costs %v, want %d", c.Point(), got, want[c])
		}
	}
}

// solverBest returns 0 if the word cannot be finished.
func solverBest(state *quest.State) int {
	b, now := state.Board()
	best, _ := b.Solve(now, nil)
	return best.Health
}

func oneOf[T any](chance *rand.Rand, list []T) T { return list[chance.IntN(len(list))] }
