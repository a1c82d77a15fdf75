package play

import (
	"fmt"
	"time"

	"arcade/screens/kit"
)

// Answerer is a puzzle's screen that can show how its deal is won. Controls offers
// that once the deal is solved or given up.
type Answerer interface {
	Answer() Answer
}

// Answer is a winning line, to be played beside the player's try.
type Answer struct {
	// Moves is the length of the line, and Shared how many of those the try has too.
	Moves, Shared int
	// Reason is a sentence on why the line wins where the try does not.
	Reason string
	// Pace is how long a move takes.
	Pace time.Duration
	Draw func(c kit.Canvas, at Moment)
}

// Moment is a point in the playing of an answer.
type Moment struct {
	// Untried tells that the deal was given up with no move made.
	Untried bool
	// Try and Answer count the moves shown of each. The shorter one waits at its end.
	Try, Answer int
	// TryPhase and AnswerPhase run from 0 to 1 while the last of those moves is made.
	TryPhase, AnswerPhase float64
}

// SideBySide cuts a canvas into labelled halves. If there is no try, or a half would be
// narrower than leastWidth, the answer gets it all and the try's canvas is empty.
func (at Moment) SideBySide(c kit.Canvas, leastWidth int) (try, answer kit.Canvas) {
	half := (c.W - 1) / 2
	if half < leastWidth || at.Untried {
		return c.Sub(0, 0, 0, 0), c
	}
	try, answer = c.Sub(0, 0, half, c.H), c.Sub(c.W-half, 0, half, c.H)
	try.Centre(0, kit.Muted.Bold().Text("Your try"))
	answer.Centre(0, kit.Good.Bold().Text("The answer"))
	c.Sub(half, 0, 1, c.H).Fill('│', kit.Line)
	return try.Below(1), answer.Below(1)
}

// answerPlayer is the screen of an answer. It plays move after move until a key stops it.
type answerPlayer struct {
	kit.Clock
	name   string
	answer Answer
	tried  int
	// shown counts the moves in view. While holding, the last of them is complete, and
	// the clock only gives the eye time.
	shown   int
	holding bool
}

func (p *answerPlayer) last() int { return max(p.answer.Moves, p.tried) }

func (p *answerPlayer) playFromTheParting() {
	const timeToLook = 700 * time.Millisecond
	p.shown, p.holding = p.answer.Shared, true
	if p.shown >= p.answer.Moves { // the try was the answer
		p.shown = 0
	}
	p.Start(timeToLook)
}

func (p *answerPlayer) playOn() {
	if p.shown == p.last() {
		p.playFromTheParting()
		return
	}
	p.shown, p.holding = p.shown+1, false
	p.Start(p.answer.Pace)
}

func (p *answerPlayer) Update(event kit.Event) kit.Next {
	p.Clock.Update(event)
	if _, ticked := event.(kit.Tick); ticked && !p.Moving() && p.shown < p.last() {
		p.playOn()
	}
	return kit.Next{}
}

func (p *answerPlayer) Title() (string, []string) {
	return "The answer", []string{p.name, fmt.Sprintf("move %d of %d", min(p.shown, p.answer.Moves), p.answer.Moves)}
}

func (p *answerPlayer) Rules() string {
	return "The answer plays beside your try, from the move at which they part. Any key stops it, and Space plays on."
}

func (p *answerPlayer) step(by int) { p.shown = kit.Clamp(p.shown, by, p.last()+1) }

func (p *answerPlayer) Keys() []kit.Key {
	return []kit.Key{
		kit.Bind("space enter a", "space", "play").OnPress(p.playOn),
		kit.Bind("left right up down", "←→", "step").OnDirection(p.step),
		kit.Bind("home end", "home end", "first or last").OnDirection(func(by int) { p.step(by * p.last()) }).Quiet(),
	}
}

func (p *answerPlayer) View(c kit.Canvas) {
	c.OnWheel(p.step)
	reason := kit.Gold.Text(p.answer.Reason)
	rows := len(reason.Wrap(c.W))
	at := Moment{Untried: p.tried == 0}
	at.Try, at.TryPhase = p.progress(p.tried)
	at.Answer, at.AnswerPhase = p.progress(p.answer.Moves)
	p.answer.Draw(c.Sub(0, 0, c.W, c.H-rows), at)
	c.Below(c.H - rows).Prose(reason)
}

// progress is how far a line of some length has come.
func (p *answerPlayer) progress(length int) (moves int, phase float64) {
	if p.holding || p.shown > length {
		return min(p.shown, length), 1
	}
	return p.shown, p.Phase(0, p.answer.Pace)
}
