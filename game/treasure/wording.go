package treasure

import (
	"fmt"

	"arcade/game/chestgame"
)

// wording implements chestgame.Wording.
type wording struct{}

func (wording) Hint(s *chestgame.Solver, line chestgame.Line) (notice, why string) {
	first := line[0]
	notice = "You have enough already: Leora cannot catch up."
	if first.From.Need > 0 {
		notice = fmt.Sprintf("You need %d more. %s", first.From.Need, aboutTheBiggest(s, line))
	}
	reply := fmt.Sprintf("Leora's best reply is the %d", s.Values[first.Reply])
	if s.DeadEnds(first.From.Full).Has(first.Pick) {
		reply = fmt.Sprintf("Leora can only take the %d", s.Values[first.Reply])
	}
	if len(line) == 1 {
		return notice, reply + ", and you finish ahead."
	}
	return notice, reply + ". Then you get " + s.SumText(line[1:]) + "."
}

// aboutTheBiggest says what becomes of the most tempting chest.
func aboutTheBiggest(s *chestgame.Solver, line chestgame.Line) string {
	at := line[0].From
	if !s.IsTrap(at) {
		return "Look at what Leora could take beside each chest."
	}
	biggest := s.Richest(at.Full)
	for _, exchange := range line {
		if biggest.Has(exchange.Pick) {
			return "The " + s.Name(exchange.Pick) + " can be yours, but not yet."
		}
	}
	return "The " + s.Name(biggest.First()) + " is bait: let Leora have it."
}

func (wording) StoppedEarly(int) string { return "you stopped while a win was still there" }

func (wording) NoTrap() string { return "Every pick kept the win in your hands." }
