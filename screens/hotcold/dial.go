// Package hotcold draws Hot or Cold and its puzzles.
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

const riseTime = 1600 * time.Millisecond

// dial is what the classic game and the puzzles share: choosing a number, guessing
// it, and the mercury's bounce.
type dial struct {
	kit.Animation
	*play.Base
	number int
	// typed counts the digits typed since the dial last turned.
	typed   int
	refusal string
	// before is what was known before the last guess, where its animation starts.
	before hotcold.Known
}

func (d *dial) state() *hotcold.State {
	if puzzle, ok := d.State.(*hotcold.LineState); ok {
		return &puzzle.State
	}
	return d.State.(*hotcold.State)
}

func (d *dial) guessKeys() []kit.Key {
	return []kit.Key{
		kit.Bind("enter space", "enter", "guess").OnPress(d.guess),
		kit.Bind("left right", "←→", "±1").OnDirection(d.turn),
		kit.Bind("down up", "↑↓", "±10").OnDirection(func(by int) { d.turn(10 * by) }),
		kit.Bind(kit.Digits, "0-9", "type").OnKey(d.typeDigit),
		kit.Bind("backspace", "backspace", "erase a digit").OnPress(d.erase).HideFromFooter(),
	}
}

func (d *dial) set(number, typed int) { d.number, d.typed, d.refusal = number, typed, "" }

func (d *dial) turnTo(number int) { d.set(number, 0) }

func (d *dial) turn(by int) { d.turnTo(kit.Clamp(d.number, by, hotcold.Highest+1)) }

// typeDigit takes a third digit too, so that 100 is refused, not played as 10 or 0.
func (d *dial) typeDigit(digit string) {
	value := int(digit[0] - '0')
	if d.typed == 0 || d.refusal != "" {
		d.set(value, 1)
	} else if d.number <= hotcold.Highest {
		d.set(d.number*10+value, d.typed+1)
	}
}

// Paste puts a number on the dial. Anything else is refused, so that the Enter after
// it cannot guess what the dial showed before.
func (d *dial) Paste(text string) kit.Next {
	number, err := strconv.Atoi(kit.PlainDigits(text))
	if err != nil || number < 0 || number > hotcold.Highest {
		d.refusal = fmt.Sprintf("A guess is a whole number from 0 to %d, not %q.", hotcold.Highest, kit.Clip(text, 12))
		return kit.Next{}
	}
	d.turnTo(number)
	return kit.Next{}
}

func (d *dial) erase() { d.set(d.number/10, len(strconv.Itoa(d.number))-1) }

func (d *dial) guess() {
	if d.refusal != "" {
		return
	}
	before := d.state().Known
	if err := d.Move(d.number); err != nil {
		d.refusal = kit.Sentence(err.Error())
		return
	}
	d.Refresh()
	d.before = before
	d.Start(riseTime)
}

// Refresh turns the dial to the possible number nearest the last guess.
func (d *dial) Refresh() {
	near := (hotcold.Highest + 1) / 2
	if last, ok := d.state().Last(); ok {
		near = last.Guess
	}
	d.turnTo(max(d.state().Possible.Lo, min(near, d.state().Possible.Hi)))
}

// scene returns the current frame, with the mercury's animation applied.
func (d *dial) scene(c kit.Canvas) scene {
	known := d.state().Known
	view := scene{known: known, heat: spring(heat(d.before), heat(known), d.Phase(0, riseTime)), dial: d.number, best: none, headline: headline(known)}
	if secret, over := d.state().Secret(); over {
		view.dial = secret
		return view
	}
	view.turnTo = d.turnTo
	c.OnWheel(func(by int) { d.turn(-by) })
	return view
}

func (d *dial) celebrate(c kit.Canvas) {
	if d.State.Outcome() == game.Won {
		c.Confetti(d.Phase(0, riseTime))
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
