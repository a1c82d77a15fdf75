package hotcold

import (
	"fmt"

	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *screen) Review() kit.Screen {
	turns := hotcold.Review(s.Play)
	return s.Browse(s, play.Pages{
		Count: len(turns),
		Rules: "Each page is the game before one of your guesses: ▼ is what you guessed and ★ what was best.\n" +
			"A guess keeps the secrets that best play could still find in time after it. Its cost is the secrets that it gave up.",
		Draw: func(c kit.Canvas, page int) {
			turn := turns[page]
			view := scene{known: turn.Before, heat: heat(turn.Before), dial: turn.Played.Guess, best: turn.Best.Guess}
			view.headline = kit.Plain.Bold().Text(fmt.Sprintf("You guessed %d.", turn.Played.Guess))
			view.draw(c,
				kit.Plain.Text(fmt.Sprintf("Your %d kept %d of %d within reach.", turn.Played.Guess, turn.Played.Found, turn.Before.Possible.Size())),
				kit.Good.Text(fmt.Sprintf("★ The best guess, %d, kept %d.", turn.Best.Guess, turn.Best.Found)),
				cost(turn))
		},
	})
}

func cost(turn hotcold.Turn) kit.Span {
	if turn.Cost() > 0 {
		return kit.Bad.Text(fmt.Sprintf("Cost: it put %d out of reach.", turn.Cost()))
	}
	if slower := turn.Played.Total - turn.Best.Total; slower > 0 {
		return kit.Muted.Text(fmt.Sprintf("Cost: %.2f more guesses on average.", float64(slower)/float64(turn.Best.Found)))
	}
	return kit.Muted.Text("Cost: nothing.")
}
