package quest

import (
	"fmt"

	"arcade/game/quest"
	"arcade/game/quest/planner"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// comparison compares the player's walk with the best route.
type comparison struct {
	ready     bool
	best      planner.Route
	bestTrail []tracker.Point
	detour    planner.Detour
	hasDetour bool
}

// compare is slow in a classic quest, where it must run in the background.
func compare(walked *quest.State) comparison {
	start := walked.At(0)
	result := comparison{ready: true, best: planner.Plan(start, nil)}
	start.WalkAll(result.best.Steps)
	result.bestTrail = start.Trail()
	result.detour, result.hasDetour = planner.CostliestDetour(walked, result.best)
	return result
}

func (r *comparison) detourIn(trail []tracker.Point) []tracker.Point {
	if !r.hasDetour {
		return nil
	}
	return trail[r.detour.From : r.detour.To+1]
}

func (r *comparison) verdict() kit.Span {
	switch {
	case !r.ready:
		return kit.Muted.Text("Comparing your route with the best…")
	case r.hasDetour:
		return kit.Bad.Text(r.detour.Text)
	}
	return kit.Good.Text("You made no costly detour.")
}

func (r *comparison) legend(c kit.Canvas, state *quest.State, bestName string) []kit.Span {
	entry := func(l line, text string) kit.Span { return l.style.Text(string(l.dot) + " " + text + "  ") }
	legend := []kit.Span{entry(yourLine, fmt.Sprint("you ", state.Health()))}
	if r.ready {
		legend = append(legend, entry(bestLine, fmt.Sprint(bestName, " ", r.best.Health)))
	}
	if detour := entry(detourLine, "costliest detour"); r.hasDetour && kit.Width(append(legend, detour)...) <= c.W {
		legend = append(legend, detour)
	}
	return legend
}

// reviewRows divides a review page into its legend, its map and its text.
func reviewRows(c kit.Canvas, words kit.Span) (legend, field, below kit.Canvas) {
	wordRows := len(words.Wrap(c.W))
	return c.Sub(1, 0, c.W-1, 1), c.Sub(0, 1, c.W, c.H-1-wordRows), c.Below(c.H - wordRows)
}

const reviewRules = "← and → move the @ along your walk. w opens it in the replay."

// Review draws the player's walk over the best known route.
func (s *classic) Review() play.Pages {
	var r comparison
	trail, walked := s.state().Trail(), s.state().Clone()
	prepare := kit.Fetch(func() comparison { return compare(walked) }, func(result comparison) { r = result })
	return play.Pages{
		Count: len(trail), First: len(trail) - 1, Prepare: prepare, Keys: []kit.Key{s.watchKey()},
		Rules: "Your route is drawn over the best known one. The costliest detour is the walk between two of your charms that most lowered the best score still known to be in reach.\n" + reviewRules,
		Draw: func(c kit.Canvas, page int) {
			remark := r.verdict()
			if page > 0 && page < len(s.Moves) {
				remark = kit.Plain.Text(planner.Narrate(s.state(), page))
			}
			legend, field, words := reviewRows(c, remark)
			x := legend.Put(0, 0, r.legend(legend, s.state(), "best known")...)
			if both := sharedLine.style.Text("o both"); r.ready && x+kit.Width(both) <= legend.W {
				legend.Put(x, 0, both)
			}
			words.Prose(remark)
			ch := newChart(field.Box(kit.Line, kit.Span{}), s.state())
			ch.trace(r.bestTrail, bestLine)
			ch.trace(trail, yourLine)
			ch.mark(trail, r.bestTrail, sharedLine)
			ch.trace(r.detourIn(trail), detourLine)
			ch.drawLines()
			ch.label(trail[page], heroToken())
			for charm := range s.state().Timeline.World.Held(quest.Hero) {
				ch.label(charm.At, ch.charmLabel(charm, kit.Plain.Bold().On(kit.Meadow)))
			}
		},
	}
}

// Review comments on each step of a try, and opens at the losing step. It shows the best
// route only once the puzzle is solved or given up.
func (s *puzzle) Review() play.Pages {
	var r comparison
	trail, remarks := s.state().Trail(), planner.Remarks(s.deal(), s.state())
	pages := play.Pages{Count: len(trail), First: len(trail) - 1, Keys: []kit.Key{s.watchKey()}, Rules: reviewRules}
	showsBest := !s.Counts()
	if showsBest {
		r = compare(s.state())
	}
	var offRoute []tracker.Point
	lostAt, _ := planner.LosingMove(s.deal(), s.state())
	if lostAt > 0 && !showsBest {
		pages.First, offRoute = lostAt-1, trail[lostAt:]
	}
	pages.Draw = func(c kit.Canvas, page int) {
		// Each page describes the next step, so that Enter lets the player redo that step.
		var remark kit.Span
		switch {
		case page+1 == lostAt:
			remark = kit.Bad.Text(remarks[page])
		case page < len(remarks):
			remark = kit.Plain.Text(remarks[page])
		case showsBest:
			remark = r.verdict()
		default:
			remark = kit.Bad.Text("You " + s.Deal.Result(s.Moves).Text + ".")
		}
		legend, field, words := reviewRows(c, remark)
		legend.Put(0, 0, r.legend(legend, s.state(), "best")...)
		if offRoute != nil {
			legend.Inset(1, 0).Right(0, detourLine.style.Text("× goal out of reach"))
		}
		words.Prose(remark)
		drawBoard(field, s.at(page), trail[page], worldmap.Scene{Border: kit.Line}, marks{paths: []path{
			{cells: trail[page:min(page+2, len(trail))], line: yourLine, highlight: true},
			{cells: trail, line: yourLine},
			{cells: offRoute, line: detourLine},
			{cells: r.detourIn(trail), line: detourLine},
			{cells: r.bestTrail, line: line{bestLine.style, '∙'}, inCorner: true},
		}})
	}
	return pages
}
