package hotcold

import (
	"encoding/json"
	"fmt"
)

// Marks is a set of numbers from 0 to 99: those that a puzzle's secret may be.
type Marks struct{ marked [Highest + 1]bool }

var everyNumber = Range{0, Highest}

func marksOf(numbers []int) (marks Marks) {
	for _, number := range numbers {
		marks.marked[number] = true
	}
	return marks
}

// Has reports whether a number is marked.
func (m Marks) Has(number int) bool { return everyNumber.Has(number) && m.marked[number] }

// List returns the marks, lowest first.
func (m Marks) List() []int { return m.within(everyNumber) }

// Len counts the marks.
func (m Marks) Len() int { return len(m.List()) }

func (m Marks) within(r Range) (numbers []int) {
	for number := r.Lo; number <= r.Hi; number++ {
		if m.marked[number] {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Split returns the groups that a guess cuts the marks into: cold below, warm
// below, warm above and cold above. The guess itself is in none.
func (m Marks) Split(guess int) (groups [4][]int) {
	clues := cluesFor(guess)
	for i := range groups {
		groups[i] = m.within(everyNumber.narrow(clues[i]))
	}
	return groups
}

// MarshalJSON writes the marks as a list.
func (m Marks) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]int{}, m.List()...)) // never null
}

// UnmarshalJSON reads a list of different numbers from 0 to 99.
func (m *Marks) UnmarshalJSON(text []byte) error {
	var numbers []*int // with a plain int, null would be read as 0
	if err := json.Unmarshal(text, &numbers); err != nil {
		return fmt.Errorf("the marks are a list of whole numbers: %w", err)
	}
	var read Marks
	for _, number := range numbers {
		switch {
		case number == nil:
			return fmt.Errorf("a mark is a number from 0 to %d, not null", Highest)
		case !everyNumber.Has(*number):
			return fmt.Errorf("a mark is a number from 0 to %d, not %d", Highest, *number)
		case read.Has(*number):
			return fmt.Errorf("%d is marked twice", *number)
		}
		read.marked[*number] = true
	}
	*m = read
	return nil
}
