package quest

import (
	"fmt"
	"time"

	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
)

// Answer walks a winning route beside the try: on a map each or, in a narrower window, on one.
func (s *puzzle) Answer() play.Answer {
	const pace = 180 * time.Millisecond
	answer := s.deal().Answer(s.state())
	moves := quest.Moves(answer.Steps)
	sinceParting := func(state *quest.State, l line) way {
		trail := state.Trail()
		return way{cells: trail[min(answer.Shared, len(trail)):], line: l}
	}
	draw := func(c kit.Canvas, at play.Moment) {
		tried, best := s.at(at.Try), s.deal().After(moves[:at.Answer])
		triedWay, bestWay := sinceParting(tried, detourLine), sinceParting(best, line{kit.Good, '•'})
		bestWay.lit = true
		if answer.Shared == len(s.Moves) { // they never part, so all of the route is of interest
			triedWay.cells, bestWay.cells = nil, best.Trail()
		}
		leastWidth, _ := boardSize(best, 0, 0)
		left, right := at.SideBySide(c, leastWidth)
		if left.W > 0 {
			drawWalk(left, tried, marks{ways: []way{triedWay}}, standing(tried, kit.Plain, "health"))
			drawWalk(right, best, marks{ways: []way{bestWay}}, standing(best, kit.Good, "health"))
			return
		}
		triedWay.aside = true
		both := marks{ways: []way{bestWay, triedWay}}
		scores := []kit.Span{standing(best, kit.Good, "• the answer")}
		if len(triedWay.cells) > 0 {
			scores = append(scores, standing(tried, kit.Bad, "× your try"))
			if tried.Hero().At != best.Hero().At {
				both.pins = []pin{{tried.Hero().At, "×@", kit.Bad}}
			}
		}
		drawWalk(right, best, both, scores...)
	}
	return play.Answer{Moves: len(answer.Steps), Shared: answer.Shared, Reason: answer.Reason, Pace: pace, Draw: draw}
}

func standing(state *quest.State, style kit.Style, name string) kit.Span {
	return style.Bold().Text(fmt.Sprintf(" %s %d ", name, state.Health()))
}

// drawWalk draws a map that follows the player, with scores on its lower border.
func drawWalk(c kit.Canvas, state *quest.State, m marks, scores ...kit.Span) {
	c = c.Middle(boardSize(state, c.W, c.H))
	drawBoard(c, state, state.Hero().At, worldmap.Scene{Border: kit.Line}, m)
	c.Centre(c.H-1, scores...)
}
