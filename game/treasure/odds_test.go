package treasure

import (
	"slices"
	"testing"

	"arcade/game"
)

func TestWorkedOdds(t *testing.T) {
	for _, c := range []struct {
		position Known
		want     []PickOdds // the best first
	}{
		{Known{Chests: sample}, []PickOdds{{9, Odds{1, 0, 153}}, {0, Odds{1, 0, 113}}, {1, Odds{1, 0, 97}}, {5, Odds{0.5, 0, 74}}, {4, Odds{0.5, 0, -34}}}},
		{Known{Board{40, 60, 21, 56, 19, 90, 72, 79}, 89, 69}, []PickOdds{{7, Odds{1, 0, 153}}, {0, Odds{1, 0, 113}}, {5, Odds{0.5, 0, 74}}}},
		{Known{Chests: Board{74, 96, 64, 79, 38, 90, 98, 76, 67, 38}}, []PickOdds{{9, Odds{1, 0, 38}}, {6, Odds{0.5, 0, 59}}}},
		{Known{Chests: Board{50, 50, 50, 50, 50, 50, 50, 50, 50, 50}}, []PickOdds{{0, Odds{0, 1, 0}}}},
	} {
		picks := c.position.Evaluate()
		if best, _ := Best(picks); best != c.want[0] {
			t.Errorf("%v: best is %v", c.position, best)
		}
		for _, want := range c.want {
			if !slices.Contains(picks, want) {
				t.Errorf("%v: %v is not in %v", c.position, want, picks)
			}
		}
	}
}

// bruteForce rates the picks with no memory and no bit sets.
func bruteForce(p Known) (picks []PickOdds) {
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
			picks = append(picks, PickOdds{chest, Odds{sum.Win / sides, sum.Tie / sides, sum.Margin / sides}})
		}
	}
	return picks
}

func bruteValue(p Known) Odds {
	if picks := bruteForce(p); len(picks) > 0 {
		return slices.MaxFunc(picks, func(a, b PickOdds) int {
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
		p := Known{randomBoard(chance), chance.IntN(60), chance.IntN(60)}
		for range i % 4 {
			p.Chests[chance.IntN(Chests)] = 0
		}
		if i%2 == 0 { // round numbers make ties
			p.Leroy, p.Leora = 0, 0
			for chest := range p.Chests {
				p.Chests[chest] = p.Chests[chest] / 30 * 30
			}
		}
		if got, want := p.Evaluate(), bruteForce(p); !slices.Equal(got, want) {
			t.Fatalf("%v:\n got %v\nwant %v", p, got, want)
		}
	}
}

func hint(p Known) int {
	best, _ := Best(p.Evaluate())
	return best.Chest
}

func biggest(p Known) int {
	return slices.MaxFunc(pickableInRow(p.Chests.full()).List(), func(a, b int) int { return p.Chests[a] - p.Chests[b] })
}

func follow(deal Deal, choose func(Known) int) game.Outcome {
	state := deal.Begin()
	for state.Outcome() == game.Playing {
		_ = state.Apply(choose(state.Known()))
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
		hint(Known{Chests: sample})
	}
}

func BenchmarkHardDeal(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		NewDeal(seed, true)
	}
}

// evensOrOdds works in from the end that gets Leroy the richer of the two halves.
func evensOrOdds(p Known) int {
	picks := pickableInRow(p.Chests.full()).List()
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
		choose func(Known) int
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
