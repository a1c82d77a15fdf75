package duel

import (
	"fmt"
	"slices"

	"arcade/game/duel"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// review has a page for each move, which shows the cave before that move.
type review struct {
	play.Pager
	// game is the duel's screen, and snapshot is its state when the review opened.
	game     *screen
	snapshot snapshot
	steps    []duel.Step
	// blunders lists the pages of each side's turning point and costliest move, in order.
	blunders []int
}

// Review returns the review of a table's game, which must have at least one move.
func Review(table duel.Table, actions duel.Actions) kit.Screen {
	return newReview(newScreen(table, actions))
}

func newReview(game *screen) *review {
	r := &review{game: game, snapshot: game.snapshot, steps: game.snapshot.Game.Review()}
	r.Show(play.Pages{Count: len(r.steps), Draw: r.draw})
	for _, side := range sides {
		if number, found := duel.TurningPoint(r.steps, side); found {
			costliest, _ := duel.Costliest(r.steps, side)
			r.blunders = append(r.blunders, number, costliest)
			if r.snapshot.IsYou(side) {
				r.Page = number
			}
		}
	}
	slices.Sort(r.blunders)
	return r
}

func (r *review) Title() (string, []string) {
	margin := "even"
	if winner, lead := leadAfter(r.steps[r.Page]); lead > 0 {
		margin = fmt.Sprintf("%s +%d", r.snapshot.nameInSentence(winner), lead)
	}
	notes := []string{fmt.Sprintf("move %d of %d", r.Page+1, len(r.steps)), margin}
	if number, found := duel.TurningPoint(r.steps, r.steps[r.Page].Side); found && number == r.Page {
		notes = append(notes, "turning point")
	} else if slices.Contains(r.blunders, r.Page) {
		notes = append(notes, "costliest move")
	}
	return "Duel review", notes
}

// leadAfter returns who would win with perfect play after a move, and by how much.
func leadAfter(step duel.Step) (winner duel.Side, lead int) {
	if step.After < 0 {
		return step.Side.Other(), -step.After
	}
	return step.Side, step.After
}

func (r *review) Rules() string {
	rules := "The graph shows who would win after each move, and by how much, if both sides played perfectly from there. " +
		"It starts at 0, and changes only when someone gives points away.\n" +
		"A ? marks each side's costliest move and its turning point, which is its costliest move that gave away a win or a tie. If none did, the two are the same.\n" +
		"The cave is shown before the move: ▼ is the chest that was taken, and ★ a better one. " +
		"The text compares a best move with the one played or, if that was best, with the biggest chest that was not."
	if r.game.actions.PlayOn != nil {
		rules += "\nEnter plays on from the position shown, as practice. Practice is not recorded."
	}
	return rules
}

func (r *review) Keys() []kit.Key {
	return r.PageKeys(
		kit.Bind("enter", "enter", "play on").If(r.game.actions.PlayOn != nil).Navigate(func() kit.Next {
			r.game.setCursor(r.steps[r.Page].Chest)
			r.game.actions.PlayOn(r.Page)
			return kit.Next{Back: true, Open: r.game}
		}),
		kit.Bind("t", "t", "next blunder").If(len(r.blunders) > 0).OnPress(r.nextBlunder),
	)
}

func (r *review) nextBlunder() {
	later := slices.IndexFunc(r.blunders, func(page int) bool { return page > r.Page })
	r.Page = r.blunders[max(0, later)]
}

func (r *review) draw(c kit.Canvas, page int) {
	c = playArea(c)
	graphRows, sentenceRows := 3, 2
	switch {
	case c.H >= 36:
		graphRows, sentenceRows = 9, 3
	case c.H >= 22:
		graphRows, sentenceRows = 5, 3
	case c.H >= 16: // a third sentence would leave the cave too few rows for its pictures
		graphRows = 5
	}
	r.drawGraph(c.Sub(0, 0, c.W, graphRows))

	before, step := r.snapshot.Game.At(page), r.steps[page]
	explanation, explained := before.Explain(step.Chest)
	scene := r.snapshot.scene(finalFrame(before))
	placeCursor(scene, before, step.Chest)
	if step.Cost() > 0 {
		scene.Best = explanation.Best.Chest
	}
	scene.DrawMap(c.Sub(0, graphRows, c.W, c.H-graphRows-sentenceRows))

	text := c.Below(c.H - sentenceRows)
	text.Centre(0, r.evaluation(explanation, c.W))
	switch news := r.liveNews(); {
	case news != "":
		text.Centre(text.H-1, kit.Accent.Bold().Text(kit.Clip(news, c.W)))
		explained = explained && text.H > 2
	case text.H > 2 || !explained:
		text.Centre(text.H-1, r.blundersText(c.W))
	}
	if explained {
		text.Centre(1, firstThatFits(kit.Plain, c.W, r.snapshot.explain(before, explanation)...))
	}
}

// liveNews returns what has happened at a live duel's table since the review opened, or "".
func (r *review) liveNews() string {
	now := r.game.snapshot
	switch {
	case !now.Timed:
		return ""
	case !now.Over():
		return "The rematch has begun. Press Esc."
	case now.Ending != nil && now.Game != r.snapshot.Game:
		return now.Ending.Reason
	case now.News != r.snapshot.News:
		return now.News
	}
	return ""
}
