package treasure

import (
	"fmt"

	"arcade/game"
)

// PuzzleTurn is one move of a puzzle as the coach sees it.
type PuzzleTurn struct {
	Before Position
	// Chest is Leroy's pick and Reply is Leora's. Both are Stop if he stopped.
	Chest, Reply int
	// SureBefore and SureAfter tell whether the puzzle could still be won.
	SureBefore, SureAfter bool
	// Trap tells that there was a win, but not with the biggest chest.
	Trap bool
}

// Losing reports whether this is the move that lost the puzzle.
func (t PuzzleTurn) Losing() bool { return t.SureBefore && !t.SureAfter }

// Review judges each move of a try.
func (p Puzzle) Review(moves []int) []PuzzleTurn {
	state := p.Begin()
	d := state.duel()
	turns := make([]PuzzleTurn, len(moves))
	for i, move := range moves {
		before := *state
		_ = state.Apply(move) // the play has accepted it

		turn := PuzzleTurn{Before: before.Position, Chest: move, Reply: Stop}
		turn.SureBefore = d.sure(before.spot())
		turn.SureAfter = d.sure(state.spot())
		turn.Trap = turn.SureBefore && d.trapped(before.spot())
		if move != Stop {
			turn.Reply = d.reply(before.Chests.full(), move)
		}
		turns[i] = turn
	}
	return turns
}

// LosingMove names the move that lost a puzzle, or the key move of a win. It
// never says what a loser should have played.
func LosingMove(turns []PuzzleTurn) string {
	if len(turns) == 0 {
		return "No move has been made."
	}
	for i, turn := range turns {
		if !turn.Losing() {
			continue
		}
		if turn.Chest == Stop {
			return fmt.Sprintf("Move %d lost it: you stopped while a win was still there.", i+1)
		}
		chests := turn.Before.Chests
		return fmt.Sprintf("Move %d lost it: you took the %d in chest %d, and Leora answered with %d.",
			i+1, chests[turn.Chest], turn.Chest, chests[turn.Reply])
	}
	if !turns[0].SureBefore {
		return "There was no way to win this one."
	}
	for i, turn := range turns {
		if turn.Trap {
			return fmt.Sprintf("Move %d was the key: the %d in chest %d wins, and the biggest chest loses.",
				i+1, turn.Before.Chests[turn.Chest], turn.Chest)
		}
	}
	return "Every pick kept the win in your hands."
}

// Result sums up a finished try. Its score is Leroy's margin, and a tie
// is a loss. Moves made after the win was gone are not rated.
func (p Puzzle) Result(moves []int) game.Result {
	end := p.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: end.lead()}
	if result.Outcome == game.Tied {
		result.Outcome = game.Lost
	}
	for _, turn := range p.Review(moves) {
		if turn.SureBefore {
			result.Rated++
		}
		if turn.SureAfter {
			result.Best++
		}
	}
	return result
}
