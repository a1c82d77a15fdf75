package duel

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/graph"
)

// row is a deal whose chests lie in one line.
func row(values ...int) Deal {
	var cave caves.Cave
	cave.Count = len(values)
	copy(cave.Values[:], values)
	for chest := 1; chest < cave.Count; chest++ {
		cave.Cells[chest].Column = chest
		cave.Tunnels[chest] |= graph.Only(chest - 1)
		cave.Tunnels[chest-1] |= graph.Only(chest)
	}
	return Deal{Cave: cave}
}

func played(t *testing.T, deal Deal, chests ...int) Game {
	t.Helper()
	g := NewGame(deal)
	for number, chest := range chests {
		if err := g.Play(Move{number, chest}); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestTheLastOpenerGetsTheLeftovers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		opener       Side
		chests       []int
		leroy, leora int
	}{
		{Leroy, []int{1, 2, 4, 3}, 20 + 40, 30 + 50 + 10},
		{Leora, []int{1, 2, 4, 3}, 30 + 50 + 10, 20 + 40},
		{Leroy, []int{0, 1, 3, 2}, 10 + 30, 20 + 40 + 50},
	} {
		deal := row(10, 20, 30, 40, 50)
		deal.Opener = c.opener
		if g := played(t, deal, c.chests...); !g.Over() || g.Score(Leroy) != c.leroy || g.Score(Leora) != c.leora {
			t.Errorf("%v opens %v: over %v, %d to %d", c.opener, c.chests, g.Over(), g.Score(Leroy), g.Score(Leora))
		}
	}
}

func TestARefusedMoveSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		before []int
		move   Move
		reason string
	}{
		{nil, Move{0, 5}, "numbered 0 to 4"},
		{nil, Move{0, -1}, "numbered 0 to 4"},
		{nil, Move{1, 0}, "another turn"},
		{[]int{1}, Move{0, 2}, "another turn"},
		{[]int{1}, Move{1, 1}, "chest 1 is already empty"},
		{[]int{1}, Move{1, 3}, "no tunnel joins chest 3 to chest 1"},
		{[]int{1, 2}, Move{2, 0}, "no full chest beside it"},
		{[]int{1, 2, 3, 4}, Move{4, 0}, "over"},
	} {
		before := played(t, row(10, 20, 30, 40, 50), c.before...)
		g := before
		if err := g.Play(c.move); err == nil || !strings.Contains(err.Error(), c.reason) || g != before {
			t.Errorf("%v after %v: got %v, want %q and no change", c.move, c.before, err, c.reason)
		}
	}
}

func TestInvalidDealsAreRefused(t *testing.T) {
	t.Parallel()
	for reason, deal := range map[string]Deal{
		"cursed": row(10, -20), "chests, not 0": {}, "opener": {Cave: row(10, 20).Cave, Opener: 2},
	} {
		if err := deal.check(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

// plainMargin is Leroy's margin, found by playing every game to its end through the rules.
func plainMargin(g Game) int {
	if g.Over() {
		return g.lead(Leroy)
	}
	least, most := math.MaxInt, math.MinInt
	for chest := range g.deal.Cave.Count {
		if next := g; next.Play(Move{g.MoveCount(), chest}) == nil {
			margin := plainMargin(next)
			least, most = min(least, margin), max(most, margin)
		}
	}
	if g.Turn() == Leroy {
		return most
	}
	return least
}

func TestTheSolverAgreesWithAPlainOne(t *testing.T) {
	t.Parallel()
	rng := game.Chance(1, 1)
	for i := range 22 {
		deal := Deal{Cave: caves.Dig(rng, 2+i%11), Opener: Side(i % 2)}
		for chest := range deal.Cave.Count {
			deal.Cave.Values[chest] = 1 + rng.IntN(1+i*4) // small values make equal moves
		}
		for g := NewGame(deal); !g.Over(); {
			legal := slices.Collect(g.Legal().All())
			if g.Full().Size() <= 10 { // a whole cave of 12 takes the plain one many seconds
				checkPosition(t, g, legal)
			}
			g = g.after(legal[rng.IntN(len(legal))])
		}
	}
}

func checkPosition(t *testing.T, g Game, legal []int) {
	t.Helper()
	want := plainMargin(g)
	if g.Margin(Leroy) != want || g.Margin(Leora) != -want {
		t.Fatalf("%v: margin %d, want %d", g, g.Margin(Leroy), want)
	}
	for _, chest := range legal {
		if keeps := plainMargin(g.after(chest)) == want; keeps != g.Best().Has(chest) {
			t.Fatalf("%v: chest %d keeps the margin: %v, but the best are %b", g, chest, keeps, g.Best())
		}
	}
}

func TestRandomPlayNeverBeatsTheStrongest(t *testing.T) {
	t.Parallel()
	rng := game.Chance(2, 2)
	for seed := range uint64(40) {
		deal := NewDeal(seed, seed%4 > 0)
		deal.Opener = Side(rng.IntN(2))
		g := NewGame(deal)
		for !g.Over() {
			move := Move{g.MoveCount(), rng.IntN(14) - 1}
			if g.Turn() == Leora {
				move = Strongest.Move(g)
			}
			before := g
			if err := g.Play(move); err == nil && g.At(move.Number) != before || err != nil && g != before {
				t.Fatalf("seed %d: %v cannot be taken back", seed, move)
			}
		}
		givenAway := 0
		for _, step := range g.Review() {
			givenAway += step.Cost()
		}
		if g.lead(Leroy) != -givenAway || givenAway < 0 {
			t.Errorf("seed %d: Leroy gave away %d, and leads by %d", seed, givenAway, g.lead(Leroy))
		}
		if g.Score(Leroy)+g.Score(Leora) != deal.Cave.Sum(deal.Cave.Chests()) || played(t, deal, g.Taken()...) != g {
			t.Errorf("seed %d: treasure or moves were lost", seed)
		}
	}
}

func TestTheTurningPointIsTheMoveThatChangedTheResult(t *testing.T) {
	t.Parallel()
	steps := []Step{
		{Side: Leroy, Before: 0, After: -5},
		{Side: Leora, Before: 5, After: 5},
		{Side: Leroy, Before: -5, After: -90},
	}
	if number, found := TurningPoint(steps, Leroy); !found || number != 0 {
		t.Errorf("Leroy's is %d, %v", number, found)
	}
	if _, found := TurningPoint(steps, Leora); found {
		t.Error("perfect play has a turning point")
	}
}

// A seed names a duel, so a change to either hash breaks a promise.
func TestWhatSeedsDealAndRivalsPlayIsPinned(t *testing.T) {
	t.Parallel()
	deals, games := sha256.New(), sha256.New()
	for seed := range uint64(60) {
		deal := NewDeal(seed, seed%2 == 1)
		if margin := NewGame(deal).Margin(Leroy); margin != 0 {
			t.Errorf("seed %d is unfair by %d", seed, margin)
		}
		_ = json.NewEncoder(deals).Encode(deal)
		for rival := Rival(1); rival <= Strongest; rival++ {
			fmt.Fprintln(games, playOut(deal, rival, rival).Taken())
		}
	}
	if got := fmt.Sprintf("%.8x %.8x", deals.Sum(nil), games.Sum(nil)); got != "0dcab50309a1aeb7 df4fc0790b6e3773" {
		t.Errorf("the hashes are %s", got)
	}
}
