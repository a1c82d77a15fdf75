package caves

import "slices"

// An idea is something that a level's answer must turn on. It is asked about the
// winning line, which has at least two exchanges.
type idea func(s *solver, line []exchange) bool

// clearly is the least difference that a player sees without adding up.
const clearly = 20

func greedWins(s *solver, line []exchange) bool {
	return !slices.ContainsFunc(line, func(e exchange) bool { return s.trapped(e.from) })
}

func greedLoses(s *solver, line []exchange) bool { return s.trapped(line[0].from) }

// secondTrap has the biggest chest lose on the second move.
func secondTrap(s *solver, line []exchange) bool { return s.trapped(line[1].from) }

// Ranks count from 0 for the biggest chest. lowRank stands for itself and all below.
const anyRank, lowRank = -1, 2

// opensAtRank has the opening be of a rank, in a cave with just one biggest chest.
func opensAtRank(s *solver, line []exchange, rank int) bool {
	full := line[0].from.full
	return rank == anyRank || s.cave.richest(full).Size() == 1 && min(s.cave.rank(full, line[0].his), lowRank) == rank
}

func opensAtDeadEnd(s *solver, line []exchange) bool {
	return s.cave.deadEnds(line[0].from.full).Has(line[0].his)
}

// makesDeadEnd has the opening turn a richer chest into a dead end, which Leroy takes next.
func makesDeadEnd(s *solver, line []exchange) bool {
	next := line[1].his
	made := s.cave.deadEnds(line[1].from.full) &^ s.cave.deadEnds(line[0].from.full)
	return made.Has(next) && s.cave.Values[next] > s.cave.Values[line[0].his]
}

// greedCutsOff has the biggest chest lose by cutting off another that Leroy needs.
func greedCutsOff(s *solver, line []exchange) bool {
	start := line[0].from
	biggest := s.cave.richest(start.full).first()
	taken := Only(biggest) | Only(s.reply(start.full, biggest))
	cutOff := start.full &^ taken &^ s.after(start, biggest).full
	return greedLoses(s, line) && cutOff&takenByLeroy(line) != 0
}

func takenByLeroy(line []exchange) (chests Set) {
	for _, e := range line {
		chests |= Only(e.his)
	}
	return chests
}

// leavesBiggest has Leroy never take a biggest chest.
func leavesBiggest(s *solver, line []exchange) bool {
	return takenByLeroy(line)&s.cave.richest(line[0].from.full) == 0
}

// biggestWaits has Leroy take a biggest chest, but not before his third move.
func biggestWaits(s *solver, line []exchange) bool {
	return !leavesBiggest(s, line) && leavesBiggest(s, line[:2])
}

// opensLoop has the opening lie on a loop: two of its neighbours are still joined without it.
func opensLoop(s *solver, line []exchange) bool {
	neighbours, left := s.cave.Tunnels[line[0].his], line[0].from.full.Without(line[0].his)
	for neighbour := range neighbours.All() {
		if (s.cave.piece(left, neighbour) & neighbours).Size() > 1 {
			return true
		}
	}
	return false
}

// splits has the first exchange leave two pieces to play in.
func splits(s *solver, line []exchange) bool {
	full := line[1].from.full
	return s.cave.piece(full, full.first()) != full
}

// forks has the opening give Leora a choice, and no one pick win against all her replies.
func forks(s *solver, line []exchange) bool {
	start, his := line[0].from, line[0].his
	winsAlways := start.full
	for hers := range s.cave.Tunnels[his].All() {
		winsAlways &= s.surePicks(spot{start.full.Without(his).Without(hers), start.need - s.cave.Values[his]})
	}
	return winsAlways == 0
}

// opensSmall has the opening be a small chest, taken for the sake of a big one.
func opensSmall(s *solver, line []exchange) bool {
	const small = 40
	value := s.cave.Values[line[0].his]
	return value > 0 && value <= small && s.cave.Values[line[1].his] >= value+clearly
}

// leoraSpoils has Leora punish the richest wrong opening by passing over a clearly richer neighbour.
func leoraSpoils(s *solver, line []exchange) bool {
	full := line[0].from.full
	his := s.cave.richest(full.Without(line[0].his)).first()
	return s.cave.most(s.cave.Tunnels[his]) >= s.cave.Values[s.reply(full, his)]+clearly
}

// curseIsBait has a good chest lose, although it would leave Leora nothing but a curse.
func curseIsBait(s *solver, line []exchange) bool {
	const good = 50
	for chest := range line[0].from.full.Without(line[0].his).All() {
		if s.cave.Values[chest] >= good && s.cave.most(s.cave.Tunnels[chest]) < 0 {
			return true
		}
	}
	return false
}

// feedsCurse has Leora left with nothing but a curse to take.
func feedsCurse(s *solver, line []exchange) bool {
	return slices.ContainsFunc(line, func(e exchange) bool { return s.cave.most(s.cave.Tunnels[e.his]&e.from.full) < 0 })
}

// oneOrder has three picks or more, and no choice in the first two.
func oneOrder(s *solver, line []exchange) bool {
	return len(line) >= 3 && s.surePicks(line[1].from).Size() == 1
}

// stops has the line end while there are picks left, all of which lose.
func stops(s *solver, line []exchange) bool {
	last := line[len(line)-1]
	end := s.after(last.from, last.his)
	return end.full != 0 && s.surePicks(end) == 0
}
