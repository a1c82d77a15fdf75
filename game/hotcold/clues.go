// Package hotcold is Hot or Cold: find a number from 0 to 99, told after each
// miss whether the guess was too high or too low, and warm or cold.
//
// Its ladder of puzzles starts on the number line and goes on in caves. Both kinds are
// one search over places, with one solver (search.go) and one coach (puzzle.go).
package hotcold

// The numbers in play, and how near a warm guess is.
const (
	Highest      = 99
	WarmDistance = 9
)

// Range is the numbers from Lo to Hi. It is empty if Hi is below Lo.
type Range struct{ Lo, Hi int }

// Size counts the numbers in the range.
func (r Range) Size() int { return max(0, r.Hi-r.Lo+1) }

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return r.Lo <= n && n <= r.Hi }

func (r Range) list() []int {
	numbers := make([]int, r.Size())
	for i := range numbers {
		numbers[i] = r.Lo + i
	}
	return numbers
}

// Clue is the answer to a guess.
type Clue struct {
	Guess             int
	Found, High, Warm bool
}

// cluesFor lists every clue that a guess can get: the four misses, from the
// lowest secrets to the highest, and then the hit.
func cluesFor(guess int) [5]Clue {
	return [...]Clue{
		{Guess: guess, High: true},
		{Guess: guess, High: true, Warm: true},
		{Guess: guess, Warm: true},
		{Guess: guess},
		{Guess: guess, Found: true},
	}
}

// narrow returns the part of the range that fits a clue.
func (r Range) narrow(c Clue) Range {
	fits := Range{c.Guess + WarmDistance + 1, r.Hi}
	switch {
	case c.Found:
		fits = Range{c.Guess, c.Guess}
	case c.High && c.Warm:
		fits = Range{c.Guess - WarmDistance, c.Guess - 1}
	case c.High:
		fits = Range{r.Lo, c.Guess - WarmDistance - 1}
	case c.Warm:
		fits = Range{c.Guess + 1, c.Guess + WarmDistance}
	}
	return Range{max(r.Lo, fits.Lo), min(r.Hi, fits.Hi)}
}

// Direction is "too high" or "too low", for a miss.
func (c Clue) Direction() string {
	if c.High {
		return "too high"
	}
	return "too low"
}

// Warmth says how near a miss was.
func (c Clue) Warmth() string {
	if c.Warm {
		return "You're warm!"
	}
	return "You're cold."
}

// Known is all that the player may know. The secret is not in it.
type Known struct {
	Clues    []Clue
	Possible Range
	Left     int
}

// Last returns the newest clue, or false before the first guess.
func (k Known) Last() (clue Clue, ok bool) {
	if len(k.Clues) == 0 {
		return Clue{}, false
	}
	return k.Clues[len(k.Clues)-1], true
}
