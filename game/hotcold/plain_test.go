package hotcold

import (
	"fmt"
	"slices"
	"testing"

	"arcade/game"
)

// plainGroups sorts marks by the clue that a guess would get if each were the secret.
func plainGroups(marks []int, guess int) map[Clue][]int {
	groups := map[Clue][]int{}
	for _, mark := range marks {
		if mark != guess {
			clue := plainClue(guess, mark)
			groups[clue] = append(groups[clue], mark)
		}
	}
	return groups
}

// plainSolver tries all hundred guesses on real lists of marks, with no short cuts but a memory.
type plainSolver map[string]bool

func (p plainSolver) winnable(marks []int, left int) bool {
	if left <= 1 {
		return len(marks) <= left
	}
	key := fmt.Sprint(marks, left)
	if _, known := p[key]; !known {
		p[key] = len(p.openings(marks, left)) > 0
	}
	return p[key]
}

func (p plainSolver) keepsWin(marks []int, left, guess int) bool {
	for _, group := range plainGroups(marks, guess) {
		if !p.winnable(group, left-1) {
			return false
		}
	}
	return true
}

func (p plainSolver) openings(marks []int, left int) (openings []int) {
	for guess := range 100 {
		if p.keepsWin(marks, left, guess) {
			openings = append(openings, guess)
		}
	}
	return openings
}

func TestWorkedPuzzles(t *testing.T) {
	for _, c := range []struct {
		marks            []int
		guesses, opening int
	}{
		{[]int{1, 8, 26, 52}, 2, 17},
		{[]int{3, 5, 13, 16, 20, 38, 40, 51, 52}, 3, 29},
		{[]int{7, 17, 23, 26, 27, 32, 33, 43, 44, 45, 47}, 3, 36},
	} {
		start := lineSearch(c.marks, c.guesses)
		if got := start.space.solver().winningGuesses(start.node); !slices.Equal(got, []int{c.opening}) {
			t.Errorf("%v: the winning openings are %v", c.marks, got)
		}
	}
}

func TestTheSolverAgreesWithPlainSearch(t *testing.T) {
	chance := game.Chance(1, 0)
	for i := range 120 {
		guesses := 2 + i%3
		count := []int{3, 7, 15}[i%3] + chance.IntN(2*guesses)
		marks := marksOf(chance.Perm(25 + chance.IntN(76))[:count]).List()
		start := lineSearch(marks, guesses)
		want := plainSolver{}.openings(marks, guesses)
		got := start.space.solver().winningGuesses(start.node)
		if !slices.Equal(got, want) || start.Winnable() != (len(want) > 0) {
			t.Fatalf("%v in %d: the winning openings are %v, want %v", marks, guesses, got, want)
		}
	}
}
