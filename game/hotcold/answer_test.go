package hotcold

import (
	"slices"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
)

func TestTheAnswersReason(t *testing.T) {
	t.Parallel()
	porch := LinePuzzle{Level: 1, Marks: marksOf([]int{62, 66, 76}), Guesses: 2}
	hills := LinePuzzle{Level: 5, Marks: marksOf([]int{18, 19, 20, 24, 25, 27, 30, 31}), Guesses: 3}
	for _, c := range []struct {
		deal   LinePuzzle
		try    []int
		shared int
		reason string
	}{
		{porch, []int{70, 62}, 0, "After 70, 1 guess cannot tell 62 and 66 apart; 62 leaves each mark alone in its group."},
		{porch, []int{64, 5}, 1, "The last guess had to be 62, the one mark left."},
		{porch, []int{65}, 1, "Guessing 65 leaves each mark alone in its group."},
		{hills, []int{26}, 0, "After 26, 2 guesses cannot tell the 5 marks 18 to 25 apart; 20 leaves groups of 2, 3 and 2, none too hard."},
	} {
		try, _ := gametest.Resume(c.deal, c.try)
		if got := Answer(try.Deal, try.Moves); got.Shared != c.shared || got.Reason != c.reason {
			t.Errorf("%v: got %+v", c.try, got)
		}
	}
}

func TestTheAnswerWinsAndKeepsToTheTry(t *testing.T) {
	t.Parallel()
	chance := game.Chance(1, 1)
	for _, deal := range linePuzzles() {
		for range 10 {
			try, _ := gametest.Resume(deal, nil)
			for made := chance.IntN(deal.Guesses + 1); made > 0 && !try.Over(); made-- {
				guess := chance.IntN(Highest + 1)
				if chance.IntN(2) == 0 {
					guess = try.State.Advice().Move
				}
				_ = try.Move(guess)
			}
			answer := Answer(try.Deal, try.Moves)
			line, err := gametest.Resume(deal, answer.Moves)
			if err != nil || line.State.Outcome() != game.Won || !slices.Equal(answer.Moves[:answer.Shared], try.Moves[:answer.Shared]) {
				t.Fatalf("level %d, %v: got %+v", deal.Level, try.Moves, answer)
			}
			if answer.Shared < len(try.Moves) && Review(deal, try.Moves)[answer.Shared].WinnableAfter {
				t.Errorf("level %d: %+v leaves %v while it could still win", deal.Level, answer, try.Moves)
			}
		}
	}
}
