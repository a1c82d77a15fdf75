package duel

import (
	"arcade/game/caves"
	"arcade/game/graph"
)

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

// fullDepth is more openings than any game has.
const fullDepth = caves.MostChests

// infinity is more than any margin.
const infinity = 10_000

// margin searches the given number of openings ahead. Results are cached by position alone, so all
// calls on one solver must search to the same point in the game.
func (s *solver) margin(full graph.Set, openings int) int {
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
	best := -infinity
	for chest := range legal.All() {
		best = max(best, s.afterOpening(full, chest, openings, best))
	}
	s.known[full], s.margins[full] = true, int16(best)
	return best
}

// afterOpening returns the margin of an opening. It stops early if some answer holds the margin to toBeat or less.
func (s *solver) afterOpening(full graph.Set, chest, openings, toBeat int) int {
	full = full.Without(chest)
	margin := infinity
	for answer := range (s.cave.Tunnels[chest] & full).All() {
		margin = min(margin, s.cave.Values[chest]-s.afterAnswer(full, answer, openings-1))
		if margin <= toBeat {
			break
		}
	}
	return margin
}

func (s *solver) afterAnswer(full graph.Set, chest, openings int) int {
	return s.cave.Values[chest] + s.margin(full.Without(chest), openings)
}

// bestMoves returns the legal chests that do best over the given number of openings, and their margin.
// With 0 openings, those are the biggest chests.
func (g Game) bestMoves(openings int) (chests graph.Set, margin int) {
	s := solver{cave: &g.deal.Cave}
	return s.bestMoves(g, openings)
}

func (s *solver) bestMoves(g Game, openings int) (chests graph.Set, margin int) {
	full := g.Full()
	margin = -infinity
	for chest := range g.Legal().All() {
		var value int
		switch {
		case openings == 0:
			value = s.cave.Values[chest]
		case g.Answering():
			value = s.afterAnswer(full, chest, openings)
		default:
			value = s.afterOpening(full, chest, openings, margin-1) // one less, so that a tie with the best is not pruned
		}
		if value > margin {
			chests, margin = 0, value
		}
		if value == margin {
			chests |= graph.Only(chest)
		}
	}
	return chests, margin
}

// Best returns every chest that perfect play may take now.
func (g Game) Best() graph.Set {
	chests, _ := g.bestMoves(fullDepth)
	return chests
}

// Margin returns a side's final lead if both sides play perfectly from here. It is negative for a loss.
func (g Game) Margin(side Side) int {
	if g.Over() {
		return g.lead(side)
	}
	_, remaining := g.bestMoves(fullDepth)
	if g.Turn() != side {
		remaining = -remaining
	}
	return g.lead(side) + remaining
}
