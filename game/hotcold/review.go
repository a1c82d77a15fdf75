package hotcold

import (
	"fmt"

	"arcade/game"
)

// Turn is one judged guess of a classic game.
type Turn struct {
	Before       Known
	Clue         Clue
	Played, Best Evaluation
}

// Cost counts the secrets that the guess put out of reach.
func (t Turn) Cost() int { return t.Best.Found - t.Played.Found }

// Review judges each guess of a game.
func (d Deal) Review(moves []int) []Turn {
	end := d.After(moves)
	turns := make([]Turn, len(moves))
	for i, guess := range moves {
		before := d.After(moves[:i]).Known
		turns[i] = Turn{before, end.Clues[i], before.Evaluate(guess), before.Best()}
	}
	return turns
}

// TurningPoint names the first slip.
func TurningPoint(turns []Turn) string {
	for _, turn := range turns {
		if turn.Cost() > 0 {
			opening := "The first slip was"
			if turn.Clue.Found {
				opening = "A lucky hit with"
			}
			return fmt.Sprintf("%s %d: it kept %d of %d numbers within reach, where %d kept %d.", opening,
				turn.Played.Guess, turn.Played.Found, turn.Before.Possible.Size(), turn.Best.Guess, turn.Best.Found)
		}
	}
	return "No slips: every guess kept the most numbers within reach."
}

// Result sums up a finished game. Its score is the number of guesses.
func (d Deal) Result(moves []int) game.Result {
	end := d.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: len(moves), Judged: len(moves)}
	for _, turn := range d.Review(moves) {
		if turn.Cost() == 0 {
			result.Best++
		}
	}
	result.Text = fmt.Sprintf("%s on guess %d of %d", result.Outcome, result.Score, d.Guesses)
	return result
}
