package treasure

import (
	"fmt"

	"arcade/game/chestgame"
	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *classic) Review() play.Pages {
	turns := s.deal().Review(s.Moves)
	return play.Pages{
		Count: len(turns),
		Rules: "Each page is the board before one of your moves: ▼ is what you took, ★ what was best, and under each chest is its chance to win.\n" +
			"The words say what your choice did to that chance, and then what the coin did.",
		Draw: func(c kit.Canvas, page int) {
			turn := turns[page]
			view := chests.NewScene(s.deal().After(s.Moves[:page]).Position)
			view.Cursor, view.Best, view.Odds = turn.Chest, turn.Best.Chest, chancesToWin(turn.Picks)
			s.Picture.Draw(c, &view, choice(turn), skill(turn), luck(turn))
		},
	}
}

func choice(turn treasure.Turn) kit.Span {
	switch turn.Chest {
	case turn.Best.Chest:
		return kit.Plain.Bold().Text(fmt.Sprintf("You took %d, the best move.", turn.Chest))
	case chestgame.Stop:
		return kit.Plain.Bold().Text(fmt.Sprintf("You stopped. The best move was %d.", turn.Best.Chest))
	}
	return kit.Plain.Bold().Text(fmt.Sprintf("You took %d. The best move was %d.", turn.Chest, turn.Best.Chest))
}

func skill(turn treasure.Turn) kit.Span {
	if turn.Slip() {
		return kit.Bad.Text("That cut " + change(turn.Best.Odds, turn.Played))
	}
	if cost := turn.Best.Margin - turn.Played.Margin; cost > 0 {
		return kit.Good.Text(fmt.Sprintf("It kept your chances, but gave up %.4g points.", cost))
	}
	return kit.Good.Text("It gave nothing away.")
}

func luck(turn treasure.Turn) kit.Span {
	if turn.Flip == "" {
		return kit.Muted.Text("No coin was needed.")
	}
	text := "The coin gave Leora the chest on the left"
	if turn.Flip == treasure.Right {
		text = "The coin gave Leora the chest on the right"
	}
	if turn.After.Name() == turn.Played.Name() {
		return kit.Muted.Text(text + ", which left your chances as they were.")
	}
	return kit.Gold.Text(text + ", which made it " + turn.After.Name() + ".")
}

func change(from, to treasure.Odds) string {
	if from.Win == to.Win {
		return fmt.Sprintf("your chance to tie from %s to %s.", treasure.Percent(from.Tie), treasure.Percent(to.Tie))
	}
	return fmt.Sprintf("your chance to win from %s to %s.", treasure.Percent(from.Win), treasure.Percent(to.Win))
}
