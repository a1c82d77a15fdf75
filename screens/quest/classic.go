package quest

import (
	"cmp"
	"fmt"

	"arcade/game"
	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

type classic struct {
	walker
	routes   routeCache
	overview bool
}

// New returns the screen for a classic quest.
func New(base *play.Base, watch Watch) play.Screen {
	return &classic{walker: walker{Base: base, watch: watch}}
}

func (s *classic) deal() quest.Deal { return s.Deal.(quest.Deal) }

func (s *classic) Title() (string, []string) {
	scores := fmt.Sprint("par ", s.deal().Par)
	if best, known := s.routes.fromStart(s.deal()); known {
		scores += fmt.Sprint(", best known ", best.Health)
	}
	return "Charm Quest", s.Notes(s.Seed(), scores)
}

func (s *classic) Rules() string {
	return play.Help(quest.Rules, quest.RivalRules,
		"You are the @. A charm that you need shows its letter and effect, as in ◆W+18, and the others are small letters. Woods are only scenery.",
		"z shows the whole map. Tab or a click chooses a charm and shows what the trip costs, and ✗ marks where a rival would land on you. "+
			"Enter walks there, and picks up no other charm on the way. None of this counts as a hint.",
		"The hint ★ follows the best known route, which is strong but not proven best.")
}

func (s *classic) Keys() []kit.Key {
	zoom := kit.Bind("z", "z", "whole map").OnPress(func() { s.overview = !s.overview })
	if s.overview {
		zoom.SetHelp("z", "close up")
	}
	keys := append(s.Controls([]string{"hint", "hint off"}, append(s.walkKeys(), zoom)...), s.exportKey())
	for i := range keys {
		keys[i] = keys[i].FollowedBy(s.updateHint)
	}
	return keys
}

func (s *classic) Update(event kit.Event) kit.Next {
	if _, closed := event.(kit.Closed); closed {
		s.routes.cancel()
		return kit.Next{}
	}
	s.walker.Update(event)
	if s.travelling() { // a plan would be stale before it was ready
		return kit.Next{}
	}
	return s.updateHint()
}

func (s *classic) View(c kit.Canvas) {
	drawStatus(c.Sub(1, 0, c.W-2, 1), s.state())
	trip := s.preview()
	words := s.messageRows(trip, c.W-1)
	field := c.Sub(0, 1, c.W, c.H-1-len(words))
	switch {
	case s.overview:
		s.drawOverview(field, s.marks(trip))
	case c.W >= 64 && c.H >= 14:
		panel := 27
		if c.W >= 140 {
			panel = 31
		}
		field = field.Sub(0, 0, c.W-panel, field.H)
		s.drawPanel(c.Sub(field.W+1, 1, panel-2, field.H))
		s.drawMap(field, trip)
	default:
		field = field.Sub(0, 0, c.W, field.H-1)
		drawNearest(c.Sub(1, 1+field.H, c.W-1, 1), s.state())
		s.drawMap(field, trip)
	}
	if s.Over() {
		s.drawResult(c, field, s.result()...)
	} else {
		drawRows(c.Sub(1, c.H-len(words), c.W-1, len(words)), words)
	}
}

// messageRows returns the rows below the map. Only a trip's description may take more than
// one.
func (s *classic) messageRows(trip *quest.Preview, width int) [][]kit.Span {
	message := s.message(trip, width)
	if trip != nil {
		return wrapSpans(message, width)
	}
	var row []kit.Span
	if s.HintShown() > 0 {
		row = append(row, s.suggestion())
	} else if message == nil && len(s.Moves) < 3 {
		message = []kit.Span{kit.Plain.Text("Find each letter. A step costs 1.")}
	}
	if message == nil {
		for event := range s.state().Timeline.Events() {
			if event.Kind == tracker.Found || event.Kind == tracker.Fell {
				message = worldmap.Tell(s.state().Timeline.World, event, 10)
				break
			}
		}
	}
	return [][]kit.Span{append(row, message...)}
}

func (s *classic) suggestion() kit.Span {
	if len(s.hintPath) == 0 {
		return kit.Muted.Text("★ Planning…  ")
	}
	dir := s.hintPath[0].dir
	return kit.Good.Bold().Text(fmt.Sprintf("★ Suggestion: %s %-5s  ", arrowOf(dir.Delta()), dir))
}

func arrowOf(step tracker.Point) string { return worldmap.Arrow(float64(step.X), float64(step.Y)) }

func (s *classic) result() []kit.Span {
	result := s.Deal.Result(s.Moves)
	verdict, score := "You lose.", fmt.Sprintf("You %s. Par was %d.", result.Text, s.deal().Par)
	if result.Outcome == game.Won {
		verdict, score = "You win!", fmt.Sprintf("Score %d, par %d: you %s.", result.Score, s.deal().Par, result.Text)
	}
	return []kit.Span{play.Banner(result.Outcome, verdict), kit.Plain.Text(score),
		cmp.Or(s.note, kit.Muted.Text("v compares it with the best known route."))}
}
