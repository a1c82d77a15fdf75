package treasure

import (
	"fmt"

	"arcade/game/treasure"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *screen) Review() kit.Screen {
	turns := treasure.Review(s.Play)
	return s.Browse(s, play.Pages{
		Count: len(turns),
		Rules: "Each page is the board before one of your moves: ▼ is what you took, ★ what was best, and under each chest is its chance to win.\n" +
			"Skill is what your choice did to that chance. Luck is what the coin then did to it.",
		Draw: func(c kit.Canvas, page int) {
			turn := turns[page]
			view := newScene(s.Deal.Board, s.At(page).Awards...)
			view.cursor, view.best, view.ratings = turn.Chest, turn.Best.Chest, turn.Ratings
			view.draw(c, choice(turn), skill(turn), luck(turn))
		},
	})
}

func choice(turn treasure.Turn) kit.Span {
	switch turn.Chest {
	case turn.Best.Chest:
		return kit.Plain.Bold().Text(fmt.Sprintf("You took %d, the best move.", turn.Chest))
	case treasure.Stop:
		return kit.Plain.Bold().Text(fmt.Sprintf("You stopped. The best move was %d.", turn.Best.Chest))
	}
	return kit.Plain.Bold().Text(fmt.Sprintf("You took %d. The best move was %d.", turn.Chest, turn.Best.Chest))
}

func skill(turn treasure.Turn) kit.Span {
	if turn.Slip() {
		return kit.Bad.Text("Skill: " + change(turn.Best.Odds, turn.Played))
	}
	if cost := turn.Best.Margin - turn.Played.Margin; cost > 0 {
		return kit.Good.Text(fmt.Sprintf("Skill: same odds, %.4g less margin.", cost))
	}
	return kit.Good.Text("Skill: it cost nothing.")
}

func luck(turn treasure.Turn) kit.Span {
	if turn.Flip == "" {
		return kit.Muted.Text("Luck: no coin was flipped.")
	}
	text := "Luck: " + map[treasure.Side]string{treasure.Left: "left", treasure.Right: "right"}[turn.Flip] + ", "
	if turn.After.Name() == turn.Played.Name() {
		return kit.Muted.Text(text + fmt.Sprintf("same odds, %+.4g margin.", turn.After.Margin-turn.Played.Margin))
	}
	return kit.Gold.Text(text + change(turn.Played, turn.After))
}

func change(from, to treasure.Odds) string {
	if from.Win == to.Win {
		return fmt.Sprintf("%s → %s to tie.", treasure.Percent(from.Tie), treasure.Percent(to.Tie))
	}
	return fmt.Sprintf("%s → %s to win.", treasure.Percent(from.Win), treasure.Percent(to.Win))
}
