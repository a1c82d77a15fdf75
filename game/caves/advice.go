package caves

import (
	"fmt"
	"strconv"
	"strings"
)

// Advice is a hint in two steps: first Notice, then Chest and Why.
type Advice struct {
	// Notice is what to look at, and does not name the move.
	Notice string
	// Chest is a best pick, or Stop, even when no win is left.
	Chest    int
	Why      string
	Winnable bool
}

// Advice is the hint for a puzzle in play.
func (s *State) Advice() Advice {
	solver, at := s.solver(), s.spot()
	move := solver.bestMove(at.full)
	switch {
	case !solver.sure(at):
		return Advice{Notice: "No win is left from here. Take a move back, or try again.", Chest: move}
	case move == Stop:
		return Advice{"You have enough. What would another pick bring you?", Stop, "Only curses are left, and Leora gets them.", true}
	}
	line := solver.line(at)
	why := fmt.Sprintf("It %s.", solver.purpose(line))
	if len(line) > 1 {
		why += " Then you get " + solver.values(line[1:]) + "."
	}
	return Advice{solver.notice(line), move, why, true}
}

// notice tells how many picks the win takes, and what becomes of the chest that tempts most.
func (s *solver) notice(line []exchange) string {
	at := line[0].from
	if len(line) == 1 {
		return "One more chest is enough."
	}
	count := fmt.Sprintf("It takes %d more chests. ", len(line))
	if !s.trapped(at) {
		return count + "See what each reply would cut off."
	}
	bait := s.cave.richest(at.full)
	if later := bait & takenByLeroy(line); later != 0 {
		return count + "The " + s.cave.name(later.first()) + " can be one, but not yet."
	}
	return count + "The " + s.cave.name(bait.first()) + " is bait."
}

// purpose says what the first pick of a line achieves, as the rest of a sentence.
func (s *solver) purpose(line []exchange) string {
	first := line[0]
	replies := s.cave.Tunnels[first.his] & first.from.full
	switch {
	case len(line) > 1 && makesDeadEnd(s, line) && replies.Size() == 1:
		return fmt.Sprintf("makes a dead end of the %d", s.cave.Values[line[1].his])
	case replies.Size() == 1:
		return fmt.Sprintf("leaves Leora only the %d", s.cave.Values[first.hers])
	case len(line) == 1:
		return "is all that you still need"
	case forks(s, line):
		return "leaves an answer to each reply"
	}
	return "leaves Leora nothing to spoil"
}

// values writes Leroy's chests of a line as a sum.
func (s *solver) values(line []exchange) string {
	var values []string
	for _, e := range line {
		values = append(values, strconv.Itoa(s.cave.Values[e.his]))
	}
	return strings.Join(values, " + ")
}

func (c *Cave) name(chest int) string { return fmt.Sprintf("%d in chest %d", c.Values[chest], chest) }
