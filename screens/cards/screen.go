// Package cards draws the 21-card trick.
package cards

import (
	"fmt"
	"time"

	"arcade/game"
	"arcade/game/cards"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const (
	gatherTime = 700 * time.Millisecond
	dealTime   = 1000 * time.Millisecond
	turnTime   = 900 * time.Millisecond
)

type screen struct {
	kit.Animation
	*play.Base
	cursor int
}

// New makes the screen for a game.
func New(base *play.Base) play.Screen {
	return &screen{Base: base}
}

func (s *screen) state() *cards.State { return s.State.(*cards.State) }

func (s *screen) at(moves int) *cards.State { return s.At(moves).(*cards.State) }

func (s *screen) Title() (string, []string) {
	progress := fmt.Sprintf("round %d of %d", len(s.Moves)+1, cards.Rounds)
	if s.Over() {
		progress = "game over"
	}
	return "21 Cards", s.Notes(s.Seed(), progress)
}

func (s *screen) Rules() string { return play.Help(cards.Rules) }

func (s *screen) Keys() []kit.Key {
	return s.Controls(nil,
		kit.Bind("left right", "←→", "choose").OnDirection(func(by int) { s.cursor = kit.Cycle(s.cursor-1, by, cards.Columns) + 1 }),
		kit.Bind("enter space", "enter", "answer").OnPress(func() { s.answer(s.cursor) }),
		kit.Bind("1 2 3", "1 2 3", "or by number").OnKey(func(digit string) { s.answer(int(digit[0] - '0')) }),
	)
}

func (s *screen) answer(column int) {
	if s.Move(column) == nil {
		s.Refresh()
		s.Start(gatherTime + dealTime)
	}
}

// Refresh puts the cursor on the middle column.
func (s *screen) Refresh() { s.cursor = 2 }

func (s *screen) View(c kit.Canvas) {
	prompt, table := layOut(c, 1)
	gathered := s.Phase(0, gatherTime)
	switch {
	case gathered < 1:
		prompt.Prose(kit.Muted.Text("Gathering, with your column in the middle…"))
		table.drawGathering(s.at(len(s.Moves)-1).Pile, s.state().Pile, gathered)
	case s.Over():
		s.drawReveal(c, s.Phase(gatherTime, turnTime))
	case s.Moving():
		prompt.Prose(kit.Muted.Text("Dealing…"))
		table.drawDealing(s.state().Pile, s.Phase(gatherTime, dealTime))
	default:
		prompt.Prose(kit.Plain.Bold().Text([]string{
			"Think of a card. Which column is it in?", "Which column is it in now?", "One last time: which column?",
		}[len(s.Moves)]))
		table.drawColumns(s.state().Pile, s.cursor, s.state().Pile[:])
		for column := 1; column <= cards.Columns; column++ {
			x, _ := table.place(column - 1)
			table.c.Sub(x, 0, table.width, table.c.H).Pick(column, func() { s.cursor = column }, "enter")
		}
	}
}

func (s *screen) drawReveal(c kit.Canvas, phase float64) {
	height := min(c.H-3, 13+c.H/36*10)
	rows := c.Stack(height, 3)
	found := s.State.Outcome() == game.Won
	drawTurning(rows[0].Middle(height*3/2|1, height), s.state().Pile[cards.Middle], found, phase)
	switch {
	case phase < 1:
		rows[1].Prose(kit.Muted.Text("Your card is…"))
	case found:
		rows[1].Centre(0, play.Banner(game.Won, s.state().Verdict()))
		rows[1].Below(1).Prose(kit.Muted.Text("Press v to see how it works."))
	default:
		rows[1].Prose(kit.Bad.Bold().Text(s.state().Verdict()), kit.Muted.Text("Press r for another go."))
	}
}

func (s *screen) Review() play.Pages {
	return play.Pages{
		Count: cards.Rounds + 1,
		Rules: "The cards face up are those that fit your answers so far.\n" +
			"Gathering puts your column in the middle of the pile, and dealing spreads that middle over all three columns. " +
			"So each answer cuts the candidates to a third, and pushes them toward the 11th place.",
		Draw: func(c kit.Canvas, page int) {
			state, answer := s.at(page), 0
			text := fmt.Sprintf("One card is left, and it is the 11th, in the very middle: %s.", state.Pile[cards.Middle])
			if page < cards.Rounds {
				answer = s.Moves[page]
				text = fmt.Sprintf("%d cards fit. Column %d keeps %d, and is gathered into the middle.",
					len(state.Candidates), answer, len(s.at(page+1).Candidates))
			} else if len(state.Candidates) == 0 {
				text = "No card was in all three of the columns named."
			}
			promptRows := 1
			if len(text) >= c.W {
				promptRows = 2
			}
			prompt, table := layOut(c, promptRows)
			prompt.Prose(kit.Plain.Bold().Text(text))
			table.drawColumns(state.Pile, answer, state.Candidates)
		},
	}
}

// Preview draws a hand of cards for the menu.
func Preview(c kit.Canvas) {
	hand := []cards.Card{22, 10, 37, 51, 13}
	width, height := 11, 7
	c = c.Middle(6*len(hand)+width-6, height+2)
	for i, card := range hand {
		drawFace(c.Sub(6*i, min(c.H-height, max(i-2, 2-i)), width, height), card, false)
	}
}
