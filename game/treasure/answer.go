package treasure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
)

// Answer is a winning line that follows a try for as long as that could still win.
// Shared counts those moves. The reason tells why the answer wins at the move where
// they part or, if they do not, at its first trap.
func (p Puzzle) Answer(try []int) (moves []int, shared int, reason string) {
	shared = slices.IndexFunc(p.Review(try), PuzzleTurn.Losing)
	if shared < 0 {
		shared = len(try)
	}
	moves = slices.Clone(try[:shared])
	for state := p.After(moves); state.Outcome() == game.Playing; {
		chest := state.Advice().Chest
		_ = state.Apply(chest) // advice is legal
		moves = append(moves, chest)
	}
	if shared < len(try) {
		return moves, shared, p.After(moves[:shared]).reason(moves[shared], try[shared])
	}
	key := max(0, slices.IndexFunc(p.Review(moves), func(turn PuzzleTurn) bool { return turn.Trap }))
	state := p.After(moves[:key])
	biggest := biggestChest(state.duel(), state.Chests.full()).first()
	return moves, shared, state.reason(moves[key], biggest)
}

// reason compares a winning move with another, if that one loses.
func (s *State) reason(right, other int) string {
	if right == Stop {
		return "You have enough already: Leora cannot catch up."
	}
	purpose := "has an answer to each reply"
	if replies := s.Neighbours(right); len(replies) == 1 {
		purpose = fmt.Sprintf("leaves Leora only the %d", s.Chests[replies[0]])
	}
	values, _ := s.haul(right)
	reason := fmt.Sprintf("The %d in chest %d %s: you get %s", s.Chests[right], right, purpose, strings.Join(values, " + "))
	_, total := s.haul(other)
	short := s.target() - s.Leroy - total
	switch {
	case short <= 0:
		return reason + "."
	case other == Stop:
		return fmt.Sprintf("%s, while stopping falls %d short.", reason, short)
	}
	return fmt.Sprintf("%s, while the %d in chest %d falls %d short.", reason, s.Chests[other], other, short)
}

// haul is what Leroy gets from a move and from best play after it.
func (s *State) haul(chest int) (values []string, total int) {
	for _, award := range s.playOut(chest) {
		if award.ToLeroy {
			values = append(values, strconv.Itoa(award.Value))
			total += award.Value
		}
	}
	return values, total
}
