package caves

import (
	"slices"

	"arcade/game/chestgame"
	"arcade/game/graph"
)

// An idea is a property that a level's winning line must have. The line has at least two exchanges.
type idea func(s *chestgame.Solver, line chestgame.Line) bool

var (
	makesDeadEnd idea = (*chestgame.Solver).MakesDeadEnd
	forks        idea = (*chestgame.Solver).Forks
)

// clearGap is the smallest difference in value that a player sees at a glance.
const clearGap = 20

func greedWins(s *chestgame.Solver, line chestgame.Line) bool {
	return !slices.ContainsFunc(line, func(e chestgame.Exchange) bool { return s.IsTrap(e.From) })
}

func greedLoses(s *chestgame.Solver, line chestgame.Line) bool { return s.IsTrap(line[0].From) }

// secondTrap reports whether the biggest chest loses on the second move.
func secondTrap(s *chestgame.Solver, line chestgame.Line) bool { return s.IsTrap(line[1].From) }

// Ranks count from 0 for the biggest chest. Every rank from lowRank on counts as lowRank.
const anyRank, lowRank = -1, 2

// opensAtRank reports whether the opening has the given rank, and there is just one biggest chest.
func opensAtRank(s *chestgame.Solver, line chestgame.Line, rank int) bool {
	full := line[0].From.Full
	return rank == anyRank || s.Richest(full).Size() == 1 && min(rankOf(&s.Board, full, line[0].Pick), lowRank) == rank
}

func opensAtDeadEnd(s *chestgame.Solver, line chestgame.Line) bool {
	return s.DeadEnds(line[0].From.Full).Has(line[0].Pick)
}

// greedCutsOff reports whether the biggest chest loses by cutting off another that Leroy needs.
func greedCutsOff(s *chestgame.Solver, line chestgame.Line) bool {
	start := line[0].From
	biggest := s.Richest(start.Full).First()
	taken := graph.Only(biggest) | graph.Only(s.Reply(start.Full, biggest))
	cutOff := start.Full &^ taken &^ s.After(start, biggest).Full
	return greedLoses(s, line) && cutOff&line.Picks() != 0
}

// leavesBiggest reports whether Leroy never takes a biggest chest.
func leavesBiggest(s *chestgame.Solver, line chestgame.Line) bool {
	return line.Picks()&s.Richest(line[0].From.Full) == 0
}

// biggestWaits reports whether Leroy takes a biggest chest, but not before his third move.
func biggestWaits(s *chestgame.Solver, line chestgame.Line) bool {
	return !leavesBiggest(s, line) && leavesBiggest(s, line[:2])
}

// opensLoop reports whether the opening lies on a loop.
func opensLoop(s *chestgame.Solver, line chestgame.Line) bool {
	neighbours, left := s.Tunnels[line[0].Pick], line[0].From.Full.Without(line[0].Pick)
	for neighbour := range neighbours.All() {
		if (s.Component(left, neighbour) & neighbours).Size() > 1 {
			return true
		}
	}
	return false
}

// splits reports whether the first exchange splits the cave in two.
func splits(s *chestgame.Solver, line chestgame.Line) bool {
	full := line[1].From.Full
	return s.Component(full, full.First()) != full
}

// opensSmall reports whether the opening is a small chest that leads to a big one.
func opensSmall(s *chestgame.Solver, line chestgame.Line) bool {
	const small = 40
	value := s.Values[line[0].Pick]
	return value > 0 && value <= small && s.Values[line[1].Pick] >= value+clearGap
}

// leoraSpoils reports whether Leora beats the richest wrong opening by passing up a clearly richer reply.
func leoraSpoils(s *chestgame.Solver, line chestgame.Line) bool {
	full := line[0].From.Full
	pick := s.Richest(full.Without(line[0].Pick)).First()
	return s.MaxValue(s.Tunnels[pick]) >= s.Values[s.Reply(full, pick)]+clearGap
}

// curseIsBait reports whether a good chest loses even though Leora could only answer it with a curse.
func curseIsBait(s *chestgame.Solver, line chestgame.Line) bool {
	const good = 50
	for chest := range line[0].From.Full.Without(line[0].Pick).All() {
		if s.Values[chest] >= good && s.MaxValue(s.Tunnels[chest]) < 0 {
			return true
		}
	}
	return false
}

// feedsCurse reports whether Leora is forced to take a curse.
func feedsCurse(s *chestgame.Solver, line chestgame.Line) bool {
	return slices.ContainsFunc(line, func(e chestgame.Exchange) bool { return s.MaxValue(s.Tunnels[e.Pick]&e.From.Full) < 0 })
}

// oneOrder reports whether the line has three picks or more, and only one second pick wins.
func oneOrder(s *chestgame.Solver, line chestgame.Line) bool {
	return len(line) >= 3 && s.WinningPicks(line[1].From).Size() == 1
}

// stops reports whether Leroy must stop while there are still picks left.
func stops(s *chestgame.Solver, line chestgame.Line) bool {
	last := line[len(line)-1]
	end := s.After(last.From, last.Pick)
	return end.Full != 0 && s.WinningPicks(end) == 0
}
