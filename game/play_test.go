package game

import (
	"errors"
	"testing"
)

// race is won by counting up to its deal in steps of one or two.
type race struct{ left int }

type raceTo int

func (r raceTo) Check() error { return nil }
func (r raceTo) Begin() *race { return &race{int(r)} }

func (r *race) Apply(step int) error {
	if step < 1 || step > 2 {
		return errors.New("one or two")
	}
	r.left -= step
	return nil
}

func (r *race) Outcome() Outcome {
	if r.left <= 0 {
		return Won
	}
	return Playing
}

func TestMarks(t *testing.T) {
	play := Begin(raceTo(3))
	expect := func(when string, assisted, practice bool) {
		t.Helper()
		if play.Assisted != assisted || play.Practice != practice {
			t.Errorf("%s: assisted %v, practice %v", when, play.Assisted, play.Practice)
		}
	}
	if play.Move(7, true) == nil {
		t.Error("an illegal move was accepted")
	}
	play.Rewind(0)
	expect("after a refused move and an empty undo", false, false)
	_ = play.Move(1, false)
	expect("after a plain move", false, false)
	play.Rewind(0)
	expect("after an undo", true, false)

	play = Begin(raceTo(3))
	_ = play.Move(1, true)
	_ = play.Move(2, false)
	expect("after a hinted move", true, false)
	if play.Move(1, false) == nil {
		t.Error("a move was accepted after the end")
	}
	play.Rewind(1)
	expect("after undoing the finish", true, true)
	if play.State.left != 2 {
		t.Errorf("%d left after the undo, want 2", play.State.left)
	}
}

func TestResumeNamesTheIllegalMove(t *testing.T) {
	if _, err := Resume(raceTo(5), []int{1, 9}); err == nil || err.Error() != "move 2: one or two" {
		t.Errorf("got %v", err)
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	for i, outcome := range []Outcome{Won, Won, Tied, Lost, Won} {
		tally.Add(Result{Outcome: outcome, Score: 4, Rated: 2, Best: 1}, i < 3)
	}
	if tally.Count != (Count{5, 3, 1, 1}) || tally.Unaided != (Count{3, 2, 1, 0}) ||
		tally.Streak != 1 || tally.LongestStreak != 2 || tally.Wins[4] != 3 || tally.BestMoves != 5 || tally.RatedMoves != 10 {
		t.Errorf("got %+v", tally)
	}
}
