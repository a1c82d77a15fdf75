package hotcold

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Review shows the walks up to the one that lost, and then how best play fares after it.
func (s *cavePuzzle) Review() play.Pages {
	turns, moves := hotcold.Review(s.deal, s.Moves), s.Moves
	pages := play.Pages{
		Count: len(turns),
		Rules: "Each page is the cave before one of your walks, tinted by what you could read there.\n" +
			"After a walk that lost, the pages show the best that you could still have done.",
	}
	if lost, found := turns.FirstLosing(); found {
		turns = turns[:lost+1]
		moves = slices.Concat(moves[:lost+1], coach.PlayOut(s.deal.After(moves[:lost+1])))
		pages.Count = len(moves) + 1 // the last page shows where the coal was
		pages.Imagined = pages.Count - len(turns)
	}
	pages.Draw = func(c kit.Canvas, page int) {
		view := s.pageOf(moves, page)
		switch {
		case page < len(turns):
			view.draw(c, s.judge(turns[page], page)...)
		case page < len(moves):
			view.draw(c, describeReading(view.state), kit.Bad.Text(fmt.Sprintf("No walk is sure to win now. Suppose that you try %d.", moves[page])))
		default:
			coal, _ := view.state.Secret()
			view.draw(c, kit.Bad.Bold().Text(fmt.Sprintf("The last reading is in %d, but the coal is in %d.", view.state.At(), coal)))
		}
	}
	return pages
}

// pageOf returns the cave before one of some moves, with the cursor on that move.
func (s *cavePuzzle) pageOf(moves []int, page int) caveScene {
	view := newCaveScene(s.deal, s.deal.After(moves[:page]))
	if page < len(moves) {
		view.cursor = moves[page]
	}
	return view
}

// judge comments on the walk with an index.
func (s *cavePuzzle) judge(turn coach.Turn, index int) []kit.Span {
	verdict := kit.Good.Text("Whatever it read, the win was still yours.")
	switch {
	case turn.Losing():
		return []kit.Span{kit.Bad.Text(hotcold.Summary(s.deal, s.Moves)), kit.Muted.Text("Press → to play it out.")}
	case s.At(index+1).Outcome() == game.Won:
		verdict = kit.Good.Text("That found the coal.")
	case turn.Trap:
		verdict = kit.Good.Text("Well seen: the evenest cut would have lost.")
	}
	return []kit.Span{kit.Plain.Bold().Text(fmt.Sprintf("You walked to %d.", turn.Move)), verdict}
}

// Answer has a page for each walk of a winning line, and one for its end.
func (s *cavePuzzle) Answer() play.Pages {
	answer := hotcold.Answer(s.deal, s.Moves)
	first := answer.Shared % len(answer.Moves) // from the start, if the try was the answer
	return play.Pages{
		Count: len(answer.Moves) + 1, First: first,
		Rules: "Each page is the cave before a walk of a winning line, and ★ is the chamber to walk to.",
		Draw: func(c kit.Canvas, page int) {
			view := s.pageOf(answer.Moves, page)
			view.best = view.cursor
			walk := kit.Good.Bold().Text(fmt.Sprintf("★ Walk to %d.", view.cursor))
			switch page {
			case first:
				view.draw(c, kit.Gold.Text(answer.Reason))
			case 0:
				view.draw(c, walk)
			case len(answer.Moves):
				view.draw(c, describeReading(view.state))
			default:
				view.draw(c, describeReading(view.state), walk)
			}
		},
	}
}
