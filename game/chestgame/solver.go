package chestgame

import (
	"math"

	"arcade/game/graph"
)

// Solver finds best play on a board of at most MaxPuzzleChests chests.
//
// Leora gets whatever Leroy does not, so only his gain matters: the most that he can
// collect from a set of full chests, whatever she does. Stopping gains 0. A pick gains
// that chest's value, plus the gain of what is left after the reply that hurts him most.
// The scores play no part in this, so there are only 1,024 sets, and each is solved once.
//
// An extra full chest never lowers the gain. So it never pays to pick a cursed chest,
// and the search skips them.
type Solver struct {
	Board
	// RichestReply is as in Variant.
	RichestReply bool
	// gains holds each gain plus one, so that 0 can mean not yet known.
	gains [1 << MaxPuzzleChests]int16
}

// Node is a position as the solver searches it.
type Node struct {
	// Full is the chests that can still be picked, and Need how much more Leroy must collect.
	Full graph.Set
	Need int
}

// Gain returns what Leroy collects from some full chests if both play their best.
func (s *Solver) Gain(full graph.Set) int {
	if s.gains[full] == 0 {
		s.search(full)
	}
	return int(s.gains[full]) - 1
}

func (s *Solver) search(full graph.Set) {
	best := 0
	for picks := full; picks != 0; picks &= picks - 1 {
		pick := picks.First()
		value, replies, left := s.Values[pick], s.Tunnels[pick]&full, full.Without(pick)
		if replies == 0 || value < 0 {
			continue
		}
		// Once one reply makes this pick no better than the best so far, skip the others.
		worst := math.MaxInt
		for ; replies != 0 && worst > best; replies &= replies - 1 {
			worst = min(worst, value+s.Gain(left.Without(replies.First())))
		}
		best = max(best, worst)
	}
	s.gains[full] = int16(best + 1)
}

// Reply returns the chest that Leora takes: the one that leaves Leroy the least gain.
func (s *Solver) Reply(full graph.Set, pick int) (best int) {
	least := math.MaxInt
	for reply := range (s.Tunnels[pick] & full).All() {
		gain := s.Gain(full.Without(pick).Without(reply))
		if gain < least || gain == least && s.RichestReply && s.Values[reply] > s.Values[best] {
			best, least = reply, gain
		}
	}
	return best
}

// GainOf returns the gain of a legal move.
func (s *Solver) GainOf(full graph.Set, move int) int {
	if move == Stop {
		return 0
	}
	return s.Values[move] + s.Gain(full.Without(move).Without(s.Reply(full, move)))
}

// BestMove returns Stop if no pick gains anything. Otherwise it returns the richest of the
// picks with the greatest gain, which is the one that a player finds most natural.
func (s *Solver) BestMove(full graph.Set) int {
	if s.Gain(full) == 0 {
		return Stop
	}
	return s.Richest(s.WinningPicks(Node{full, s.Gain(full)})).First()
}

// Winnable reports whether Leroy can win whatever Leora does.
func (s *Solver) Winnable(at Node) bool { return s.Gain(at.Full) >= at.Need }

// WinningPicks returns the picks after which the puzzle is still winnable.
func (s *Solver) WinningPicks(at Node) (picks graph.Set) {
	for chest := range at.Full.All() {
		if s.IsWinningPick(at, chest) {
			picks |= graph.Only(chest)
		}
	}
	return picks
}

// IsWinningPick reports whether a full chest can be picked, and leaves the puzzle winnable.
func (s *Solver) IsWinningPick(at Node, pick int) bool {
	replies, need := s.Tunnels[pick]&at.Full, at.Need-s.Values[pick]
	if replies == 0 || need > s.Gain(at.Full) { // fewer chests never gain more
		return false
	}
	for reply := range replies.All() {
		if s.Gain(at.Full.Without(pick).Without(reply)) < need {
			return false
		}
	}
	return true
}

// After returns the node once Leroy has picked and Leora has replied.
func (s *Solver) After(at Node, pick int) Node {
	left := at.Full.Without(pick).Without(s.Reply(at.Full, pick))
	return Node{s.Pickable(left), at.Need - s.Values[pick]}
}

// IsTrap reports whether the puzzle can be won, but not by taking a biggest chest.
func (s *Solver) IsTrap(at Node) bool {
	return s.Winnable(at) && at.Full != 0 && s.WinningPicks(at)&s.Richest(at.Full) == 0
}

// HeadStart returns the starting scores with which best play wins by exactly one Unit.
// Treasure that Leroy misses goes to Leora, so the next best play loses by as much.
func (s *Solver) HeadStart() (leroy, leora int) {
	lead := Unit + s.Sum(s.Chests()) - 2*s.Gain(s.Chests())
	return max(0, lead), max(0, -lead)
}
