package treasure

import (
	"fmt"
	"slices"

	"arcade/game/treasure"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type puzzle struct{ board[treasure.Puzzle] }

// NewPuzzle makes the screen for a puzzle.
func NewPuzzle(t *play.Table[treasure.Puzzle, *treasure.State, treasure.Move]) play.Screen {
	s := &puzzle{board[treasure.Puzzle]{Table: t}}
	s.Refresh()
	return s
}

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Treasure", treasure.LevelName(s.Level), s.Deal.Seed)
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(treasure.PuzzleRules, treasure.Idea(s.Level), "Lines join the chests that are neighbours. Those in pink are the ones that Leora could answer with.")
}

func (s *puzzle) Keys() []kit.Key { return s.Controls(s, play.PuzzleHints(), s.moveKeys(s)...) }

func (s *puzzle) View(c kit.Canvas) {
	const roomyRows = 17
	s.view(c, func(view *scene) []kit.Span { return s.advise(view, c.H >= roomyRows) }, s.conclude)
}

// advise has three rows in a small window, so there it gives only what matters most just now.
func (s *puzzle) advise(view *scene, roomy bool) []kit.Span {
	tip := s.hint(view)
	if s.Hint() == 0 && len(s.Moves) == 0 {
		tip = kit.Accent.Text(treasure.Idea(s.Level))
	}
	switch {
	case roomy:
		return []kit.Span{s.describeCursor(), tip, s.target()}
	case tip == kit.Span{} || s.State.Refusal(s.cursor) != nil:
		return []kit.Span{s.describeCursor(), s.target()}
	}
	return []kit.Span{tip, s.target()}
}

func (s *puzzle) hint(view *scene) kit.Span {
	if s.Hint() == 0 {
		return kit.Span{}
	}
	advice := s.State.Advice()
	if s.Hint() == play.HintNotice || !advice.Winnable {
		return play.Notice(advice.Notice, advice.Winnable)
	}
	view.best = advice.Chest
	return kit.Good.Text(fmt.Sprintf("★ Take %d. %s", advice.Chest, advice.Why))
}

func (s *puzzle) target() kit.Span {
	verb := "are"
	if len(s.Moves) == 0 {
		verb = "start"
	}
	standing := "even"
	if lead := s.State.Leroy - s.State.Leora; lead > 0 {
		standing = fmt.Sprint(lead, " ahead")
	} else if lead < 0 {
		standing = fmt.Sprint(-lead, " behind")
	}
	return kit.Gold.Text(fmt.Sprintf("Win by any margin; you %s %s.", verb, standing))
}

func (s *puzzle) conclude(view *scene) []kit.Span {
	view.banner = s.PuzzleBanner()
	return []kit.Span{kit.Plain.Text(treasure.LosingMove(treasure.ReviewPuzzle(s.Play))), s.WhatNext()}
}

// Review shows the moves up to the one that lost, and then how Leora answers it.
func (s *puzzle) Review() kit.Screen {
	turns := treasure.ReviewPuzzle(s.Play)
	var refutation []treasure.Award
	if lost := slices.IndexFunc(turns, treasure.PuzzleTurn.Losing); lost >= 0 {
		turns, refutation = turns[:lost+1], turns[lost].Refutation
	}
	steps := refutationSteps(refutation)
	return s.Browse(s, play.Pages{
		Count: len(turns) + len(steps), Imagined: len(steps),
		Rules: "Each page is the board before one of your moves, and ▼ is what you took.\n" +
			"After a move that lost, the pages show Leora's answer and the best that you could still have done.",
		Draw: func(c kit.Canvas, page int) {
			if page < len(turns) {
				s.drawTurn(c, page, turns[page])
				return
			}
			last := len(turns) - 1
			played := s.At(last).Awards
			if chest := turns[last].Chest; chest != treasure.Stop {
				played = append(played, treasure.Award{Chest: chest, Value: turns[last].Before.Chests[chest], ToLeroy: true})
			}
			s.drawRefutation(c, played, steps[:page-last])
		},
	})
}

func (s *puzzle) drawTurn(c kit.Canvas, move int, turn treasure.PuzzleTurn) {
	view := s.sceneAfter(s.At(move).Awards)
	view.cursor = turn.Chest
	choice := "You stopped."
	if turn.Chest != treasure.Stop {
		choice = fmt.Sprintf("You took the %d in chest %d.", turn.Before.Chests[turn.Chest], turn.Chest)
	}
	verdict := kit.Good.Text("The win was still yours.")
	if turn.Losing() {
		verdict = kit.Bad.Text("This lost it. Press → to see how Leora answers.")
	} else if turn.Trap {
		verdict = kit.Good.Text("Well seen: the biggest chest would have lost.")
	}
	view.draw(c, kit.Plain.Bold().Text(choice), verdict)
}

// refutationSteps makes a page of Leora's answer, of each later turn, and of the leftovers.
func refutationSteps(line []treasure.Award) (steps [][]treasure.Award) {
	for i, award := range line {
		if i == 0 || award.ToLeroy || award.Leftover && !line[i-1].Leftover {
			steps = append(steps, nil)
		}
		steps[len(steps)-1] = append(steps[len(steps)-1], award)
	}
	return steps
}

// drawRefutation shows the board after some steps, and tells of the last.
func (s *puzzle) drawRefutation(c kit.Canvas, played []treasure.Award, steps [][]treasure.Award) {
	view := s.sceneAfter(slices.Concat(played, slices.Concat(steps...)))
	step := steps[len(steps)-1]
	var text string
	switch first := step[0]; {
	case first.Leftover:
		text = "Leora gets all that is left."
	case first.ToLeroy:
		text = fmt.Sprintf("Your best is then the %d in chest %d, and she takes the %d.", first.Value, first.Chest, step[1].Value)
	default:
		text = fmt.Sprintf("Leora answers with the %d in chest %d.", first.Value, first.Chest)
	}
	var end kit.Span
	if view.position.Left() == 0 {
		end = kit.Bad.Text(fmt.Sprintf("Even so, you finish %d behind.", view.position.Leora-view.position.Leroy))
	}
	view.draw(c, kit.Pink.Bold().Text(text), end)
}
