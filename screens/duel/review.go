package duel

import (
	"fmt"
	"slices"
	"strings"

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
	// turningPoints lists their pages in order.
	turningPoints []int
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
			r.turningPoints = append(r.turningPoints, number)
			if r.snapshot.IsYou(side) {
				r.Page = number
			}
		}
	}
	slices.Sort(r.turningPoints)
	return r
}

func (r *review) Title() (string, []string) {
	margin := "even"
	if winner, lead := leadAfter(r.steps[r.Page]); lead > 0 {
		margin = fmt.Sprintf("%s +%d", r.snapshot.nameInSentence(winner), lead)
	}
	return "Duel review", []string{fmt.Sprintf("move %d of %d", r.Page+1, len(r.steps)), margin}
}

// leadAfter returns who would win with perfect play after a move, and by how much.
func leadAfter(step duel.Step) (winner duel.Side, lead int) {
	if step.After < 0 {
		return step.Side.Other(), -step.After
	}
	return step.Side, step.After
}

func (r *review) Rules() string {
	rules := "The graph is the exact margin after each move: who would win, and by how much, if both sides played perfectly from there on. " +
		"It starts at 0, and moves only when somebody gives points away.\n" +
		"A side's turning point, marked !, is its costliest move that gave away a win or a tie or, failing that, its costliest of all.\n" +
		"The cave is shown before the move: ▼ is what was taken, and ★ what was better."
	if r.game.actions.PlayOn != nil {
		rules += "\nEnter plays on from the position shown. That is practice, and counts nowhere."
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
		kit.Bind("t", "t", "turning point").If(len(r.turningPoints) > 0).OnPress(r.nextTurningPoint),
	)
}

func (r *review) nextTurningPoint() {
	later := slices.IndexFunc(r.turningPoints, func(page int) bool { return page > r.Page })
	r.Page = r.turningPoints[max(0, later)]
}

func (r *review) draw(c kit.Canvas, page int) {
	const sentences = 2
	c = playArea(c)
	graphRows := 3
	if c.H >= 36 {
		graphRows = 9
	} else if c.H >= 16 {
		graphRows = 5
	}
	r.drawGraph(c.Sub(0, 0, c.W, graphRows))

	before, step := r.snapshot.Game.At(page), r.steps[page]
	scene := r.snapshot.scene(finalFrame(before))
	placeCursor(scene, before, step.Chest)
	if step.Cost() > 0 {
		scene.Best = firstOf(step.Best)
	}
	scene.DrawMap(c.Sub(0, graphRows, c.W, c.H-graphRows-sentences))
	c.Centre(c.H-2, r.evaluation(c.W))
	if news := r.liveNews(); news != "" {
		c.Centre(c.H-1, kit.Accent.Bold().Text(kit.Clip(news, c.W)))
	} else {
		c.Centre(c.H-1, r.turningPointsText(c.W))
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

func (r *review) evaluation(width int) kit.Span {
	g, step := r.snapshot.Game, r.steps[r.Page]
	move := r.snapshot.moveText(g, r.Page)
	if g.At(r.Page).Legal().Size() == 1 {
		return firstThatFits(kit.Plain, width, move+", the only move.", move+": forced.")
	}
	if step.Cost() == 0 {
		return firstThatFits(kit.Good, width, move+", a best move.", move+": best.")
	}
	better := g.Deal().Cave.Values[firstOf(step.Best)]
	loss := fmt.Sprint(step.Cost())
	if step.Decisive() && step.Before > 0 {
		loss += " and the win"
	} else if step.Decisive() {
		loss += " and the tie"
	}
	return firstThatFits(kit.Bad, width,
		fmt.Sprintf("%s, which gave away %s. The %d was best.", move, loss, better),
		fmt.Sprintf("%s, which cost %d.", move, step.Cost()),
		fmt.Sprintf("%s: -%d.", move, step.Cost()))
}

func (r *review) turningPointsText(width int) kit.Span {
	var long, short []string
	for _, side := range sides {
		name, shortName := r.snapshot.nameInSentence(side), r.snapshot.shortName(side)
		if number, found := duel.TurningPoint(r.steps, side); found {
			long = append(long, fmt.Sprintf("move %d for %s (-%d)", number+1, name, r.steps[number].Cost()))
			short = append(short, fmt.Sprint(shortName, " ", number+1))
		} else {
			long = append(long, "none for "+name)
			short = append(short, shortName+" none")
		}
	}
	const title = "Turning points: "
	return firstThatFits(kit.Muted, width, title+strings.Join(long, ", ")+".", title+strings.Join(short, ", "))
}
