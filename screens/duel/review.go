package duel

import (
	"fmt"
	"slices"
	"strings"

	"arcade/game/duel"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// review has a page for each move, which shows the cave as it stood before it.
type review struct {
	play.Pager
	// game is the screen to play on in, and standing is how it stood when the review opened.
	game     *screen
	standing standing
	steps    []duel.Step
	// turningPoints is the pages of those, in order.
	turningPoints []int
}

// Review makes the review of a table's game, which must have a move in it.
func Review(table duel.Table, actions duel.Actions) kit.Screen {
	return newReview(newScreen(table, actions))
}

func newReview(game *screen) *review {
	r := &review{game: game, standing: game.standing, steps: game.standing.Game.Review()}
	r.Show(play.Pages{Count: len(r.steps), Draw: r.draw})
	for _, side := range sides {
		if number, found := duel.TurningPoint(r.steps, side); found {
			r.turningPoints = append(r.turningPoints, number)
			if r.standing.IsYou(side) {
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
		margin = fmt.Sprintf("%s +%d", r.standing.called(winner), lead)
	}
	return "Duel review", []string{fmt.Sprintf("move %d of %d", r.Page+1, len(r.steps)), margin}
}

// leadAfter is who would win after a move, and by how much.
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
			r.game.point(r.steps[r.Page].Chest)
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
	c = stage(c)
	graphRows := 3
	if c.H >= 36 {
		graphRows = 9
	} else if c.H >= 16 {
		graphRows = 5
	}
	r.drawGraph(c.Sub(0, 0, c.W, graphRows))

	before, step := r.standing.Game.At(page), r.steps[page]
	scene := r.standing.scene(settledAt(before))
	pointAt(scene, before, step.Chest)
	if step.Cost() > 0 {
		scene.Best = firstOf(step.Best)
	}
	scene.DrawMap(c.Sub(0, graphRows, c.W, c.H-graphRows-sentences))
	c.Centre(c.H-2, r.judgement(c.W))
	c.Centre(c.H-1, r.nameTurningPoints(c.W))
}

func (r *review) judgement(width int) kit.Span {
	g, step := r.standing.Game, r.steps[r.Page]
	move := r.standing.tellMove(g, r.Page)
	if g.At(r.Page).Legal().Size() == 1 {
		return fitting(kit.Plain, width, move+", the only move.", move+": forced.")
	}
	if step.Cost() == 0 {
		return fitting(kit.Good, width, move+", a best move.", move+": best.")
	}
	better := g.Deal().Cave.Values[firstOf(step.Best)]
	gift := fmt.Sprint(step.Cost())
	if step.Decisive() && step.Before > 0 {
		gift += " and the win"
	} else if step.Decisive() {
		gift += " and the tie"
	}
	return fitting(kit.Bad, width,
		fmt.Sprintf("%s, which gave away %s. The %d was best.", move, gift, better),
		fmt.Sprintf("%s, which cost %d.", move, step.Cost()),
		fmt.Sprintf("%s: -%d.", move, step.Cost()))
}

func (r *review) nameTurningPoints(width int) kit.Span {
	var long, short []string
	for _, side := range sides {
		name, shortName := r.standing.called(side), r.standing.shortName(side)
		if number, found := duel.TurningPoint(r.steps, side); found {
			long = append(long, fmt.Sprintf("move %d for %s (-%d)", number+1, name, r.steps[number].Cost()))
			short = append(short, fmt.Sprint(shortName, " ", number+1))
		} else {
			long = append(long, "none for "+name)
			short = append(short, shortName+" none")
		}
	}
	const title = "Turning points: "
	return fitting(kit.Muted, width, title+strings.Join(long, ", ")+".", title+strings.Join(short, ", "))
}
