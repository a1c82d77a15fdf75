package hotcold

import (
	"fmt"
	"slices"
	"time"

	"arcade/game"
	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const zoomTime = 700 * time.Millisecond

type puzzle struct{ dial }

// NewPuzzle makes the screen for a puzzle.
func NewPuzzle(base *play.Base) play.Screen {
	return &puzzle{dial{Base: base}}
}

func (s *puzzle) deal() hotcold.Puzzle { return s.Deal.(hotcold.Puzzle) }

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Hot or Cold", hotcold.LevelName(s.Level()))
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(hotcold.PuzzleRules, hotcold.Idea(s.Level()),
		"The warm band slides along the line with your guess, and cuts the marks into up to four groups: cold and warm below it, warm and cold above. "+
			"The clue leaves you one group, and the line zooms in on it.")
}

func (s *puzzle) Keys() []kit.Key {
	return s.Controls(play.PuzzleHints(), s.guessKeys()...)
}

func (s *puzzle) View(c kit.Canvas) {
	view := newBoard(s.scene(c), s.deal(), s.state())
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
		words = []kit.Span{kit.Plain.Text(hotcold.LosingMove(s.deal().Review(s.Moves))), s.WhatNext()}
	case s.refusal != "":
		words = []kit.Span{kit.Bad.Bold().Text(s.refusal)}
	case s.HintShown() > 0:
		words = []kit.Span{s.hint(&view)}
	case len(s.Moves) == 0:
		words = []kit.Span{warmRule(), kit.Accent.Text(hotcold.Idea(s.Level()))}
		if kit.ProseRows(c.W, words...) > smallWordRows { // the rule moves up, in fewer words
			view.headline, words = kit.Warm.Bold().Text(fmt.Sprintf("Warm means within %d.", hotcold.WarmDistance)), words[1:]
		}
	case s.state().Left == 1:
		words = []kit.Span{kit.Gold.Text("Your last guess has to name the secret.")}
	}
	view.draw(c, words...)
	s.celebrate(c)
}

func (s *puzzle) hint(view *board) kit.Span {
	advice := s.state().Advice()
	if s.HintShown() == play.HintNotice || !advice.Winnable {
		return play.Notice(advice.Notice, advice.Winnable)
	}
	view.line.best = advice.Guess
	return kit.Good.Text(fmt.Sprintf("★ Guess %d. %s", advice.Guess, advice.Why))
}

// Review shows the guesses up to the one that lost, and then the marks that it left tangled.
func (s *puzzle) Review() play.Pages {
	turns := s.deal().Review(s.Moves)
	pages := play.Pages{Rules: "Each page is the puzzle before one of your guesses, with the groups that the guess made.\n" +
		"After a guess that lost, the last page tries the best guess on the marks that it left."}
	if lost := slices.IndexFunc(turns, hotcold.PuzzleTurn.Losing); lost >= 0 {
		turns = turns[:lost+1]
		if turns[lost].Left > 1 {
			pages.Imagined = 1
		}
	}
	pages.Count = len(turns) + pages.Imagined
	pages.Draw = func(c kit.Canvas, page int) {
		state := s.at(page)
		shown := scene{known: state.Known, heat: heat(state.Known)}
		if page == len(turns) {
			shown.dial, shown.headline = state.EvenestCut(), headline(state.Known)
			newBoard(shown, s.deal(), state).draw(c, kit.Bad.Text(tangle(state.Marks(), state.Left, shown.dial)))
			return
		}
		shown.dial = turns[page].Clue.Guess
		shown.headline = kit.Plain.Bold().Text(fmt.Sprintf("You guessed %d.", shown.dial))
		newBoard(shown, s.deal(), state).draw(c, verdict(turns[:page+1]))
	}
	return pages
}

// verdict judges the last of some guesses.
func verdict(turns []hotcold.PuzzleTurn) kit.Span {
	switch turn := turns[len(turns)-1]; {
	case turn.Losing():
		if turn.Left == 1 {
			return kit.Bad.Text(hotcold.LosingMove(turns))
		}
		return kit.Bad.Text(fmt.Sprintf("This lost it: the group %s is too hard for the guesses left. Press → to see why.", shortened(turn.Tangled, 24)))
	case turn.Clue.Found:
		return kit.Good.Text("Found.")
	case turn.Trap:
		return kit.Good.Text("Well seen: the middle mark would have lost.")
	}
	return kit.Good.Text("Whatever the answer, the win was still yours.")
}

func tangle(marks hotcold.Marks, left, evenest int) string {
	if left == 1 {
		return fmt.Sprintf("That left %d marks for one guess. Name any, and the secret is another.", marks.Len())
	}
	return fmt.Sprintf("That left these %d. Even the evenest cut, %d, leaves a group too hard for the rest.", marks.Len(), evenest)
}

// Answer has a page for each guess of a winning line.
func (s *puzzle) Answer() play.Pages {
	answer := s.deal().Answer(s.Moves)
	first := answer.Shared % len(answer.Guesses) // from the start, if the try was the answer
	return play.Pages{
		Count: len(answer.Guesses), First: first,
		Rules: "Each page is the puzzle before a guess of a winning line, with the groups that the guess makes.",
		Draw: func(c kit.Canvas, page int) {
			state, guess := s.deal().After(answer.Guesses[:page]), answer.Guesses[page]
			shown := scene{known: state.Known, heat: heat(state.Known), dial: guess, headline: kit.Good.Bold().Text(fmt.Sprintf("★ Guess %d.", guess))}
			words := headline(s.deal().After(answer.Guesses[:page+1]).Known)
			switch page {
			case first:
				words = kit.Gold.Text(answer.Reason)
			case len(answer.Guesses) - 1:
				words = kit.Good.Text("That finds it.")
			}
			newBoard(shown, s.deal(), state).draw(c, words)
		},
	}
}
