// Package option describes a command's flags without the library that parses
// them, so that a game can bring its own.
package option

import (
	"fmt"
	"strconv"
)

// Option is a flag. It takes a value, unless it is a switch.
type Option struct {
	Name, Usage string
	// Choices is what the shell offers to complete.
	Choices  []string
	Required bool
	// Set takes the value as typed, or says what is wrong with it.
	Set func(text string) error
	// On is a switch's state, which starts as its default.
	On *bool
}

// Switch is an option that takes no value.
func Switch(name, usage string, on *bool) Option { return Option{Name: name, Usage: usage, On: on} }

// Number is an option for a whole number within bounds. It does not take 010 for eight.
func Number[N int | int64 | uint64](name, usage string, into *N, least, most N) Option {
	const mostChoices = 20
	var choices []string
	if most-least < mostChoices {
		for n := least; n <= most; n++ {
			choices = append(choices, fmt.Sprint(n))
		}
	}
	set := func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return fmt.Errorf("it takes a whole number from %d to %d", least, most)
		}
		*into = N(n)
		return nil
	}
	return Option{Name: name, Usage: usage, Choices: choices, Set: set}
}
