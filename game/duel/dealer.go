package duel

import (
	"cmp"
	"math/rand/v2"

	"arcade/game"
	"arcade/game/caves"
)

const leastValue, mostValue = 10, 99

// recipe is what the dealer asks of a cave of one size, besides that perfect play ties.
// Each was found by measuring, and decides what a seed deals.
type recipe struct {
	chests int
	// When the rivals of a group each play themselves, neither side may be two wins ahead.
	// On many fair caves one side keeps level only by a deep plan, and without this the
	// opener would score about 40% between equals.
	groups [][]Rival
	// losers is, for each side, the rivals that must lose there to the strongest. A tie
	// with the strongest is an honour, which taking the biggest chest must not earn.
	losers [2][]Rival
}

var (
	fullRecipe  = recipe{12, [][]Rival{{1, 3}, {1, 2, 4}}, [2][]Rival{Leroy: {1}, Leora: {1, 2}}}
	quickRecipe = recipe{10, [][]Rival{{1, 2}, {2, 3}}, [2][]Rival{Leroy: {1}, Leora: {1}}}
)

// NewDeal draws caves until one makes a good duel. Leroy opens, but the cave is as fair if Leora does.
func NewDeal(seed uint64, quick bool) Deal {
	wanted := fullRecipe
	if quick {
		wanted = quickRecipe
	}
	chance := game.ChanceFor(seed, "duel")
	for {
		deal := Deal{Seed: seed, Cave: caves.Dig(chance, wanted.chests)}
		for chest := range wanted.chests {
			deal.Cave.Values[chest] = leastValue + chance.IntN(mostValue-leastValue+1)
		}
		if deal.makeFair(chance) && wanted.suits(deal) {
			return deal
		}
	}
}

func (r recipe) suits(deal Deal) bool {
	for _, group := range r.groups {
		winsAhead := 0
		for _, rival := range group {
			winsAhead += cmp.Compare(playOut(deal, rival, rival).lead(Leroy), 0)
		}
		if winsAhead < -1 || winsAhead > 1 {
			return false
		}
	}
	for _, rival := range r.losers[Leroy] {
		if playOut(deal, rival, Strongest).Outcome(Leroy) != game.Lost {
			return false
		}
	}
	for _, rival := range r.losers[Leora] {
		if playOut(deal, Strongest, rival).Outcome(Leora) != game.Lost {
			return false
		}
	}
	return true
}

// makeFair makes a nearly fair cave exactly fair, and reports whether it could. Fewer than one
// random cave in a thousand is fair by luck. So it sees who gets each chest in a perfect
// game, and closes the gap a point at a time, on chests drawn at random. Perfect play may
// then go another way, so it takes a few rounds.
func (d *Deal) makeFair(chance *rand.Rand) bool {
	const rounds, widestGap = 12, 40
	for range rounds {
		perfect := perfectGame(*d)
		winner, gap := Leroy, perfect.lead(Leroy)
		if gap < 0 {
			winner, gap = Leora, -gap
		}
		if gap == 0 || gap > widestGap {
			return gap == 0
		}
		winnings := perfect.haul(winner)
		for range gap {
			chest := chance.IntN(d.Cave.Count)
			if value := &d.Cave.Values[chest]; winnings.Has(chest) {
				*value = max(leastValue, *value-1)
			} else {
				*value = min(mostValue, *value+1)
			}
		}
	}
	return false
}
