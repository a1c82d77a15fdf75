package coach

import (
	"slices"
	"testing"

	"arcade/game"
)

// lock is a puzzle that is won by entering a code. The obvious move is 0.
type lock struct{ code, entered []int }

func newLock() *lock { return &lock{code: []int{0, 7, 3}} }

func (l *lock) Apply(move int) error {
	l.entered = append(l.entered, move)
	return nil
}

func (l *lock) Outcome() game.Outcome {
	switch {
	case len(l.entered) < len(l.code):
		return game.Playing
	case l.Winnable():
		return game.Won
	}
	return game.Tied
}

func (l *lock) Winnable() bool         { return slices.Equal(l.entered, l.code[:len(l.entered)]) }
func (l *lock) ObviousMoveLoses() bool { return l.Advice().Move != 0 }
func (l *lock) Advice() Advice         { return Advice{Move: l.code[len(l.entered)]} }

func TestReviewOfALostTry(t *testing.T) {
	turns := Review(newLock(), []int{0, 0, 3})
	if i, lost := turns.FirstLosing(); i != 1 || !lost {
		t.Errorf("the losing move is %d, %v", i, lost)
	}
	if i, isTrap := turns.Key(); i != 1 || !isTrap {
		t.Errorf("the key move is %d, %v", i, isTrap)
	}
	want := game.Result{Outcome: game.Lost, Score: 5, Judged: 2, Best: 1}
	if got := turns.Result(game.Tied, 5); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheAnswerFollowsTheTryWhileItCanWin(t *testing.T) {
	for shared, try := range [][]int{{9, 7}, {0, 0, 3}, {0, 7}, {0, 7, 3}} {
		answer := NewAnswer(newLock(), Review(newLock(), try))
		if !slices.Equal(answer.Moves, newLock().code) || answer.Shared != shared {
			t.Errorf("the answer to %v is %+v", try, answer)
		}
	}
}

func TestFindDealFallsBack(t *testing.T) {
	evenOnly := func(seed uint64) (uint64, bool) { return seed + 100, seed%2 == 0 }
	if found, fallback := FindDeal(4, evenOnly), FindDeal(5, evenOnly); found != 104 || fallback != 100 {
		t.Errorf("got %d and %d", found, fallback)
	}
}
