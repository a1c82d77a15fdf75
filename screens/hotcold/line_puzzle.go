package hotcold

import (
	"fmt"
	"time"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const zoomTime = 700 * time.Millisecond

// linePuzzle is the screen of a puzzle on the number line.
type linePuzzle struct{ dial }

func (s *linePuzzle) deal() hotcold.LinePuzzle { return s.Deal.(hotcold.LinePuzzle) }

func (s *linePuzzle) position() *hotcold.LineState { return s.State.(*hotcold.LineState) }

func (s *linePuzzle) Title() (string, []string) { return puzzleTitle(s.Base) }

func (s *linePuzzle) Rules() string {
	return play.PuzzleHelp(hotcold.LineRules, s.deal().Idea(),
		"The warm band slides along the line with your guess, and cuts the marks into up to four groups: cold and warm below it, warm and cold above. "+
			"The clue leaves you one group, and the line zooms in on it.")
}

func (s *linePuzzle) Keys() []kit.Key {
	return s.Controls(play.PuzzleHints, s.guessKeys()...)
}

func (s *linePuzzle) View(c kit.Canvas) {
	view := newBoard(s.scene(c), s.deal(), s.position())
	view.line.from, view.line.phase = s.before.Possible, s.Phase(0, zoomTime)
	if s.State.Outcome() == game.Lost || s.number > hotcold.Highest {
		view.line.dial = none
	}
	if len(s.Moves) == 0 {
		view.headline = kit.Plain.Bold().Text("Which mark is the secret?")
	}
	var words []kit.Span
	switch {
	case s.Over():
		view.headline = s.PuzzleBanner()
		words = []kit.Span{kit.Plain.Text(hotcold.Summary(s.deal(), s.Moves)), s.WhatNext()}
	case s.refusal != "":
		words = []kit.Span{kit.Bad.Bold().Text(s.refusal)}
	case s.HintShown() > 0:
		words = []kit.Span{s.hint(&view)}
	case len(s.Moves) == 0:
		words = []kit.Span{warmRule, kit.Accent.Text(s.deal().Idea())}
		if kit.ProseRows(c.W, words...) > smallWordRows { // the rule moves up, in fewer words
			view.headline, words = kit.Warm.Bold().Text(fmt.Sprintf("Warm means within %d.", hotcold.WarmDistance)), words[1:]
		}
	case s.state().Left == 1:
		words = []kit.Span{kit.Gold.Text("Your last guess has to name the secret.")}
	}
	view.draw(c, words...)
	s.celebrate(c)
}

func (s *linePuzzle) hint(view *board) kit.Span {
	advice := s.position().Advice()
	if s.HintShown() == play.HintNotice || !advice.Winnable {
		return play.Notice(advice.Notice, advice.Winnable)
	}
	view.line.best = advice.Move
	return kit.Good.Text(fmt.Sprintf("★ Guess %d. %s", advice.Move, advice.Why))
}

// Review shows the guesses up to the one that lost, and then the marks that it left.
func (s *linePuzzle) Review() play.Pages {
	turns := hotcold.Review(s.deal(), s.Moves)
	pages := play.Pages{Rules: "Each page is the puzzle before one of your guesses, with the groups that the guess made.\n" +
		"After a guess that lost, the last page tries the best guess on the marks that it left."}
	if lost, found := turns.FirstLosing(); found {
		turns = turns[:lost+1]
		if lost+1 < s.deal().Guesses {
			pages.Imagined = 1
		}
	}
	pages.Count = len(turns) + pages.Imagined
	pages.Draw = func(c kit.Canvas, page int) {
		state := s.deal().After(s.Moves[:page])
		shown := scene{known: state.Known, heat: heat(state.Known)}
		if page == len(turns) {
			shown.dial, shown.headline = state.Advice().Move, headline(state.Known)
			newBoard(shown, s.deal(), state).draw(c, kit.Bad.Text(whyLost(state.Marks(), state.Left, shown.dial)))
			return
		}
		shown.dial = turns[page].Move
		shown.headline = kit.Plain.Bold().Text(fmt.Sprintf("You guessed %d.", shown.dial))
		newBoard(shown, s.deal(), state).draw(c, s.verdict(turns[page], page))
	}
	return pages
}

// verdict judges the guess with an index.
func (s *linePuzzle) verdict(turn coach.Turn, index int) kit.Span {
	switch after := s.deal().After(s.Moves[:index+1]); {
	case turn.Losing() && after.Left == 0:
		return kit.Bad.Text(hotcold.Summary(s.deal(), s.Moves))
	case turn.Losing():
		return kit.Bad.Text(fmt.Sprintf("This lost it: the group %s is too hard for the guesses left. Press → to see why.", shortened(after.Marks().List(), 24)))
	case after.Outcome() == game.Won:
		return kit.Good.Text("Found.")
	case turn.Trap:
		return kit.Good.Text("Well seen: the middle mark would have lost.")
	}
	return kit.Good.Text("Whatever the answer, the win was still yours.")
}

func whyLost(marks hotcold.Marks, left, evenest int) string {
	if left == 1 {
		return fmt.Sprintf("That left %d marks for one guess. Name any, and the secret is another.", marks.Len())
	}
	return fmt.Sprintf("That left these %d. Even the evenest cut, %d, leaves a group too hard for the rest.", marks.Len(), evenest)
}

// Answer has a page for each guess of a winning line.
func (s *linePuzzle) Answer() play.Pages {
	answer := hotcold.Answer(s.deal(), s.Moves)
	first := answer.Shared % len(answer.Moves) // from the start, if the try was the answer
	return play.Pages{
		Count: len(answer.Moves), First: first,
		Rules: "Each page is the puzzle before a guess of a winning line, with the groups that the guess makes.",
		Draw: func(c kit.Canvas, page int) {
			state, guess := s.deal().After(answer.Moves[:page]), answer.Moves[page]
			shown := scene{known: state.Known, heat: heat(state.Known), dial: guess, headline: kit.Good.Bold().Text(fmt.Sprintf("★ Guess %d.", guess))}
			words := headline(s.deal().After(answer.Moves[:page+1]).Known)
			switch page {
			case first:
				words = kit.Gold.Text(answer.Reason)
			case len(answer.Moves) - 1:
				words = kit.Good.Text("That finds it.")
			}
			newBoard(shown, s.deal(), state).draw(c, words)
		},
	}
}
