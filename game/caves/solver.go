package caves

import "math"

// solver finds best play in one puzzle's cave.
//
// Leora gets whatever Leroy does not, so only his haul matters: what he is sure to
// collect from a set of full chests. Stopping makes it 0. A pick makes it that
// chest's value, plus the haul of what is left after the reply that hurts him most.
// The scores play no part in that, so there are only 1,024 sets to think about, and
// each is worked out once. A curse needs no look: one more full chest never lowers his
// haul, so it cannot pay to be rid of two.
type solver struct {
	cave Cave
	// hauls holds one more than each haul, so that 0 can mean not yet known.
	hauls [1 << mostPuzzleChests]int16
}

func (s *solver) haul(full Set) int {
	if s.hauls[full] == 0 {
		s.search(full)
	}
	return int(s.hauls[full]) - 1
}

func (s *solver) search(full Set) {
	best := 0
	for picks := full; picks != 0; picks &= picks - 1 {
		his := picks.first()
		value, replies, left := s.cave.Values[his], s.cave.Tunnels[his]&full, full.Without(his)
		if replies == 0 || value < 0 {
			continue
		}
		// Once one reply holds this pick down to the best so far, the others need no look.
		worst := mostHeadStart
		for ; replies != 0 && worst > best; replies &= replies - 1 {
			worst = min(worst, value+s.haul(left.Without(replies.first())))
		}
		best = max(best, worst)
	}
	s.hauls[full] = int16(best + 1)
}

// reply is the chest that Leora takes: of those that leave Leroy least, the richest.
func (s *solver) reply(full Set, his int) (best int) {
	least := math.MaxInt
	for hers := range (s.cave.Tunnels[his] & full).All() {
		haul := s.haul(full.Without(his).Without(hers))
		if haul < least || haul == least && s.cave.Values[hers] > s.cave.Values[best] {
			best, least = hers, haul
		}
	}
	return best
}

// haulOf is the haul of a move: a legal pick, or Stop.
func (s *solver) haulOf(full Set, move int) int {
	if move == Stop {
		return 0
	}
	return s.cave.Values[move] + s.haul(full.Without(move).Without(s.reply(full, move)))
}

// bestMove is Stop if no pick gains anything. Otherwise it is the richest of the
// picks with the greatest haul, since that is the one that a player finds most natural.
func (s *solver) bestMove(full Set) int {
	if s.haul(full) == 0 {
		return Stop
	}
	return s.cave.richest(s.surePicks(spot{full, s.haul(full)})).first()
}

// spot is a position in the form that is quickest to search: the full chests, and
// how much more Leroy needs.
type spot struct {
	full Set
	need int
}

// sure reports whether Leroy can win whatever Leora does.
func (s *solver) sure(at spot) bool { return s.haul(at.full) >= at.need }

// surePicks is the picks after which the win is still sure.
func (s *solver) surePicks(at spot) (sure Set) {
	for chest := range at.full.All() {
		if s.isSurePick(at, chest) {
			sure |= Only(chest)
		}
	}
	return sure
}

func (s *solver) isSurePick(at spot, his int) bool {
	replies, need := s.cave.Tunnels[his]&at.full, at.need-s.cave.Values[his]
	if replies == 0 || need > s.haul(at.full) { // fewer chests never bring more
		return false
	}
	for hers := range replies.All() {
		if s.haul(at.full.Without(his).Without(hers)) < need {
			return false
		}
	}
	return true
}

// after is the spot once Leroy has picked and Leora has replied.
func (s *solver) after(at spot, his int) spot {
	left := at.full.Without(his).Without(s.reply(at.full, his))
	return spot{full: s.cave.Pickable(left), need: at.need - s.cave.Values[his]}
}

// trapped reports whether there is a win, but not with a biggest chest.
func (s *solver) trapped(at spot) bool {
	return s.sure(at) && at.full != 0 && s.surePicks(at)&s.cave.richest(at.full) == 0
}

// exchange is a pick and its reply, and the spot that they were made from.
type exchange struct {
	from      spot
	his, hers int
}

// line is best play by both, until Leroy stops or has no pick left.
func (s *solver) line(at spot) (line []exchange) {
	for his := s.bestMove(at.full); his != Stop; his = s.bestMove(at.full) {
		line = append(line, exchange{at, his, s.reply(at.full, his)})
		at = s.after(at, his)
	}
	return line
}

func (c *Cave) richest(chests Set) (richest Set) {
	most := c.most(chests)
	for chest := range chests.All() {
		if c.Values[chest] == most {
			richest |= Only(chest)
		}
	}
	return richest
}

// most is the greatest value among some chests, or 0 if there are none.
func (c *Cave) most(chests Set) int {
	if chests == 0 {
		return 0
	}
	most := -mostValue
	for chest := range chests.All() {
		most = max(most, c.Values[chest])
	}
	return most
}

// deadEnds is the full chests with just one full neighbour, which leave Leora no choice.
func (c *Cave) deadEnds(full Set) (ends Set) {
	for chest := range full.All() {
		if (c.Tunnels[chest] & full).Size() == 1 {
			ends |= Only(chest)
		}
	}
	return ends
}
