package caves

import (
	"fmt"
	"slices"

	"arcade/game"
)

// Turn is one move of a try, as the coach sees it.
type Turn struct {
	// Losing tells that the move threw away a win.
	Losing bool
	// Trap tells that there was a win, but not with the biggest chest.
	Trap bool

	sure bool
	from spot
	move int
}

// Review judges each move of a try.
func (p Puzzle) Review(moves []int) []Turn {
	state := p.Begin()
	s := state.solver()
	turns := make([]Turn, len(moves))
	for i, move := range moves {
		at := state.spot()
		turns[i] = Turn{sure: s.sure(at), Trap: s.trapped(at), from: at, move: move}
		turns[i].Losing = s.sure(at) && s.haulOf(at.full, move) < at.need
		_ = state.Apply(move) // the play has accepted it
	}
	return turns
}

// playOut has both lynxes play their best until the puzzle is over, and lists Leroy's moves.
func (s *State) playOut() (moves []int) {
	solver := s.solver()
	for s.Outcome() == game.Playing {
		move := solver.bestMove(s.Full)
		_ = s.Apply(move) // the solver's moves are legal
		moves = append(moves, move)
	}
	return moves
}

func losing(turn Turn) bool { return turn.Losing }

// keyTurn is the first trap, or else the first turn.
func keyTurn(turns []Turn) int {
	return max(0, slices.IndexFunc(turns, func(turn Turn) bool { return turn.Trap }))
}

// LosingMove names the move that lost a puzzle, or the key move of a win. It
// never says what a loser should have played.
func (p Puzzle) LosingMove(moves []int) string {
	end := p.After(moves)
	turns, s := p.Review(moves), end.solver()
	if len(turns) == 0 {
		return "No move has been made."
	}
	if i := slices.IndexFunc(turns, losing); i >= 0 {
		turn := turns[i]
		if turn.move == Stop {
			return fmt.Sprintf("Move %d lost it: you stopped %d short.", i+1, turn.from.need)
		}
		return fmt.Sprintf("Move %d lost it: you took the %s, and Leora answered with %d.",
			i+1, s.cave.name(turn.move), s.cave.Values[s.reply(turn.from.full, turn.move)])
	}
	if i := keyTurn(turns); turns[i].Trap && turns[i].move != Stop {
		return fmt.Sprintf("Move %d was the key: the %s wins, and the biggest chest loses.", i+1, s.cave.name(turns[i].move))
	}
	return "Every move kept the win in your hands."
}

// Answer is a winning line that follows a try for as long as that could still win.
// Shared counts those moves. The reason tells why the answer wins at the move where
// they part or, if they do not, at its key move.
func (p Puzzle) Answer(try []int) (moves []int, shared int, reason string) {
	shared = slices.IndexFunc(p.Review(try), losing)
	if shared < 0 {
		shared = len(try)
	}
	moves = slices.Concat(try[:shared], p.After(try[:shared]).playOut())
	turns, s := p.Review(moves), p.Begin().solver()
	if shared < len(try) {
		return moves, shared, s.reason(turns[shared], try[shared])
	}
	key := turns[keyTurn(turns)]
	return moves, shared, s.reason(key, s.cave.richest(key.from.full).first())
}

// reason compares a winning move with another, if that one loses.
func (s *solver) reason(right Turn, other int) string {
	at := right.from
	if right.move == Stop {
		return "You have enough, and only curses are left: stop, and Leora gets them."
	}
	line := append([]exchange{{at, right.move, s.reply(at.full, right.move)}}, s.line(s.after(at, right.move))...)
	reason := fmt.Sprintf("The %s %s: you get %s", s.cave.name(right.move), s.purpose(line), s.values(line))
	short := at.need - s.haulOf(at.full, other)
	switch {
	case short <= 0:
		return reason + "."
	case other == Stop:
		return fmt.Sprintf("%s, while stopping falls %d short.", reason, short)
	}
	return fmt.Sprintf("%s, while the %s falls %d short.", reason, s.cave.name(other), short)
}

// Result sums up a finished try. Its score is Leroy's margin, and a tie is a loss.
// Moves made after the win was gone are not rated.
func (p Puzzle) Result(moves []int) game.Result {
	end := p.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: end.Leroy - end.Leora}
	if result.Outcome == game.Tied {
		result.Outcome = game.Lost
	}
	for _, turn := range p.Review(moves) {
		result.Rated += oneIf(turn.sure)
		result.Best += oneIf(turn.sure && !turn.Losing)
	}
	return result
}
