package hotcold

import (
	"fmt"
	"sync"
)

// Evaluation is what a guess leads to, with best play after it.
type Evaluation struct {
	Guess int `json:"guess"`
	// Found counts the possible secrets that are found in time, and Total the
	// guesses that finding each of them takes, summed.
	Found int `json:"found"`
	Total int `json:"total_guesses"`
}

func (e Evaluation) beats(other Evaluation) bool {
	if e.Found != other.Found {
		return e.Found > other.Found
	}
	return e.Total < other.Total
}

// table holds best play by guesses left and size of range.
//
// The numbers that fit the clues always form one range, and where it lies makes
// no difference. A guess cuts it into five parts at most: the guess itself, and
// a cold and a warm range on each side. So its value is the sum of best play
// in those parts with one guess fewer. With no guess left nothing is found, and
// the table is filled upward from there, one row for each further guess.
type table [MaxGuesses][Highest + 2]Evaluation

// bestPlay builds the table on first use.
var bestPlay = sync.OnceValue(newTable)

func newTable() *table {
	t := new(table)
	for left := 1; left < MaxGuesses; left++ {
		for size := 1; size <= Highest+1; size++ {
			t[left][size] = t.best(Range{0, size - 1}, left)
		}
	}
	return t
}

func (t *table) evaluate(possible Range, left, guess int) Evaluation {
	value := Evaluation{Guess: guess}
	for _, clue := range cluesFor(guess) {
		size := possible.narrow(clue).Size()
		after := t[left-1][size]
		if clue.Found {
			after = Evaluation{Found: size}
		}
		value.Found += after.Found
		// Each secret that is found costs this guess as well as the later ones.
		value.Total += after.Found + after.Total
	}
	return value
}

// best tries the guesses from the middle outward, lower first, which settles ties.
func (t *table) best(possible Range, left int) (best Evaluation) {
	// A guess and its mirror image are equally good, so the upper half is skipped.
	middle := (possible.Lo + possible.Hi) / 2
	for guess := middle; guess >= possible.Lo; guess-- {
		value := t.evaluate(possible, left, guess)
		if value.beats(best) {
			best = value
		}
	}
	return best
}

// Evaluate evaluates one guess, which need not be a possible secret.
func (k Known) Evaluate(guess int) Evaluation { return bestPlay().evaluate(k.Possible, k.Left, guess) }

// Best returns the suggested guess.
func (k Known) Best() Evaluation { return bestPlay().best(k.Possible, k.Left) }

// Why gives the reason for a suggested guess.
func (k Known) Why(value Evaluation) string {
	size := k.Possible.Size()
	switch {
	case size == 1:
		return "it is the only number left"
	case value.Found == size:
		return fmt.Sprintf("it can still find all %d in time", size)
	default:
		return fmt.Sprintf("it can still find %d of the %d in time", value.Found, size)
	}
}
