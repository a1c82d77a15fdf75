// Package treasure draws Treasure Hunt and its puzzles.
package treasure

import (
	"fmt"

	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const withOdds = 2 // the hint level

type classic struct {
	chests.Board
}

// New makes the screen for a game.
func New(base *play.Base) play.Screen {
	return &classic{chests.Board{Base: base}}
}

func (s *classic) deal() treasure.Deal { return s.Deal.(treasure.Deal) }

func (s *classic) state() *treasure.State { return s.State.(*treasure.State) }

func (s *classic) Refresh() {
	s.Load(arrange(treasure.ClassicRow), chests.NewScene(s.state().Position))
}

func (s *classic) Title() (string, []string) {
	progress := fmt.Sprintf("turn %d", len(s.Moves)+1)
	if s.Over() {
		progress = "game over"
	}
	return "Treasure Hunt", s.Notes(s.Seed(), progress)
}

func (s *classic) Rules() string {
	return play.Help(treasure.Rules, "The hint ★ is exact: it tries every pick and both sides of every coin, but never sees a flip to come.")
}

func (s *classic) Keys() []kit.Key {
	return s.Controls([]string{"hint", "odds", "hint off"}, s.MoveKeys(s.Refresh)...)
}

func (s *classic) View(c kit.Canvas) {
	roomy := c.H >= 17 && c.W >= 62
	s.Show(c, func(view *chests.Scene) []kit.Span { return s.advise(view, roomy) }, s.conclude, func(*chests.Scene) kit.Span { return kit.Span{} })
}

func (s *classic) advise(view *chests.Scene, roomy bool) []kit.Span {
	var hint, lastTurn kit.Span
	if s.HintShown() > 0 {
		picks := s.state().Known().Evaluate()
		best, _ := treasure.Best(picks)
		view.Best = best.Chest
		if s.HintShown() == withOdds {
			view.Odds = chancesToWin(picks)
		}
		hint = kit.Good.Text(fmt.Sprintf("★ Take %d: %s.", best.Chest, best.Why()))
	}
	if s.HintShown() > 0 && len(s.Moves) == 0 {
		note := kit.Accent.Text("★ is the hint. Press c twice to hide it.")
		if s.HintShown() == withOdds {
			note = kit.Accent.Text("★ is the hint. Press c to hide it.")
		}
		if roomy {
			return []kit.Span{s.DescribeCursor(view), hint, note}
		}
		if view.Cursor == 0 && view.Offered() != 0 { // there is room for it only until the cursor moves
			return []kit.Span{hint, note}
		}
	}
	if n := len(view.Awards); n >= 2 {
		lastTurn = kit.Muted.Text(chests.Describe(view.Awards[n-2]) + " " + chests.Describe(view.Awards[n-1]))
	}
	return []kit.Span{s.DescribeCursor(view), hint, lastTurn}
}

func chancesToWin(picks []treasure.PickOdds) map[int]float64 {
	chances := map[int]float64{}
	for _, pick := range picks {
		chances[pick.Chest] = pick.Win
	}
	return chances
}

func (s *classic) conclude(view *chests.Scene) []kit.Span {
	view.Banner = play.Banner(s.State.Outcome(), s.state().Verdict())
	return []kit.Span{kit.Plain.Text(treasure.TurningPoint(s.deal().Review(s.Moves))), kit.Muted.Text(s.state().Ending())}
}

// Preview draws a game in progress for the menu.
func Preview(c kit.Canvas) {
	state := treasure.Deal{Board: treasure.Board{40, 60, 21, 89, 56, 19, 72, 90, 33, 64}}.Begin()
	start := chests.NewScene(state.Position)
	start.Cursor = 2
	view := scene{&start, arrange(treasure.ClassicRow)}
	shown := min(treasure.Chests, c.W/8)
	row := c.Middle(shown*8, 7)
	for chest := range shown {
		view.drawSlot(row.Sub(chest*8, 0, 8, row.H), chest)
	}
}
