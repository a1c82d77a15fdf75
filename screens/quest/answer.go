package quest

import (
	"fmt"

	"arcade/game/quest/planner"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// Answer has a page for each step of a winning route, which is drawn over the try.
func (s *puzzle) Answer() play.Pages {
	answer := planner.AnswerTo(s.deal(), s.state())
	moves := answer.Moves
	route := s.deal().After(moves).Trail()
	var astray []tracker.Point
	first := 0
	if answer.Shared < len(s.Moves) {
		first, astray = answer.Shared, s.state().Trail()[answer.Shared:]
	}
	return play.Pages{
		Count: len(route), First: first,
		Rules: "← and → move the @ along a winning route.",
		Draw: func(c kit.Canvas, page int) {
			state, reason, answerLine := s.deal().After(moves[:page]), kit.Gold.Text(answer.Reason), line{kit.Good, '•'}
			legend, field, words := reviewRows(c, reason)
			x := legend.Put(0, 0, answerLine.style.Text(fmt.Sprintf("• the answer, health %d  ", state.Health())))
			if astray != nil {
				legend.Put(x, 0, detourLine.style.Text("× your try"))
			}
			words.Prose(reason)
			drawBoard(field, state, route[page], worldmap.Scene{Border: kit.Line}, marks{ways: []way{
				{cells: route[page:], line: answerLine, lit: true},
				{cells: astray, line: detourLine, aside: true},
			}})
		},
	}
}
