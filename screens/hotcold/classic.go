package hotcold

import (
	"fmt"

	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type classic struct{ dial }

// New makes the screen for a game.
func New(base *play.Base) play.Screen {
	return &classic{dial{Base: base}}
}

func (s *classic) deal() hotcold.Deal { return s.Deal.(hotcold.Deal) }

func (s *classic) Title() (string, []string) {
	if s.Over() { // until now, the seed would have given the secret away
		return "Hot or Cold", s.Notes(s.Seed(), "game over")
	}
	return "Hot or Cold", s.Notes("", fmt.Sprintf("guess %d of %d", len(s.Moves)+1, s.deal().Guesses))
}

func (s *classic) Rules() string {
	return play.Help(hotcold.Rules, hotcold.EvilRules,
		"The mercury and the ruler show only what the clues tell. The hint ★ is the guess that can still find the most secrets in time.")
}

func (s *classic) Keys() []kit.Key {
	return s.Controls([]string{"hint", "hint off"}, s.guessKeys()...)
}

func (s *classic) View(c kit.Canvas) {
	view, known := s.scene(c), s.state().Known
	switch {
	case s.Over():
		view.headline = play.Banner(s.State.Outcome(), s.state().Verdict())
		view.draw(c, kit.Plain.Text(turningPoint(s.deal().Review(s.Moves))))
	case s.refusal != "":
		view.draw(c, kit.Bad.Bold().Text(s.refusal))
	case s.HintShown() > 0:
		best := known.Best()
		view.best = best.Guess
		view.draw(c, possible(known, s.number), kit.Good.Text(fmt.Sprintf("★ Guess %d: %s.", best.Guess, known.Why(best))))
	case len(s.Moves) == 0:
		view.draw(c, possible(known, s.number), warmRule)
	default:
		view.draw(c, possible(known, s.number))
	}
	s.celebrate(c)
}

func possible(known hotcold.Known, dial int) kit.Span {
	text := fmt.Sprintf("It is one of %d to %d.", known.Possible.Lo, known.Possible.Hi)
	if known.Possible.Size() == 1 {
		text = fmt.Sprintf("It can only be %d.", known.Possible.Lo)
	}
	if !known.Possible.Has(dial) {
		return kit.Bad.Bold().Text(fmt.Sprintf("%d is ruled out! %s", dial, text))
	}
	return kit.Plain.Text(text)
}

// Preview draws a game in progress for the menu.
func Preview(c kit.Canvas) {
	sample := hotcold.Deal{Secret: 11, Guesses: hotcold.Guesses}.After([]int{50, 25, 12})
	c = c.Middle(36, 14)
	drawThermometer(c.Sub(0, 0, 15, c.H), heat(sample.Known))
	drawClues(c.Sub(17, (c.H-3)/2, 19, 3), sample.Known)
}
