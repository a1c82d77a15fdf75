// Package hotcold draws Hot or Cold.
package hotcold

import (
	"fmt"
	"strconv"
	"time"

	"arcade/game"
	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type table = play.Table[hotcold.Deal, *hotcold.State, int]

const riseTime = 1600 * time.Millisecond

type screen struct {
	kit.Clock
	*table
	dial int
	// typed counts the digits typed into the dial since it last turned.
	typed    int
	refusal  string
	fromHeat float64
}

// New makes the screen for a game.
func New(t *table) play.Screen {
	s := &screen{table: t}
	s.Refresh()
	return s
}

func (s *screen) Title() (string, []string) {
	if s.Over() { // until now, the seed would have given the secret away
		return "Hot or Cold", s.Notes(strconv.FormatUint(s.Deal.Seed, 10), "game over")
	}
	return "Hot or Cold", s.Notes("", fmt.Sprintf("guess %d of %d", len(s.Moves)+1, s.Deal.Guesses))
}

func (s *screen) Rules() string {
	return play.Help(hotcold.Rules, hotcold.EvilRules,
		"The mercury and the ruler show only what the clues tell. The hint ★ is the guess that can still find the most secrets in time.")
}

func (s *screen) Keys() []kit.Key {
	return s.Controls(s, []string{"hint", "hint off"},
		kit.Bind("enter space", "enter", "guess").Do(s.guess),
		kit.Bind("left right", "←→", "±1").Step(s.turn),
		kit.Bind("down up", "↑↓", "±10").Step(func(by int) { s.turn(10 * by) }),
		kit.Bind(kit.Digits, "0-9", "type").With(s.typeDigit),
		kit.Bind("backspace", "backspace", "erase a digit").Do(s.erase).Quiet(),
	)
}

func (s *screen) set(dial, typed int) { s.dial, s.typed, s.refusal = dial, typed, "" }

func (s *screen) turn(by int) { s.set(max(0, min(s.dial+by, hotcold.Highest)), 0) }

// typeDigit takes a third digit too, so that 100 is refused, not played as 10 or 0.
func (s *screen) typeDigit(digit string) {
	value := int(digit[0] - '0')
	if s.typed == 0 || s.refusal != "" {
		s.set(value, 1)
	} else if s.dial <= hotcold.Highest {
		s.set(s.dial*10+value, s.typed+1)
	}
}

// Paste puts a number on the dial. Anything else is refused, so that the Enter after
// it cannot guess what the dial showed before.
func (s *screen) Paste(text string) kit.Next {
	number, err := strconv.Atoi(kit.PlainDigits(text))
	if err != nil || number < 0 || number > hotcold.Highest {
		s.refusal = fmt.Sprintf("A guess is a whole number from 0 to %d, not %q.", hotcold.Highest, kit.Clip(text, 12))
		return kit.Next{}
	}
	s.set(number, 0)
	return kit.Next{}
}

func (s *screen) erase() { s.set(s.dial/10, len(strconv.Itoa(s.dial))-1) }

func (s *screen) guess() {
	if s.refusal != "" {
		return
	}
	before := heat(s.State.Known)
	if err := s.Make(s.dial); err != nil {
		s.refusal = kit.Sentence(err.Error())
		return
	}
	s.Refresh()
	s.fromHeat = before
	s.Start(riseTime)
}

// Refresh turns the dial to the possible number nearest the last guess.
func (s *screen) Refresh() {
	s.set((hotcold.Highest+1)/2, 0)
	if last, ok := s.State.Last(); ok {
		s.dial = max(s.State.Possible.Lo, min(last.Guess, s.State.Possible.Hi))
	}
}

func (s *screen) View(c kit.Canvas) {
	known, phase := s.State.Known, s.Phase(0, riseTime)
	view := scene{known: known, heat: spring(s.fromHeat, heat(known), phase), dial: s.dial, best: none, headline: headline(known)}
	secret, over := s.State.Secret()
	if !over {
		view.turnTo = func(number int) { s.set(number, 0) }
		c.OnWheel(func(by int) { s.turn(-by) })
	}
	switch {
	case over:
		view.dial, view.headline = secret, play.Banner(s.State.Outcome(), s.State.Verdict())
		view.draw(c, kit.Plain.Text(turningPoint(hotcold.Review(s.Play))))
		if s.State.Outcome() == game.Won {
			c.Confetti(phase)
		}
	case s.refusal != "":
		view.draw(c, kit.Bad.Bold().Text(s.refusal))
	case s.Hint() > 0:
		best := known.Best()
		view.best = best.Guess
		view.draw(c, possible(known, s.dial), kit.Good.Text(fmt.Sprintf("★ Guess %d: %s.", best.Guess, known.Why(best))))
	default:
		view.draw(c, possible(known, s.dial))
	}
}

func headline(known hotcold.Known) kit.Span {
	last, ok := known.Last()
	if !ok {
		return kit.Plain.Bold().Text("Find the secret number.")
	}
	style := kit.Cold
	if last.Warm {
		style = kit.Warm
	}
	return style.Bold().Text(fmt.Sprintf("%d is %s. %s", last.Guess, last.Direction(), last.Warmth()))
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
	sample, _ := game.Resume(hotcold.Deal{Secret: 11, Guesses: hotcold.Guesses}, []int{50, 25, 12})
	c = c.Middle(36, 14)
	drawThermometer(c.Sub(0, 0, 15, c.H), heat(sample.State.Known))
	drawClues(c.Sub(17, (c.H-3)/2, 19, 3), sample.State.Known)
}
