package treasure

import (
	"fmt"
	"strconv"

	"arcade/game/treasure"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type table = play.Table[treasure.Deal, *treasure.State, treasure.Move]

const withOdds = 2 // the hint level

type classic struct{ board[treasure.Deal] }

// New makes the screen for a game.
func New(t *table) play.Screen {
	s := &classic{board[treasure.Deal]{Table: t}}
	s.Refresh()
	return s
}

func (s *classic) Title() (string, []string) {
	progress := fmt.Sprintf("turn %d", len(s.Moves)+1)
	if s.Over() {
		progress = "game over"
	}
	return "Treasure Hunt", s.Notes(strconv.FormatUint(s.Deal.Seed, 10), progress)
}

func (s *classic) Rules() string {
	return play.Help(treasure.Rules, "The hint ★ is exact: it tries every pick and both sides of every coin, but never sees a flip to come.")
}

func (s *classic) Keys() []kit.Key {
	return s.Controls(s, []string{"hint", "odds", "hint off"}, s.moveKeys(s)...)
}

func (s *classic) View(c kit.Canvas) { s.view(c, s.advise, s.conclude) }

func (s *classic) advise(view *scene) []kit.Span {
	var hint kit.Span
	if s.Hint() > 0 {
		ratings := s.State.Rate()
		best, _ := treasure.Best(ratings)
		view.best = best.Chest
		if s.Hint() == withOdds {
			view.ratings = ratings
		}
		hint = kit.Good.Text(fmt.Sprintf("★ Take %d: %s.", best.Chest, best.Why()))
	}
	return []kit.Span{s.describeCursor(), hint, kit.Muted.Text(lastTurn(s.State.Awards))}
}

func (s *classic) conclude(view *scene) []kit.Span {
	view.banner = play.Banner(s.State.Outcome(), s.State.Verdict())
	return []kit.Span{kit.Plain.Text(treasure.TurningPoint(treasure.Review(s.Play))), kit.Muted.Text(s.State.Ending())}
}

// Preview draws a game in progress for the menu.
func Preview(c kit.Canvas) {
	row := treasure.Layout{Shape: treasure.Row, Count: treasure.Chests}
	view := newScene(row, treasure.Position{Chests: treasure.Board{40, 60, 21, 89, 56, 19, 72, 90, 33, 64}})
	view.cursor = 2
	shown := min(treasure.Chests, c.W/8)
	chests := c.Middle(shown*8, 7)
	for chest := range shown {
		view.drawSlot(chests.Sub(chest*8, 0, 8, chests.H), chest)
	}
}
