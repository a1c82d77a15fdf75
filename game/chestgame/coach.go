package chestgame

import (
	"fmt"

	"arcade/game"
	"arcade/game/coach"
)

// Wording is the sentences in which the ladders differ.
type Wording interface {
	// Hint returns the two steps of the hint for a winning line of at least one exchange.
	Hint(s *Solver, line Line) (notice, why string)
	// StoppedEarly completes "Move 2 lost it: ", for a stop that was so far short of the target.
	StoppedEarly(short int) string
	// NoTrap sums up a try in which the biggest chest never lost, and no move did.
	NoTrap() string
}

// Advice implements coach.Advisor.
func (s *State) Advice() coach.Advice {
	solver, at := s.puzzle.Solver(), s.node()
	advice := coach.Advice{Move: solver.BestMove(at.Full), Winnable: solver.Winnable(at)}
	switch {
	case !advice.Winnable:
		advice.Notice = "No win is left from here. Take a move back, or try again."
	case advice.Move == Stop:
		advice.Notice, advice.Why = "You have enough. What would another pick bring you?", "Only curses are left, and Leora gets them."
	default:
		advice.Notice, advice.Why = s.puzzle.Wording.Hint(solver, solver.BestLine(at))
	}
	return advice
}

// Review judges each move of a try.
func (p Puzzle) Review(moves []int) coach.Turns { return coach.Review(p.Begin(), moves) }

// Result sums up a finished try. Its score is Leroy's margin.
func (p Puzzle) Result(moves []int) game.Result {
	end := p.After(moves)
	return p.Review(moves).Result(end.Outcome(), end.Leroy-end.Leora)
}

// Summary names the move that lost a finished try, or the key move of a win. It never
// says what a loser should have played.
func (p Puzzle) Summary(moves []int) string {
	turns := p.Review(moves)
	if i, lost := turns.FirstLosing(); lost {
		at := p.After(moves[:i]).node()
		if moves[i] == Stop {
			return fmt.Sprintf("Move %d lost it: %s.", i+1, p.Wording.StoppedEarly(at.Need))
		}
		reply := p.Solver().Reply(at.Full, moves[i])
		return fmt.Sprintf("Move %d lost it: you took the %s, and Leora answered with %d.", i+1, p.Name(moves[i]), p.Values[reply])
	}
	if i, isTrap := turns.Key(); isTrap && moves[i] != Stop {
		return fmt.Sprintf("Move %d was the key: the %s wins, and the biggest chest loses.", i+1, p.Name(moves[i]))
	}
	return p.Wording.NoTrap()
}

// Answer returns the winning line nearest to a try. Its reason compares it with the move
// that lost the try or, if none did, with the biggest chest at its key move.
func (p Puzzle) Answer(try []int) coach.Answer {
	answer := coach.NewAnswer(p.Begin(), p.Review(try))
	if i := answer.Shared; i < len(try) {
		answer.Reason = p.Solver().compare(p.After(try[:i]).node(), answer.Moves[i:], try[i])
		return answer
	}
	key, _ := p.Review(answer.Moves).Key()
	at := p.After(answer.Moves[:key]).node()
	answer.Reason = p.Solver().compare(at, answer.Moves[key:], p.Richest(at.Full).First())
	return answer
}

// compare explains some winning moves and, if another first move loses, by how much.
func (s *Solver) compare(at Node, winning []int, other int) string {
	if winning[0] == Stop {
		return "You have enough: stop, and leave Leora the rest."
	}
	line := s.lineOf(at, winning)
	reason := fmt.Sprintf("The %s %s: you get %s", s.Name(winning[0]), s.Purpose(line), s.SumText(line))
	short := at.Need - s.GainOf(at.Full, other)
	switch {
	case short <= 0:
		return reason + "."
	case other == Stop:
		return fmt.Sprintf("%s, while stopping falls %d short.", reason, short)
	}
	return fmt.Sprintf("%s, while the %s falls %d short.", reason, s.Name(other), short)
}
