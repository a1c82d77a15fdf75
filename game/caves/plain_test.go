package caves

import (
	"math"
	"slices"
	"testing"

	"arcade/game"
	"arcade/game/coach"
)

// plainMargin is what best play adds to Leroy's lead, by the rules as they are told:
// it tries stopping, every pick and every reply, and remembers nothing.
func plainMargin(cave Lists, taken []int) int {
	best := 0
	for chest, value := range cave.Chests {
		if !slices.Contains(taken, chest) {
			best -= value
		}
	}
	for his := range cave.Chests {
		if margin, legal := plainMarginOf(cave, taken, his); legal {
			best = max(best, margin)
		}
	}
	return best
}

func plainMarginOf(cave Lists, taken []int, his int) (worst int, legal bool) {
	worst = math.MaxInt
	for _, hers := range cave.Neighbours[his] {
		if !slices.Contains(taken, his) && !slices.Contains(taken, hers) {
			later := plainMargin(cave, slices.Concat(taken, []int{his, hers}))
			worst, legal = min(worst, cave.Chests[his]-cave.Chests[hers]+later), true
		}
	}
	return worst, legal
}

func TestTheSolverAgreesWithAPlainOne(t *testing.T) {
	t.Parallel()
	chance := game.Chance(1, 1)
	for i := range 400 {
		chests := 2 + i%9
		cave := (&recipe{chests: chests, curses: chance.IntN(chests), loops: chance.IntN(70)}).draw(chance)
		state, want := Puzzle{Cave: cave}.Begin(), plainMargin(cave.Lists(), nil)
		s, total := Puzzle{Cave: cave}.Setup().Solver(), cave.Sum(cave.Chests())
		for his := range cave.Count {
			if margin, _ := plainMarginOf(cave.Lists(), nil, his); 2*s.GainOf(cave.Chests(), his)-total != margin {
				t.Fatalf("%v: chest %d gains %d, but its margin is %d", cave.Lists(), his, s.GainOf(cave.Chests(), his), margin)
			}
		}
		if coach.PlayOut(state); state.Leroy-state.Leora != want || state.Leroy+state.Leora != total {
			t.Fatalf("%v ends %d to %d, but the best margin is %d", cave.Lists(), state.Leroy, state.Leora, want)
		}
	}
}
