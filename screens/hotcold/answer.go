package hotcold

import (
	"fmt"
	"time"

	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Answer plays the try and the answer one above the other, so that their marks line up.
func (s *puzzle) Answer() play.Answer {
	answer := s.deal().Answer(s.Moves)
	tried, won := newTelling(s.deal(), s.Moves), newTelling(s.deal(), answer.Guesses)
	return play.Answer{
		Moves: len(answer.Guesses), Shared: answer.Shared, Reason: answer.Reason, Pace: 2200 * time.Millisecond,
		Draw: func(c kit.Canvas, at play.Moment) {
			const leastRows, mostRows = 1 + bareLineRows, 19
			name := kit.Good.Bold().Text("The answer")
			if c.H < 2*leastRows || len(s.Moves) == 0 {
				won.draw(c.Middle(c.W, mostRows), name, at.Answer, at.AnswerPhase)
				return
			}
			height := min(c.H/2, mostRows)
			halves := c.Stack(height, height)
			tried.draw(halves[0], kit.Muted.Bold().Text("Your try"), at.Try, at.TryPhase)
			won.draw(halves[1], name, at.Answer, at.AnswerPhase)
		},
	}
}

// telling is some guesses at a puzzle, with the state before each and after the last.
type telling struct {
	deal    hotcold.Puzzle
	guesses []int
	states  []*hotcold.State
}

func newTelling(deal hotcold.Puzzle, guesses []int) telling {
	t := telling{deal: deal, guesses: guesses}
	for made := range len(guesses) + 1 {
		state := deal.Begin()
		for _, guess := range guesses[:made] {
			_ = state.Apply(guess) // each has been made before
		}
		t.states = append(t.states, state)
	}
	return t
}

// draw shows the last of so many guesses, a phase of the way through: the band slides to
// the guess, and then the marks that its clue rules out fade while the mercury moves.
func (t telling) draw(c kit.Canvas, name kit.Span, made int, phase float64) {
	const slideEnds, clueComes = 0.35, 0.5
	before, after := t.states[max(0, made-1)], t.states[made]
	view := newBoard(scene{heat: heat(before.Known), dial: none, headline: name}, t.deal, before)
	view.line.from, view.line.to = t.states[0].Possible, t.states[0].Possible
	news := kit.Muted.Text(fmt.Sprint(before.Marks().Len(), " marks"))
	if made > 0 {
		from := before.Possible.Lo
		if made > 1 {
			from = t.guesses[made-2]
		}
		view.line.dial = kit.Between(from, t.guesses[made-1], min(1, phase/slideEnds))
		news = kit.Plain.Text(fmt.Sprintf("guess %d of %d", made, t.deal.Guesses))
	}
	if made > 0 && phase >= clueComes {
		kept := after.Marks()
		view.line.kept, news = &kept, outcome(after)
		view.heat = spring(heat(before.Known), heat(after.Known), (phase-clueComes)/(1-clueComes))
	}
	view.drawStrip(c).Put(kit.Width(name)+2, 0, news)
}

// outcome is the last clue in a few words.
func outcome(state *hotcold.State) kit.Span {
	clue, _ := state.Last()
	switch {
	case clue.Found:
		return kit.Good.Bold().Text(fmt.Sprintf("★ %d is found", clue.Guess))
	case state.Left == 0:
		return kit.Bad.Bold().Text(fmt.Sprintf("%d misses: lost", clue.Guess))
	case clue.Warm:
		return kit.Warm.Bold().Text(fmt.Sprintf("%d: %s, warm", clue.Guess, clue.Direction()))
	}
	return kit.Cold.Bold().Text(fmt.Sprintf("%d: %s, cold", clue.Guess, clue.Direction()))
}
