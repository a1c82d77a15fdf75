package quest

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
)

// comparison is a walk beside the best route.
type comparison struct {
	ready     bool
	best      quest.Route
	bestTrail []tracker.Point
	detour    quest.Detour
	hasDetour bool
}

// compare fills a comparison in, in the background.
func compare[D game.Deal[*quest.State, quest.Direction]](p *game.Play[D, *quest.State, quest.Direction], into *comparison) kit.Next {
	deal, walked := p.Deal, p.At(len(p.Moves))
	return kit.Fetch(func() comparison {
		found := comparison{ready: true, best: deal.Begin().Plan(nil)}
		found.bestTrail = trailOf(deal, found.best.Steps)
		found.detour, found.hasDetour = walked.CostliestDetour(found.best, nil)
		return found
	}, func(found comparison) { *into = found })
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
	return kit.Good.Text("No stretch of your walk gave anything up.")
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

// reviewRows cuts a review into its legend, its map and its words.
func reviewRows(c kit.Canvas, words kit.Span) (legend, field, below kit.Canvas) {
	wordRows := len(words.Wrap(c.W))
	return c.Sub(1, 0, c.W-1, 1), c.Sub(0, 1, c.W, c.H-1-wordRows), c.Below(c.H - wordRows)
}

const reviewRules = "← and → move the @ along your walk. w shows it in the replay, with the rivals."

// Review lays the walk over the best known route.
func (s *classic) Review() kit.Screen {
	var r comparison
	trail := s.State.Trail()
	return s.Browse(s, play.Pages{
		Count: len(trail), First: len(trail) - 1, Prepare: compare(s.Play, &r), Keys: []kit.Key{s.watchKey()},
		Rules: "Your route lies over the best known one. A stretch costs what the best plan from its end falls short of the best plan from its start.\n" + reviewRules,
		Draw: func(c kit.Canvas, page int) {
			legend, field, words := reviewRows(c, r.verdict())
			x := legend.Put(0, 0, r.legend(legend, s.State, "best known")...)
			if both := sharedLine.style.Text("o both"); r.ready && x+kit.Width(both) <= legend.W {
				legend.Put(x, 0, both)
			}
			words.Prose(r.verdict())
			ch := newChart(field.Box(kit.Line, kit.Span{}), s.State)
			ch.trace(r.bestTrail, bestLine)
			ch.trace(trail, yourLine)
			ch.mark(trail, r.bestTrail, sharedLine)
			ch.trace(r.detourIn(trail), detourLine)
			ch.drawLines()
			ch.label(trail[page], heroToken)
			for charm := range s.State.Timeline.World.Held(quest.Hero) {
				ch.label(charm.At, ch.charmLabel(charm, kit.Plain.Bold().On(kit.Meadow)))
			}
		},
	})
}

// Review shows where a try went wrong. Only a puzzle that is finished shows the best route.
func (s *puzzle) Review() kit.Screen {
	var r comparison
	trail, verdict := s.State.Trail(), r.verdict
	pages := play.Pages{Count: len(trail), First: len(trail) - 1, Keys: []kit.Key{s.watchKey()}, Rules: reviewRules}
	var astray []tracker.Point
	if s.Finished() || s.Practice {
		pages.Prepare = compare(s.Play, &r)
	} else if step, sentence := quest.LosingMove(s.Play); step > 0 {
		pages.First, astray = step-1, trail[step:]
		verdict = func() kit.Span { return kit.Bad.Text(sentence) }
	}
	pages.Draw = func(c kit.Canvas, page int) {
		legend, field, words := reviewRows(c, verdict())
		legend.Put(0, 0, r.legend(legend, s.State, "best")...)
		if astray != nil {
			legend.Inset(1, 0).Right(0, detourLine.style.Text("× past saving"))
		}
		words.Prose(verdict())
		drawBoard(field, s.At(page), trail[page], worldmap.Scene{Border: kit.Line}, func(sheet *worldmap.Sheet) {
			drawDots(sheet, trail, yourLine.dot, yourLine.style.Bold())
			drawDots(sheet, slices.Concat(astray, r.detourIn(trail)), detourLine.dot, detourLine.style.Bold())
			for _, at := range r.bestTrail { // beside the player's dots, not over them
				if place, visible := sheet.Place(at); visible {
					place.Cell.Set(place.Cell.W-1, place.Cell.H-1, '∙', bestLine.style.Bold())
				}
			}
		})
	}
	return s.Browse(s, pages)
}
