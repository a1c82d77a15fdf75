package treasure

import (
	"slices"
	"testing"

	"arcade/game"
)

func TestWorkedRatings(t *testing.T) {
	for _, c := range []struct {
		position Position
		want     []Rating // the best first
	}{
		{Position{Chests: sample}, []Rating{{9, Odds{1, 0, 153}}, {0, Odds{1, 0, 113}}, {1, Odds{1, 0, 97}}, {5, Odds{0.5, 0, 74}}, {4, Odds{0.5, 0, -34}}}},
		{Position{Board{40, 60, 21, 56, 19, 90, 72, 79}, 89, 69}, []Rating{{7, Odds{1, 0, 153}}, {0, Odds{1, 0, 113}}, {5, Odds{0.5, 0, 74}}}},
		{Position{Chests: Board{74, 96, 64, 79, 38, 90, 98, 76, 67, 38}}, []Rating{{9, Odds{1, 0, 38}}, {6, Odds{0.5, 0, 59}}}},
		{Position{Chests: Board{50, 50, 50, 50, 50, 50, 50, 50, 50, 50}}, []Rating{{0, Odds{0, 1, 0}}}},
	} {
		ratings := c.position.Rate()
		if best, _ := Best(ratings); best != c.want[0] {
			t.Errorf("%v: best is %v", c.position, best)
		}
		for _, want := range c.want {
			if !slices.Contains(ratings, want) {
				t.Errorf("%v: %v is not in %v", c.position, want, ratings)
			}
		}
	}
}

// bruteForce rates the picks with no memory and no bit sets.
func bruteForce(p Position) (ratings []Rating) {
	for chest, value := range p.Chests {
		var sum Odds
		var sides float64
		for _, hers := range []int{chest - 1, chest + 1} {
			if value == 0 || hers < 0 || hers >= Chests || p.Chests[hers] == 0 {
				continue
			}
			next := p
			next.Leroy += value
			next.Leora += p.Chests[hers]
			next.Chests[chest], next.Chests[hers] = 0, 0
			odds := bruteValue(next)
			sum, sides = Odds{sum.Win + odds.Win, sum.Tie + odds.Tie, sum.Margin + odds.Margin}, sides+1
		}
		if sides > 0 {
			ratings = append(ratings, Rating{chest, Odds{sum.Win / sides, sum.Tie / sides, sum.Margin / sides}})
		}
	}
	return ratings
}

func bruteValue(p Position) Odds {
	if ratings := bruteForce(p); len(ratings) > 0 {
		return slices.MaxFunc(ratings, func(a, b Rating) int {
			return slices.Compare([]float64{a.Win, a.Tie, a.Margin}, []float64{b.Win, b.Tie, b.Margin})
		}).Odds
	}
	margin := p.Leroy - p.Leora
	for _, value := range p.Chests {
		margin -= value
	}
	chance := map[bool]float64{true: 1}
	return Odds{chance[margin > 0], chance[margin == 0], float64(margin)}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	chance := game.Chance(1, 0)
	for i := range 300 {
		p := Position{randomBoard(chance), chance.IntN(60), chance.IntN(60)}
		for range i % 4 {
			p.Chests[chance.IntN(Chests)] = 0
		}
		if i%2 == 0 { // round numbers make ties
			p.Leroy, p.Leora = 0, 0
			for chest := range p.Chests {
				p.Chests[chest] = p.Chests[chest] / 30 * 30
			}
		}
		if got, want := p.Rate(), bruteForce(p); !slices.Equal(got, want) {
			t.Fatalf("%v:\n got %v\nwant %v", p, got, want)
		}
	}
}

func hint(p Position) int {
	best, _ := Best(p.Rate())
	return best.Chest
}

func biggest(p Position) int {
	return slices.MaxFunc(classicRow.pickable(p.Chests.full()).list(), func(a, b int) int { return p.Chests[a] - p.Chests[b] })
}

func follow(deal Deal, choose func(Position) int) game.Outcome {
	state := deal.Begin()
	for state.Outcome() == game.Playing {
		_ = state.Apply(choose(state.Position))
	}
	return state.Outcome()
}

func TestTheHintNeverLosesAFreshDeal(t *testing.T) {
	seeds := []uint64{3927, 5482, 8787} // their first boards are not safe
	for seed := range uint64(300) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		deal := NewDeal(seed, false)
		for run := range 1 << 4 {
			deal.Flips = ""
			for flip := range 4 {
				deal.Flips += string("LR"[run>>flip&1])
			}
			if follow(deal, hint) == game.Lost {
				t.Fatalf("lost %+v", deal)
			}
		}
	}
}

func BenchmarkHint(b *testing.B) {
	for b.Loop() {
		hint(Position{Chests: sample})
	}
}

func BenchmarkHardDeal(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		NewDeal(seed, true)
	}
}

// evensOrOdds works in from the end that gets Leroy the richer of the two halves.
func evensOrOdds(p Position) int {
	picks := classicRow.pickable(p.Chests.full()).list()
	evensAhead := 0
	for chest := 0; chest < Chests; chest += 2 {
		evensAhead += p.Chests[chest] - p.Chests[chest+1]
	}
	started := p.Leroy > 0
	if started && p.Chests[0] == 0 || !started && evensAhead >= 0 {
		return picks[0]
	}
	return picks[len(picks)-1]
}

func BenchmarkWinRate(b *testing.B) {
	for _, c := range []struct {
		name   string
		choose func(Position) int
		hard   bool
		deals  uint64
	}{
		{"hint", hint, false, 100_000},
		{"biggest", biggest, false, 100_000},
		{"evens or odds", evensOrOdds, false, 100_000},
		{"evens or odds, hard", evensOrOdds, true, 1000},
	} {
		b.Run(c.name, func(b *testing.B) {
			var count [game.Lost + 1]float64
			for b.Loop() {
				clear(count[:])
				for seed := range c.deals {
					count[follow(NewDeal(seed, c.hard), c.choose)]++
				}
			}
			b.ReportMetric(count[game.Won], "won")
			b.ReportMetric(count[game.Tied], "tied")
			b.ReportMetric(count[game.Lost], "lost")
		})
	}
}
