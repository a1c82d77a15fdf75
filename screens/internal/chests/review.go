package chests

import (
	"fmt"
	"slices"
	"time"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// ReviewPages shows the moves up to the one that lost, and then how Leora answers it.
func (p *Puzzle) ReviewPages() play.Pages {
	turns := p.coach.Turns(p.Match)
	var refuted Scene
	var steps []int
	if lost := slices.IndexFunc(turns, func(turn Turn) bool { return turn.Losing }); lost >= 0 {
		turns = turns[:lost+1]
		refuted = p.SceneOf(p.playOut(p.At(lost + 1)))
		steps = refutationSteps(refuted.Awards, len(p.SceneOf(p.At(lost)).Awards))
	}
	imagined := max(0, len(steps)-1)
	return play.Pages{
		Count: len(turns) + imagined, Imagined: imagined,
		Rules: "Each page is the board before one of your moves, and ▼ is what you took.\n" +
			"After a move that lost, the pages show Leora's answer and the best that you could still have done.",
		Draw: func(c kit.Canvas, page int) {
			if page < len(turns) {
				p.drawTurn(c, page, turns[page])
				return
			}
			step := page - len(turns)
			p.drawRefutation(c, refuted.After(steps[step+1]), steps[step], step == imagined-1)
		},
	}
}

// playOut goes on with the best moves to the end.
func (p *Puzzle) playOut(state game.State) game.State {
	for state.Outcome() == game.Playing {
		_ = state.Apply(p.coach.Advice(state).Chest) // advice is legal
	}
	return state
}

func (p *Puzzle) drawTurn(c kit.Canvas, move int, turn Turn) {
	scene := p.SceneOf(p.At(move))
	choice := "You stopped."
	if first := p.SceneOf(p.At(move + 1)).Awards[len(scene.Awards)]; first.ToLeroy {
		scene.Cursor = first.Chest
		choice = fmt.Sprintf("You took the %d in chest %d.", first.Value, first.Chest)
	}
	verdict := kit.Good.Text("The win was still yours.")
	if turn.Losing {
		verdict = kit.Bad.Text("This lost it. Press → to see how Leora answers.")
	} else if turn.Trap {
		verdict = kit.Good.Text("Well seen: the biggest chest would have lost.")
	}
	p.Game.Draw(c, p.State, &scene, kit.Plain.Bold().Text(choice), verdict)
}

// refutationSteps cuts the awards from a losing move on into pages: Leora's answer,
// each later turn, and each run of leftovers. It lists where they start, and the end.
func refutationSteps(awards []Award, first int) (steps []int) {
	if awards[first].ToLeroy { // the pick itself has had its page
		first++
	}
	for i := first; i < len(awards); i++ {
		if i == first || awards[i].ToLeroy || awards[i].Leftover && !awards[i-1].Leftover {
			steps = append(steps, i)
		}
	}
	return append(steps, len(awards))
}

// drawRefutation tells of a scene's awards from one on.
func (p *Puzzle) drawRefutation(c kit.Canvas, scene Scene, from int, last bool) {
	var text string
	switch first := scene.Awards[from]; {
	case first.Leftover && last:
		text = "Leora gets all that is left."
	case first.Leftover:
		text = "Leora gets what is now cut off."
	case first.ToLeroy:
		text = fmt.Sprintf("Your best is then the %d in chest %d, and she takes the %d.", first.Value, first.Chest, scene.Last().Value)
	default:
		text = fmt.Sprintf("Leora answers with the %d in chest %d.", first.Value, first.Chest)
	}
	var end kit.Span
	if lynxes := scene.Scores().Lynxes; last {
		end = kit.Bad.Text(fmt.Sprintf("Even so, you finish %d behind.", lynxes[1].Score-lynxes[0].Score))
	}
	p.Game.Draw(c, p.State, &scene, kit.Pink.Bold().Text(text), end)
}

// Answer plays the winning line beside the try.
func (p *Puzzle) Answer() play.Answer {
	moves, shared, reason := p.coach.Answer(p.Match)
	answer := &game.Match{Deal: p.Deal, Moves: moves}
	return play.Answer{
		Moves: len(moves), Shared: shared, Reason: reason, Pace: 2200 * time.Millisecond,
		Draw: func(c kit.Canvas, at play.Moment) {
			left, right := at.SideBySide(c, p.coach.LeastWidth(p.Deal))
			if left.W > 0 {
				p.drawMoment(left, p.Match, at.Try, at.TryPhase)
			}
			p.drawMoment(right, answer, at.Answer, at.AnswerPhase)
		},
	}
}

// drawMoment shows a line while the last of some moves is made.
func (p *Puzzle) drawMoment(c kit.Canvas, line *game.Match, moves int, phase float64) {
	state := line.At(moves)
	settled := len(p.SceneOf(line.At(max(0, moves-1))).Awards)
	scene := p.SceneOf(state).partway(settled, phase)
	if phase == 1 {
		scene.Outcome = state.Outcome()
	}
	scene.Wordless = true
	p.Game.Draw(c, state, &scene)
}
