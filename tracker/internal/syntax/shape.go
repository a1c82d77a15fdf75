package syntax

import (
	"fmt"
	"strings"
)

// Shape describes the rows in one part of a file.
type Shape struct {
	Noun    string
	numbers []string // the name of each number, for messages
	// hasText is set for charms, which have a letter, the numbers, and then any text.
	// The other rows have any name, and then the numbers.
	hasText bool
}

// The three parts of a file.
var (
	Charms  = &Shape{Noun: "charm", numbers: []string{"x", "y", "the effect"}, hasText: true}
	Players = &Shape{Noun: "player", numbers: []string{"x", "y"}}
	Moves   = &Shape{Noun: "move", numbers: []string{"the change in x", "the change in y"}}
)

// required returns the number of fields that a row must have.
func (s *Shape) required() int { return 1 + len(s.numbers) }

// columns returns the number of cells in a full row.
func (s *Shape) columns() int {
	if s.hasText {
		return s.required() + 1
	}
	return s.required()
}

// freeText returns the fields that make up a charm's text, or another row's name.
func (s *Shape) freeText(f fields) fields {
	if s.hasText {
		return f[s.required():]
	}
	return f[:len(f)-len(s.numbers)]
}

// match assigns fields to the parts of a row. It checks that the numbers look like
// numbers, but not that they are whole or in range.
func (s *Shape) match(f fields) (r reading, err error) {
	if len(f) < s.required() {
		return r, s.incomplete()
	}
	numbers := f[len(f)-len(s.numbers):]
	if s.hasText {
		numbers = f[1:]
		r.text = s.freeText(f).join()
		r.name, err = parseLetter(f[0].value)
	} else if r.name = singleSpaced(s.freeText(f).join()); r.name == "" {
		err = s.incomplete()
	}
	if err != nil {
		return r, err
	}
	for i, name := range s.numbers {
		r.numbers[i] = numbers[i].number()
		if !r.numbers[i].isNumber() {
			return r, notWholeError(name, r.numbers[i].text)
		}
	}
	return r, nil
}

func (s *Shape) matches(f fields) bool {
	_, err := s.match(f)
	return err == nil
}

func (s *Shape) incomplete() error {
	if s.hasText {
		return fmt.Errorf("a charm needs a letter, x, y and an effect, as in %s", Quote("B 3 2 5 Blazing goblet"))
	}
	return fmt.Errorf("a %s needs a name, then %s and %s", s.Noun, s.numbers[0], s.numbers[1])
}

func parseLetter(text string) (string, error) {
	id := withoutMarks(text)
	switch {
	case id == "":
		return "", emptyCellError("the letter")
	case len(id) == 1 && isLetter(id[0]):
		return strings.ToUpper(id), nil
	case len([]rune(id)) == 1: // it may only look like a Latin letter
		return "", fmt.Errorf("a charm's id is one letter, A to Z, not %s (%U)", Quote(id), []rune(id)[0])
	}
	return "", fmt.Errorf("a charm's id is one letter, A to Z, not %s", Quote(id))
}
