package duel

import (
	"cmp"
	"math/rand/v2"

	"arcade/game"
	"arcade/game/caves"
)

const minValue, maxValue = 10, 99

// criteria is what a cave of one size must meet, besides that perfect play ties. The values were found
// by measuring, and changing them changes what every seed deals.
type criteria struct {
	chests int
	// When each rival in a group plays itself, neither side may finish two wins ahead. On many fair caves
	// one side can only keep level with a deep plan, and without this test the opener would score about
	// 40% between equal players.
	groups [][]Rival
	// losers lists, for each side, the rivals that must lose to the strongest when playing that side. This
	// keeps greedy play from earning a tie with the strongest.
	losers [2][]Rival
}

var (
	fullCriteria  = criteria{12, [][]Rival{{1, 3}, {1, 2, 4}}, [2][]Rival{Leroy: {1}, Leora: {1, 2}}}
	quickCriteria = criteria{10, [][]Rival{{1, 2}, {2, 3}}, [2][]Rival{Leroy: {1}, Leora: {1}}}
)

// NewDeal generates caves until one meets the criteria. Leroy opens, but the cave is equally fair if Leora does.
func NewDeal(seed uint64, quick bool) Deal {
	wanted := fullCriteria
	if quick {
		wanted = quickCriteria
	}
	rng := game.ChanceFor(seed, "duel")
	for {
		deal := Deal{Seed: seed, Cave: caves.Dig(rng, wanted.chests)}
		for chest := range wanted.chests {
			deal.Cave.Values[chest] = minValue + rng.IntN(maxValue-minValue+1)
		}
		if deal.makeFair(rng) && wanted.accepts(deal) {
			return deal
		}
	}
}

func (c criteria) accepts(deal Deal) bool {
	for _, group := range c.groups {
		winsAhead := 0
		for _, rival := range group {
			winsAhead += cmp.Compare(playOut(deal, rival, rival).lead(Leroy), 0)
		}
		if winsAhead < -1 || winsAhead > 1 {
			return false
		}
	}
	for _, rival := range c.losers[Leroy] {
		if playOut(deal, rival, Strongest).Outcome(Leroy) != game.Lost {
			return false
		}
	}
	for _, rival := range c.losers[Leora] {
		if playOut(deal, Strongest, rival).Outcome(Leora) != game.Lost {
			return false
		}
	}
	return true
}

// makeFair adjusts a nearly fair cave until perfect play ties, and reports whether it succeeded. Fewer
// than one random cave in a thousand is fair by luck. Each round plays a perfect game, and closes the
// gap one point at a time by lowering the winner's chests or raising the loser's. That can change the
// best moves, so it may take several rounds.
func (d *Deal) makeFair(rng *rand.Rand) bool {
	const rounds, maxGap = 12, 40
	for range rounds {
		perfect := perfectGame(*d)
		winner, gap := Leroy, perfect.lead(Leroy)
		if gap < 0 {
			winner, gap = Leora, -gap
		}
		if gap == 0 || gap > maxGap {
			return gap == 0
		}
		winnings := perfect.chestsOf(winner)
		for range gap {
			chest := rng.IntN(d.Cave.Count)
			if value := &d.Cave.Values[chest]; winnings.Has(chest) {
				*value = max(minValue, *value-1)
			} else {
				*value = min(maxValue, *value+1)
			}
		}
	}
	return false
}
