package chestgame

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game/graph"
)

// Exchange is a pick, Leora's reply, and the node that they were played from.
type Exchange struct {
	From        Node
	Pick, Reply int
}

// Line is a sequence of exchanges.
type Line []Exchange

// BestLine returns best play by both, until Leroy stops or has no pick left.
func (s *Solver) BestLine(at Node) (line Line) {
	for pick := s.BestMove(at.Full); pick != Stop; pick = s.BestMove(at.Full) {
		line = append(line, Exchange{at, pick, s.Reply(at.Full, pick)})
		at = s.After(at, pick)
	}
	return line
}

// lineOf returns the exchanges that some legal moves lead to.
func (s *Solver) lineOf(at Node, moves []int) (line Line) {
	for _, move := range moves {
		if move != Stop {
			line = append(line, Exchange{at, move, s.Reply(at.Full, move)})
			at = s.After(at, move)
		}
	}
	return line
}

// Picks returns the chests that Leroy takes.
func (line Line) Picks() (chests graph.Set) {
	for _, exchange := range line {
		chests |= graph.Only(exchange.Pick)
	}
	return chests
}

// SumText writes Leroy's chests as a sum, as in "80 + 70".
func (s *Solver) SumText(line Line) string {
	var values []string
	for _, exchange := range line {
		values = append(values, strconv.Itoa(s.Values[exchange.Pick]))
	}
	return strings.Join(values, " + ")
}

// MakesDeadEnd reports whether a line's first exchange turns a richer chest into a dead
// end, which Leroy takes next.
func (s *Solver) MakesDeadEnd(line Line) bool {
	if len(line) < 2 {
		return false
	}
	made := s.DeadEnds(line[1].From.Full) &^ s.DeadEnds(line[0].From.Full)
	return made.Has(line[1].Pick) && s.Values[line[1].Pick] > s.Values[line[0].Pick]
}

// Forks reports whether Leroy's second pick has to depend on Leora's reply to his first.
func (s *Solver) Forks(line Line) bool {
	from, pick := line[0].From, line[0].Pick
	alwaysWins := from.Full
	for reply := range (s.Tunnels[pick] & from.Full).All() {
		alwaysWins &= s.WinningPicks(Node{from.Full.Without(pick).Without(reply), from.Need - s.Values[pick]})
	}
	return alwaysWins == 0
}

// Purpose says what the first pick of a winning line achieves, as the rest of a sentence.
func (s *Solver) Purpose(line Line) string {
	first := line[0]
	forced := (s.Tunnels[first.Pick] & first.From.Full).Size() == 1
	switch {
	case forced && s.MakesDeadEnd(line):
		return fmt.Sprintf("makes a dead end of the %d", s.Values[line[1].Pick])
	case forced:
		return fmt.Sprintf("leaves Leora only the %d", s.Values[first.Reply])
	case len(line) == 1:
		return "is all that you still need"
	case s.Forks(line):
		return "leaves an answer to each reply"
	}
	return "leaves Leora nothing to spoil"
}
