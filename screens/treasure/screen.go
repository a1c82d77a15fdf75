// Package treasure draws Treasure Hunt.
package treasure

import (
	"fmt"
	"strconv"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type table = play.Table[treasure.Deal, *treasure.State, treasure.Move]

const withOdds = 2 // the hint level

type screen struct {
	kit.Clock
	*table
	cursor int
	// settled counts the awards that were made before the animation began.
	settled int
	refused bool
}

// New makes the screen for a game.
func New(t *table) play.Screen {
	s := &screen{table: t}
	s.Refresh()
	return s
}

func (s *screen) Title() (string, []string) {
	progress := fmt.Sprintf("turn %d", len(s.Moves)+1)
	if s.Over() {
		progress = "game over"
	}
	return "Treasure Hunt", s.Notes(strconv.FormatUint(s.Deal.Seed, 10), progress)
}

func (s *screen) Rules() string {
	return play.Help(treasure.Rules, "The hint ★ is exact: it tries every pick and both sides of every coin, but never sees a flip to come.")
}

func (s *screen) Keys() []kit.Key {
	return s.Controls(s, []string{"hint", "odds", "hint off"},
		kit.Bind("left right", "←→", "choose").Step(func(by int) { s.point(kit.Cycle(s.cursor, by, treasure.Chests)) }),
		kit.Bind("enter space", "enter", "take").Do(func() { s.take(s.cursor) }),
		kit.Bind("s", "s", "stop").Go(func() kit.Next {
			return kit.Ask(s, fmt.Sprintf("Stop, and leave Leora the last %d?", s.State.Left()), func() { s.take(treasure.Stop) })
		}),
		kit.Bind(kit.Digits, "0-9", "choose by number").With(func(digit string) { s.point(int(digit[0] - '0')) }).Quiet(),
	)
}

func (s *screen) point(chest int) { s.cursor, s.refused = chest, false }

func (s *screen) take(chest int) {
	before := len(s.State.Awards)
	if s.refused = s.Make(s.State.Pick(chest)) != nil; !s.refused {
		s.Refresh()
		s.settled = before
		s.animate()
	}
}

// Refresh moves the cursor to the nearest chest that can be taken.
func (s *screen) Refresh() {
	s.settled = len(s.State.Awards)
	for reach := range treasure.Chests {
		for _, chest := range []int{s.cursor - reach, s.cursor + reach} {
			if s.State.Refusal(chest) == nil {
				s.point(chest)
				return
			}
		}
	}
}

func (s *screen) View(c kit.Canvas) {
	view, finale := s.frame()
	switch {
	case finale == 0: // chests are still opening
		view.draw(c, view.commentary(s.State)...)
	case s.Over():
		view.banner = play.Banner(s.State.Outcome(), s.State.Verdict())
		view.draw(c, kit.Plain.Text(treasure.TurningPoint(treasure.Review(s.Play))), kit.Muted.Text(s.State.Ending()))
		if s.State.Outcome() == game.Won {
			c.Confetti(finale)
		}
	default:
		view.cursor, view.point = s.cursor, s.point
		hint := s.advise(&view)
		view.draw(c, s.describeCursor(), hint, kit.Muted.Text(lastTurn(s.State.Awards)))
	}
}

func (s *screen) advise(view *scene) kit.Span {
	if s.Hint() == 0 {
		return kit.Span{}
	}
	ratings := s.State.Rate()
	best, _ := treasure.Best(ratings)
	view.best = best.Chest
	if s.Hint() == withOdds {
		view.ratings = ratings
	}
	return kit.Good.Text(fmt.Sprintf("★ Take %d: %s.", best.Chest, best.Why()))
}

func (s *screen) describeCursor() kit.Span {
	if err := s.State.Refusal(s.cursor); err != nil && s.refused {
		return kit.Bad.Bold().Text("No: " + err.Error() + ".")
	} else if err != nil {
		return kit.Muted.Text(kit.Sentence(err.Error()))
	}
	chests, neighbours := s.State.Chests, s.State.Neighbours(s.cursor)
	text := fmt.Sprintf("Chest %d: you get %d, Leora %d", s.cursor, chests[s.cursor], chests[neighbours[0]])
	if len(neighbours) == 2 {
		text += fmt.Sprintf(" or %d", chests[neighbours[1]])
	}
	return kit.Plain.Text(text + ".")
}

func lastTurn(awards []treasure.Award) string {
	if len(awards) < 2 {
		return ""
	}
	return tell(awards[len(awards)-2]) + " " + tell(awards[len(awards)-1])
}

func tell(award treasure.Award) string {
	verb := "got"
	if award.ToLeroy {
		verb = "took"
	}
	return fmt.Sprintf("%s %s %d from chest %d.", award.Lynx(), verb, award.Value, award.Chest)
}

// Preview draws a game in progress for the menu.
func Preview(c kit.Canvas) {
	view := newScene(treasure.Board{40, 60, 21, 89, 56, 19, 72, 90, 33, 64})
	view.cursor = 2
	shown := min(treasure.Chests, c.W/8)
	chests := c.Middle(shown*8, 7)
	for chest := range shown {
		view.drawSlot(chests.Sub(chest*8, 0, 8, chests.H), chest)
	}
}
