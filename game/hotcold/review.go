package hotcold

import (
	"fmt"

	"arcade/game"
)

// Turn is one guess as the coach sees it.
type Turn struct {
	Before       Known
	Clue         Clue
	Played, Best Rating
}

// Cost counts the secrets that the guess put out of reach.
func (t Turn) Cost() int { return t.Best.Found - t.Played.Found }

// Review judges each guess of a game.
func Review(play *Play) []Turn {
	turns := make([]Turn, len(play.Moves))
	for i, guess := range play.Moves {
		before := play.At(i).Known
		turns[i] = Turn{before, play.State.Clues[i], before.Rate(guess), before.Best()}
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
func Result(play *Play) game.Result {
	result := game.Result{Outcome: play.State.Outcome(), Score: len(play.Moves), Rated: len(play.Moves)}
	for _, turn := range Review(play) {
		if turn.Cost() == 0 {
			result.Best++
		}
	}
	result.Text = fmt.Sprintf("%s on guess %d of %d", result.Outcome, result.Score, play.Deal.Guesses)
	return result
}
