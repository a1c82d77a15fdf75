package chests

import (
	"fmt"
	"slices"

	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Review shows the moves up to the one that lost, and then how Leora answers it.
func (p *puzzle) Review() play.Pages {
	turns := p.setup.Review(p.Moves)
	var refuted Scene
	var steps []int
	if lost, found := turns.FirstLosing(); found {
		turns = turns[:lost+1]
		played := p.Moves[:lost+1]
		refuted = p.sceneAfter(slices.Concat(played, coach.PlayOut(p.setup.After(played))))
		steps = refutationSteps(refuted.Awards, len(p.sceneAfter(p.Moves[:lost]).Awards))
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
			p.drawRefutation(c, refuted.after(steps[step+1]), steps[step], step == imagined-1)
		},
	}
}

func (p *puzzle) drawTurn(c kit.Canvas, move int, turn coach.Turn) {
	scene := p.sceneAfter(p.Moves[:move])
	choice := "You stopped."
	if turn.Move != chestgame.Stop {
		scene.Cursor = turn.Move
		choice = "You took the " + scene.Name(turn.Move) + "."
	}
	verdict := kit.Good.Text("The win was still yours.")
	if turn.Losing() {
		verdict = kit.Bad.Text("This lost it. Press → to see what follows.")
	} else if turn.Trap {
		verdict = kit.Good.Text("Well seen: the biggest chest would have lost.")
	}
	p.Picture.Draw(c, &scene, kit.Plain.Bold().Text(choice), verdict)
}

// refutationSteps cuts the awards from a losing move on into pages: Leora's answer,
// each later turn, and each run of leftovers. It returns where each starts, and then the end.
func refutationSteps(awards []chestgame.Award, first int) (steps []int) {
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

// drawRefutation describes the scene's awards from an index on.
func (p *puzzle) drawRefutation(c kit.Canvas, scene Scene, from int, last bool) {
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
		end = kit.Bad.Text(fmt.Sprintf("You finish %d behind.", lynxes[1].Score-lynxes[0].Score))
	}
	p.Picture.Draw(c, &scene, kit.Pink.Bold().Text(text), end)
}

// Answer has a page for each move of a winning line, and one for its end.
func (p *puzzle) Answer() play.Pages {
	answer := p.setup.Answer(p.Moves)
	moves, shared := answer.Moves, answer.Shared
	if shared == len(moves) { // the try was the answer
		shared = 0
	}
	return play.Pages{
		Count: len(moves) + 1, First: shared,
		Rules: "Each page is the board before a move of a winning line, and ★ is the chest to take.",
		Draw: func(c kit.Canvas, page int) {
			scene := p.sceneAfter(moves[:page])
			caption := "Stop."
			switch {
			case page == len(moves):
				scene.Result = scene.Outcome()
				caption = fmt.Sprintf("You need %d, and get %d.", p.setup.Target(), scene.Scores().Lynxes[0].Score)
			case moves[page] != chestgame.Stop:
				scene.Cursor, scene.Best = moves[page], moves[page]
				caption = fmt.Sprintf("Take the %d in chest %d.", scene.Values[moves[page]], moves[page])
			}
			words := []kit.Span{kit.Good.Bold().Text(caption)}
			if page == shared {
				words = []kit.Span{kit.Gold.Text(answer.Reason)}
			}
			p.Picture.Draw(c, &scene, words...)
		},
	}
}
