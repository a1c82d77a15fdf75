package treasure

import (
	"slices"
	"testing"

	"arcade/game"
	"arcade/game/chestgame"
)

// plain is a puzzle's position, solved with no memory and no bit sets.
type plain struct {
	layout Layout
	Known
}

func plainOf(p Puzzle) plain { return plain{p.Layout, Known{p.Board, p.Leroy, p.Leora}} }

func plainAt(p Puzzle, state *chestgame.State) plain {
	return plain{p.Layout, (&State{Position: state.Position}).Known()}
}

func plainTouch(l Layout, a, b int) bool {
	distance := max(a-b, b-a)
	switch l.Shape {
	case Ring:
		return distance == 1 || distance == l.Count-1
	case TwoRows:
		width := l.Count / 2
		return distance == width || distance == 1 && a/width == b/width
	}
	return distance == 1
}

func (p plain) replies(his int) (replies []int) {
	for hers := range p.layout.Count {
		if p.Chests[his] > 0 && p.Chests[hers] > 0 && plainTouch(p.layout, his, hers) {
			replies = append(replies, hers)
		}
	}
	return replies
}

func (p plain) picks() (picks []int) {
	for his := range p.layout.Count {
		if len(p.replies(his)) > 0 {
			picks = append(picks, his)
		}
	}
	return picks
}

func (p plain) share(his, hers int) plain {
	p.Leroy += p.Chests[his]
	p.Leora += p.Chests[hers]
	p.Chests[his] = 0
	p.Chests[hers] = 0
	return p
}

// after makes a pick and Leora's reply.
func (p plain) after(his int) plain {
	replies := p.replies(his)
	if len(replies) == 1 {
		return p.share(his, replies[0])
	}
	hers := firstHighest(replies, func(hers int) int { return -p.share(his, hers).margin() })
	return p.share(his, hers)
}

func (p plain) margin() int {
	best := p.Leroy - p.Leora - p.Chests.sum(p.Chests.full())
	for _, his := range p.picks() {
		var margins []int
		for _, hers := range p.replies(his) {
			margins = append(margins, p.share(his, hers).margin())
		}
		best = max(best, slices.Min(margins))
	}
	return best
}

func (p plain) luck() float64 {
	if p.margin() <= 0 {
		return 0
	}
	picks := p.picks()
	if len(picks) == 0 {
		return 1
	}
	total := 0.0
	for _, his := range picks {
		total += p.after(his).luck()
	}
	return total / float64(len(picks))
}

func firstHighest(chests []int, score func(int) int) int {
	var scores []int
	for _, chest := range chests {
		scores = append(scores, score(chest))
	}
	return chests[slices.Index(scores, slices.Max(scores))]
}

func (p plain) value(chest int) int { return p.Chests[chest] }

func (p plain) biggest() []int { return []int{firstHighest(p.picks(), p.value)} }

func (p plain) bargain() []int {
	gain := func(his int) int { return p.value(his) - p.value(firstHighest(p.replies(his), p.value)) }
	return []int{firstHighest(p.picks(), gain)}
}

func (p plain) first() []int { return p.picks()[:1] }

func (p plain) last() []int { return []int{slices.Max(p.picks())} }

func (p plain) noChoice() []int {
	forced := slices.DeleteFunc(p.picks(), func(his int) bool { return len(p.replies(his)) > 1 })
	if len(forced) == 0 {
		return p.biggest()
	}
	return forced
}

// plainHeuristics is the rules of thumb that the ladder was designed against, and
// the level from which each must lose.
var plainHeuristics = []struct {
	from  int
	picks func(plain) []int
}{{5, plain.biggest}, {5, plain.bargain}, {5, plain.first}, {5, plain.last}, {11, plain.noChoice}}

// reach is the best margin that following a heuristic gets.
func (p plain) reach(heuristic func(plain) []int) int {
	if len(p.picks()) == 0 {
		return p.margin()
	}
	var margins []int
	for _, his := range heuristic(p) {
		margins = append(margins, p.after(his).reach(heuristic))
	}
	return slices.Max(margins)
}

func TestWorkedPuzzles(t *testing.T) {
	for _, c := range []struct {
		layout           Layout
		board            Board
		best, heuristics int
		openings         []int
	}{
		{Layout{Row, 7}, Board{60, 30, 70, 30, 50, 70, 60}, 30, 10, []int{0, 5}},
		{Layout{Row, 8}, Board{10, 40, 80, 40, 10, 50, 10, 10}, 90, 50, []int{2}},
		{Layout{Ring, 8}, Board{10, 90, 20, 10, 60, 90, 80, 70}, 110, 90, []int{5, 6}},
		{Layout{TwoRows, 8}, Board{90, 50, 40, 60, 50, 70, 40, 40}, 80, 40, []int{0, 3}},
	} {
		setup := Puzzle{Layout: c.layout, Board: c.board, Leora: c.best - 10}.Setup()
		s, start := setup.Solver(), setup.Start()
		if got := 2*s.Gain(start.Full) - s.Sum(start.Full); got != c.best {
			t.Errorf("%v: the best margin is %d", c.board, got)
		}
		if got := s.WinningPicks(start).List(); !slices.Equal(got, c.openings) {
			t.Errorf("%v: the sure openings are %v", c.board, got)
		}
		var reached []int
		for _, heuristic := range plainHeuristics {
			reached = append(reached, plain{c.layout, Known{Chests: c.board}}.reach(heuristic.picks))
		}
		if slices.Max(reached) != c.heuristics {
			t.Errorf("%v: the heuristics reach %v", c.board, reached)
		}
	}
}

func everyLayout() (layouts []Layout) {
	for count := minChests; count <= Chests; count++ {
		layouts = append(layouts, Layout{Row, count}, Layout{Ring, count})
		if count%2 == 0 {
			layouts = append(layouts, Layout{TwoRows, count})
		}
	}
	return layouts
}

func TestBeside(t *testing.T) {
	for _, layout := range everyLayout() {
		for a := range layout.Count {
			for b := -1; b <= Chests; b++ {
				want := min(a, b) >= 0 && max(a, b) < layout.Count && plainTouch(layout, a, b)
				if slices.Contains(layout.Beside(a), b) != want {
					t.Errorf("%v: beside %d lie %v", layout, a, layout.Beside(a))
				}
			}
		}
	}
	for chest, want := range map[int][]int{0: {7, 1}, 1: {0, 2}, 7: {6, 0}} {
		if got := (Layout{Ring, 8}).Beside(chest); !slices.Equal(got, want) {
			t.Errorf("in a ring, beside %d lie %v", chest, got)
		}
	}
}

func TestTheSolverAgreesWithPlainSearch(t *testing.T) {
	chance := game.Chance(1, 0)
	for _, layout := range everyLayout() {
		for i := range 6 {
			puzzle := Puzzle{Layout: layout, Board: recipe{layout: layout}.draw(chance)}
			for range i % 3 {
				puzzle.Board[chance.IntN(layout.Count)] = 0
			}
			state, want := puzzle.Begin(), plainOf(puzzle)
			for state.Outcome() == game.Playing {
				got := state.Leroy - state.Leora + 2*puzzle.Setup().Solver().Gain(state.Full) - state.Left()
				if got != want.margin() || plainAt(puzzle, state) != want {
					t.Fatalf("%v: margin %d at %v, want %d at %v", puzzle, got, state.Position, want.margin(), want)
				}
				picks := want.picks()
				his := picks[chance.IntN(len(picks))]
				if !slices.Equal(state.Replies(his).List(), want.replies(his)) {
					t.Fatalf("%v: chest %d exposes %v", want, his, state.Replies(his).List())
				}
				if err := state.Apply(his); err != nil {
					t.Fatal(err)
				}
				want = want.after(his)
			}
			if len(want.picks()) > 0 || state.Leroy-state.Leora != want.margin() {
				t.Fatalf("%v: ended at %v, want %v", puzzle, state.Position, want)
			}
		}
	}
}
