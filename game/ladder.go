package game

import (
	"fmt"
	"slices"
)

// Levels is the length of every puzzle ladder.
const Levels = 20

// CheckLevel says why a number is not a level, if it is not.
func CheckLevel(level int) error {
	if level < 1 || level > Levels {
		return fmt.Errorf("the levels are 1 to %d, not %d", Levels, level)
	}
	return nil
}

// AtLevel is a level's entry in a ladder's table, or empty for a number that is no level.
func AtLevel[Entry any](table *[Levels]Entry, level int) (entry Entry) {
	if CheckLevel(level) != nil {
		return entry
	}
	return table[level-1]
}

// MaxStars is what a level can earn.
const MaxStars = 3

// MaxRetries is where the count of retries stops.
const MaxRetries = 1_000_000

// Effort records the retries and the help used on a puzzle.
type Effort struct {
	Retries int  `json:"retries,omitempty"`
	Hinted  bool `json:"hinted,omitempty"`
	Undone  bool `json:"undone,omitempty"`
	GaveUp  bool `json:"gave_up,omitempty"`
}

// Stars returns what solving the puzzle earns, given the help so far.
func (h *Header) Stars() int {
	switch {
	case h.GaveUp:
		return 0
	case h.Given || h.Hinted:
		return 1
	case h.Undone || h.Retries > 0:
		return 2
	}
	return MaxStars
}

// LevelStars is what each level has earned, from level 1 on.
type LevelStars [Levels]int

// Total counts the stars.
func (s LevelStars) Total() (total int) {
	for _, stars := range s {
		total += stars
	}
	return total
}

// Solved counts the levels that have any.
func (s LevelStars) Solved() (levels int) {
	for _, stars := range s {
		if stars > 0 {
			levels++
		}
	}
	return levels
}

// FirstUnsolved is the lowest level with no star, or else the top one.
func (s LevelStars) FirstUnsolved() int {
	if i := slices.Index(s[:], 0); i >= 0 {
		return i + 1
	}
	return Levels
}
