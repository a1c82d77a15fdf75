package quest

import (
	"fmt"

	"arcade/game/quest/planner"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// Answer returns a page for each step of a winning route, drawn together with the player's
// try.
func (s *puzzle) Answer() play.Pages {
	answer := planner.AnswerTo(s.deal(), s.state())
	moves := answer.Moves
	route := s.deal().After(moves).Trail()
	var offRoute []tracker.Point
	first := 0
	if answer.Shared < len(s.Moves) {
		first, offRoute = answer.Shared, s.state().Trail()[answer.Shared:]
	}
	return play.Pages{
		Count: len(route), First: first,
		Rules: "← and → move the @ along a winning route.",
		Draw: func(c kit.Canvas, page int) {
			state, reason, answerLine := s.deal().After(moves[:page]), kit.Gold.Text(answer.Reason), line{kit.Good, '•'}
			legend, field, words := reviewRows(c, reason)
			x := legend.Put(0, 0, answerLine.style.Text(fmt.Sprintf("• the answer, health %d  ", state.Health())))
			if offRoute != nil {
				legend.Put(x, 0, detourLine.style.Text("× your try"))
			}
			words.Prose(reason)
			drawBoard(field, state, route[page], worldmap.Scene{Border: kit.Line}, marks{paths: []path{
				{cells: route[page:], line: answerLine, highlight: true},
				{cells: offRoute, line: detourLine, inCorner: true},
			}})
		},
	}
}
