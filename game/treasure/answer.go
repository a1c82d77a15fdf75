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
func Answer(play *PuzzlePlay) (moves []Move, shared int, reason string) {
	shared = slices.IndexFunc(ReviewPuzzle(play), PuzzleTurn.Losing)
	if shared < 0 {
		shared = len(play.Moves)
	}
	answer := &PuzzlePlay{Deal: play.Deal, Moves: slices.Clone(play.Moves[:shared]), State: play.At(shared)}
	for answer.State.Outcome() == game.Playing {
		_ = answer.Move(Move{Chest: answer.State.Advice().Chest}, false) // advice is legal
	}
	if shared < len(play.Moves) {
		return answer.Moves, shared, answer.At(shared).reason(answer.Moves[shared].Chest, play.Moves[shared].Chest)
	}
	key := max(0, slices.IndexFunc(ReviewPuzzle(answer), func(turn PuzzleTurn) bool { return turn.Trap }))
	state := answer.At(key)
	biggest := biggestChest(state.duel(), state.Chests.full()).first()
	return answer.Moves, shared, state.reason(answer.Moves[key].Chest, biggest)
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
