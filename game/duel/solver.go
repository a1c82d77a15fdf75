package duel

import "arcade/game/caves"

// The solver works in margins: what the side to move will gain from here on, less what
// the other will. A turn is an opening and its answer, after which the answerer opens:
//
//	margin(full) = the best, over openings, of
//	               opening − the best, over its answers, of (answer + margin(what is left))
//
// and with no opening, it is minus all that is left. That depends on nothing but which
// chests are full, so each of the 2¹² sets is worked out at most once. The same search,
// cut off after a few openings, is how the weaker rivals think.
type solver struct {
	cave    *caves.Cave
	known   [1 << caves.MostChests]bool
	margins [1 << caves.MostChests]int16
}

// toTheEnd is more openings than any game has.
const toTheEnd = caves.MostChests

// beyondAny is more than any margin.
const beyondAny = 10_000

// margin looks some openings ahead. One solver must always be asked to look to the
// same point of the game, since what it remembers holds only for that.
func (s *solver) margin(full caves.Set, openings int) int {
	if s.known[full] {
		return int(s.margins[full])
	}
	legal := s.cave.Pickable(full)
	if legal == 0 {
		return -s.cave.Sum(full)
	}
	if openings == 0 {
		return 0
	}
	best := -beyondAny
	for chest := range legal.All() {
		best = max(best, s.afterOpening(full, chest, openings, best))
	}
	s.known[full], s.margins[full] = true, int16(best)
	return best
}

// afterOpening is the margin of an opening. It stops early at an answer that makes the
// opening no better than one that is known already.
func (s *solver) afterOpening(full caves.Set, chest, openings, toBeat int) int {
	full = full.Without(chest)
	margin := beyondAny
	for answer := range (s.cave.Tunnels[chest] & full).All() {
		margin = min(margin, s.cave.Values[chest]-s.afterAnswer(full, answer, openings-1))
		if margin <= toBeat {
			break
		}
	}
	return margin
}

func (s *solver) afterAnswer(full caves.Set, chest, openings int) int {
	return s.cave.Values[chest] + s.margin(full.Without(chest), openings)
}

// bestMoves is the legal chests that do best over the next few openings, and their
// margin. Looking no opening ahead, that is the biggest chest.
func (g Game) bestMoves(openings int) (chests caves.Set, margin int) {
	s := solver{cave: &g.deal.Cave}
	return s.bestMoves(g, openings)
}

func (s *solver) bestMoves(g Game, openings int) (chests caves.Set, margin int) {
	full := g.Full()
	margin = -beyondAny
	for chest := range g.Legal().All() {
		var worth int
		switch {
		case openings == 0:
			worth = s.cave.Values[chest]
		case g.Answering():
			worth = s.afterAnswer(full, chest, openings)
		default:
			worth = s.afterOpening(full, chest, openings, margin-1) // so that equals are told from worse
		}
		if worth > margin {
			chests, margin = 0, worth
		}
		if worth == margin {
			chests |= caves.Only(chest)
		}
	}
	return chests, margin
}

// Best is every chest that perfect play may take now.
func (g Game) Best() caves.Set {
	chests, _ := g.bestMoves(toTheEnd)
	return chests
}

// Margin is what a side will win by, or lose by if it is negative, should both play
// perfectly from here on.
func (g Game) Margin(side Side) int {
	if g.Over() {
		return g.lead(side)
	}
	_, toCome := g.bestMoves(toTheEnd)
	if g.Turn() != side {
		toCome = -toCome
	}
	return g.lead(side) + toCome
}
