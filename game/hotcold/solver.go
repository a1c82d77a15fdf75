package hotcold

import (
	"fmt"
	"sync"
)

// Rating is what a guess leads to, with best play after it.
type Rating struct {
	Guess int `json:"guess"`
	// Found counts the possible secrets that are found in time, and Total the
	// guesses that finding each of them takes, summed.
	Found int `json:"found"`
	Total int `json:"total_guesses"`
}

func (r Rating) beats(other Rating) bool {
	if r.Found != other.Found {
		return r.Found > other.Found
	}
	return r.Total < other.Total
}

// table holds best play by guesses left and size of range.
//
// The numbers that fit the clues always form one range, and where it lies makes
// no difference. A guess cuts it into five parts at most: the guess itself, and
// a cold and a warm range on each side. So its rating is the sum of best play
// in those parts with one guess fewer. With no guess left nothing is found, and
// the table is filled upward from there, one row for each further guess.
type table [MostGuesses][Highest + 2]Rating

var (
	solving  sync.Once
	solution table
)

func solved() *table {
	solving.Do(solution.fill)
	return &solution
}

func (t *table) fill() {
	for left := 1; left < MostGuesses; left++ {
		for size := 1; size <= Highest+1; size++ {
			t[left][size] = t.best(Range{0, size - 1}, left)
		}
	}
}

func (t *table) rate(possible Range, left, guess int) Rating {
	rating := Rating{Guess: guess}
	for _, clue := range answers(guess) {
		size := possible.narrow(clue).Size()
		after := t[left-1][size]
		if clue.Found {
			after = Rating{Found: size}
		}
		rating.Found += after.Found
		// Each secret that is found costs this guess as well as the later ones.
		rating.Total += after.Found + after.Total
	}
	return rating
}

// best tries the guesses from the middle outward, lower first, which settles ties.
func (t *table) best(possible Range, left int) (best Rating) {
	// A guess and its mirror image rate the same, so the upper half needs no look.
	middle := (possible.Lo + possible.Hi) / 2
	for guess := middle; guess >= possible.Lo; guess-- {
		rating := t.rate(possible, left, guess)
		if rating.beats(best) {
			best = rating
		}
	}
	return best
}

// Rate rates one guess, which need not be a possible secret.
func (k Known) Rate(guess int) Rating { return solved().rate(k.Possible, k.Left, guess) }

// Best is the suggested guess.
func (k Known) Best() Rating { return solved().best(k.Possible, k.Left) }

// Why gives a rating as the reason for a suggestion.
func (k Known) Why(rating Rating) string {
	size := k.Possible.Size()
	switch {
	case size == 1:
		return "it is the only number left"
	case rating.Found == size:
		return fmt.Sprintf("it can still find all %d in time", size)
	default:
		return fmt.Sprintf("it can still find %d of the %d in time", rating.Found, size)
	}
}
