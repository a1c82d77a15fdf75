package quest

import (
	"fmt"

	"arcade/game/quest/planner"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// Answer returns a page for each step of a winning route, drawn together with the
// player's try. Only the opening page gives the reason, which can take several rows
// from the map.
func (s *puzzle) Answer() play.Pages {
	answer := planner.AnswerTo(s.deal(), s.state())
	end := s.deal().After(answer.Moves)
	route := end.Trail()
	var offRoute []tracker.Point
	first := 0
	if answer.Shared < len(s.Moves) {
		first, offRoute = answer.Shared, s.state().Trail()[answer.Shared:]
	}
	return play.Pages{
		Count: len(route), First: first,
		Rules: "← and → move the @ along a winning route. The way to its next charm is highlighted.",
		Draw: func(c kit.Canvas, page int) {
			state := end.At(page)
			remark := kit.Gold.Text(answer.Reason)
			if page != first && page > 0 {
				remark = kit.Plain.Text(planner.Narrate(end, page))
			}
			legend, field, words := reviewRows(c, remark)
			x := legend.Put(0, 0, hintLine.style.Text(fmt.Sprintf("• the answer %d  ", end.Health())))
			if offRoute != nil {
				legend.Put(x, 0, detourLine.style.Text("× your try"))
			}
			legend.Inset(1, 0).Right(0, kit.Plain.Text(fmt.Sprint("health ", state.Health())))
			words.Prose(remark)
			nextCharm := page + len(firstLeg(state, end.Steps()[page:]))
			drawBoard(field, state, route[page], worldmap.Scene{Border: kit.Line}, marks{paths: []path{
				{cells: route[nextCharm:], line: line{hintLine.style, '∙'}},
				{cells: route[page : nextCharm+1], line: hintLine, highlight: true},
				{cells: offRoute, line: detourLine, inCorner: true},
			}})
		},
	}
}
