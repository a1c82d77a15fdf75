package hotcold

import (
	"fmt"

	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *classic) Review() play.Pages {
	turns := s.deal().Review(s.Moves)
	return play.Pages{
		Count: len(turns),
		Rules: "Each page is the game before one of your guesses: ▼ is what you guessed and ★ what was best.\n" +
			"A guess is as good as the number of secrets that you could still have found in time after it.",
		Draw: func(c kit.Canvas, page int) {
			turn := turns[page]
			view := scene{known: turn.Before, heat: heat(turn.Before), dial: turn.Played.Guess, best: turn.Best.Guess}
			view.headline = kit.Plain.Bold().Text(fmt.Sprintf("You guessed %d.", turn.Played.Guess))
			view.draw(c, kit.Plain.Text(afterGuess(turn)), comparison(turn))
		},
	}
}

// afterGuess says what the guess left possible.
func afterGuess(turn hotcold.Turn) string {
	possible, guess := turn.Before.Possible, turn.Played.Guess
	switch {
	case !possible.Has(guess):
		return fmt.Sprintf("The clues had ruled %d out.", guess)
	case possible.Size() == 1:
		return "It was the only number left."
	case turn.Played.Found == possible.Size():
		return "After it you could still find any secret in time."
	}
	return fmt.Sprintf("With it you could find %d of the %d possible secrets in time.", turn.Played.Found, possible.Size())
}

func comparison(turn hotcold.Turn) kit.Span {
	switch {
	case turn.Cost() > 0 && turn.Best.Found == turn.Before.Possible.Size():
		return kit.Bad.Text(fmt.Sprintf("★ Guessing %d was sure to win.", turn.Best.Guess))
	case turn.Cost() > 0:
		return kit.Bad.Text(fmt.Sprintf("★ Guessing %d could find %d.", turn.Best.Guess, turn.Best.Found))
	case turn.Played.Total > turn.Best.Total:
		return kit.Good.Text(fmt.Sprintf("★ Guessing %d was as safe, and quicker.", turn.Best.Guess))
	}
	return kit.Good.Text("★ No guess was better.")
}

// turningPoint names the first slip.
func turningPoint(turns []hotcold.Turn) string {
	for _, turn := range turns {
		if turn.Cost() == 0 {
			continue
		}
		if turn.Clue.Found {
			return fmt.Sprintf("%d was a lucky hit: %d was the safer guess.", turn.Played.Guess, turn.Best.Guess)
		}
		return fmt.Sprintf("The first slip was %d: %d had a better chance of finding the secret in time.", turn.Played.Guess, turn.Best.Guess)
	}
	return "No slips: every guess had the best chance of finding the secret in time."
}
