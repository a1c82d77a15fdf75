package solve

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"arcade/game/hotcold"
	"arcade/ui/internal/option"
)

// HotCold evaluates every guess.
func HotCold() Solver {
	known := hotcold.Known{Possible: hotcold.Range{Hi: hotcold.Highest}, Left: hotcold.Guesses}
	possible := option.Option{Name: "range", Usage: "the numbers still possible, as `LO-HI` (default 0-99)", Set: func(text string) error {
		lo, hi, ok := pair(text, "-", hotcold.Highest)
		if !ok || lo > hi {
			return errors.New("it takes two numbers from 0 to 99, the lower first, as in 3-11")
		}
		known.Possible = hotcold.Range{Lo: lo, Hi: hi}
		return nil
	}}
	left := option.Number("left", "the `number` of guesses left (default 6)", &known.Left, 1, hotcold.MaxGuesses)
	return Solver{
		Short: "Rate every guess", Example: "--range 0-40 --left 5",
		Options: []option.Option{possible, left},
		Print:   func(out io.Writer, asJSON bool) error { return printHotCold(out, known, asJSON) },
	}
}

func printHotCold(out io.Writer, known hotcold.Known, asJSON bool) error {
	var guesses []hotcold.Evaluation
	for guess := known.Possible.Lo; guess <= known.Possible.Hi; guess++ {
		guesses = append(guesses, known.Evaluate(guess))
	}
	best, secrets := known.Best(), known.Possible.Size()
	if asJSON {
		return json.NewEncoder(out).Encode(struct {
			Best    int                  `json:"best"`
			Secrets int                  `json:"secrets"`
			Guesses []hotcold.Evaluation `json:"guesses"`
		}{best.Guess, secrets, guesses})
	}
	fmt.Fprintln(out, "Guess  Secrets found  Mean guesses")
	for _, r := range guesses {
		fmt.Fprintf(out, "%5d  %6d of %-3d  %12.2f%s\n", r.Guess, r.Found, secrets, float64(r.Total)/float64(r.Found), bestLabel(r == best))
	}
	fmt.Fprintf(out, "\nSuggested guess: %d (%s)\n", best.Guess, known.Why(best))
	return nil
}
