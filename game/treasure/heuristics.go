package treasure

import (
	"cmp"
	"math"

	"arcade/game/chestgame"
	"arcade/game/graph"
)

// A heuristic is a rule of thumb. Given the chests that can be picked, it returns those
// that it prefers. A deal defeats it only if every way to choose among those loses.
type heuristic func(b *chestgame.Board, full graph.Set) graph.Set

// barredHeuristics lists the heuristics that a deal must defeat, and from which level on.
var barredHeuristics = []struct {
	from int
	heuristic
}{
	{5, (*chestgame.Board).Richest},
	{5, bestBargain},
	{5, biggestEnd},
	{5, bestEndBargain},
	{5, firstChest},
	{5, lastChest},
	{5, smallestChest},
	{5, besideTheBiggest},
	{5, poorestNeighbours},
	{11, leaveNoChoice},
}

func anyHeuristicWins(level int, s *chestgame.Solver, start chestgame.Node) bool {
	for _, barred := range barredHeuristics {
		if level >= barred.from && barred.wins(s, start) {
			return true
		}
	}
	return false
}

// wins reports whether some way to follow the heuristic wins from a winnable node.
func (h heuristic) wins(s *chestgame.Solver, at chestgame.Node) bool {
	if at.Full == 0 {
		return true
	}
	for pick := range h(&s.Board, at.Full).All() {
		if s.IsWinningPick(at, pick) && h.wins(s, s.After(at, pick)) {
			return true
		}
	}
	return false
}

// highest returns the chests of a set that score highest.
func highest(chests graph.Set, score func(chest int) int) (best graph.Set) {
	bestScore := math.MinInt
	for chest := range chests.All() {
		points := score(chest)
		if points > bestScore {
			best, bestScore = 0, points
		}
		if points == bestScore {
			best |= graph.Only(chest)
		}
	}
	return best
}

// richestReply returns the most that Leora could take in reply to a pick.
func richestReply(b *chestgame.Board, full graph.Set, pick int) int {
	return b.MaxValue(b.Tunnels[pick] & full)
}

// endsOrAny returns the picks that leave Leora no choice or, if there are none, every pick.
func endsOrAny(b *chestgame.Board, full graph.Set) graph.Set { return cmp.Or(b.DeadEnds(full), full) }

// bargains returns those of some picks that most exceed their biggest neighbour.
func bargains(b *chestgame.Board, full, picks graph.Set) graph.Set {
	return highest(picks, func(chest int) int { return b.Values[chest] - richestReply(b, full, chest) })
}

func smallestChest(b *chestgame.Board, full graph.Set) graph.Set {
	return highest(full, func(chest int) int { return -b.Values[chest] })
}

func firstChest(_ *chestgame.Board, full graph.Set) graph.Set { return graph.Only(full.First()) }

func lastChest(_ *chestgame.Board, full graph.Set) graph.Set {
	return highest(full, func(chest int) int { return chest })
}

func bestBargain(b *chestgame.Board, full graph.Set) graph.Set { return bargains(b, full, full) }

func biggestEnd(b *chestgame.Board, full graph.Set) graph.Set { return b.Richest(endsOrAny(b, full)) }

func bestEndBargain(b *chestgame.Board, full graph.Set) graph.Set {
	return bargains(b, full, endsOrAny(b, full))
}

func besideTheBiggest(b *chestgame.Board, full graph.Set) graph.Set {
	return b.Richest(full & b.Around(b.Richest(full)))
}

func poorestNeighbours(b *chestgame.Board, full graph.Set) graph.Set {
	return highest(full, func(chest int) int { return -richestReply(b, full, chest) })
}

// leaveNoChoice prefers every end, so it stands for the best line that takes only ends.
func leaveNoChoice(b *chestgame.Board, full graph.Set) graph.Set {
	return cmp.Or(b.DeadEnds(full), b.Richest(full))
}
