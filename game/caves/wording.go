package caves

import (
	"fmt"

	"arcade/game/chestgame"
)

// wording implements chestgame.Wording.
type wording struct{}

func (wording) Hint(s *chestgame.Solver, line chestgame.Line) (notice, why string) {
	why = fmt.Sprintf("It %s.", s.Purpose(line))
	if len(line) > 1 {
		why += " Then you get " + s.SumText(line[1:]) + "."
	}
	needed := 0 // the line goes on after Leroy has enough, if there is more to be had
	for needed < len(line) && line[needed].From.Need > 0 {
		needed++
	}
	switch needed {
	case 0:
		return "You have enough already: Leora cannot catch up.", why
	case 1:
		return "One more chest is enough.", why
	}
	return fmt.Sprintf("It takes %d more chests. %s", needed, aboutTheBiggest(s, line[:needed])), why
}

// aboutTheBiggest says what becomes of the most tempting chest.
func aboutTheBiggest(s *chestgame.Solver, line chestgame.Line) string {
	at := line[0].From
	if !s.IsTrap(at) {
		return "See what each reply would cut off."
	}
	biggest := s.Richest(at.Full)
	if later := biggest & line.Picks(); later != 0 {
		return "The " + s.Name(later.First()) + " can be one, but not yet."
	}
	return "The " + s.Name(biggest.First()) + " is bait."
}

func (wording) StoppedEarly(short int) string { return fmt.Sprintf("you stopped %d short", short) }

func (wording) NoTrap() string { return "Every move kept the win in your hands." }
