package game

import "fmt"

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

// MostStars is what a level can earn.
const MostStars = 3

// MostRetries is where the count of retries stops.
const MostRetries = 1_000_000

// Effort is what it has taken to get as far with a deal.
type Effort struct {
	Retries int  `json:"retries,omitempty"`
	Hinted  bool `json:"hinted,omitempty"`
	Undone  bool `json:"undone,omitempty"`
	GaveUp  bool `json:"gave_up,omitempty"`
}

// Stars is what a solved puzzle earns. A given deal could have been studied beforehand.
func (e Effort) Stars(given bool) int {
	switch {
	case e.GaveUp:
		return 0
	case given || e.Hinted:
		return 1
	case e.Undone || e.Retries > 0:
		return 2
	}
	return MostStars
}

// LevelText sums up a finished try at a level.
func LevelText(level int, outcome Outcome) string {
	if outcome == Won {
		return fmt.Sprintf("level %d solved", level)
	}
	return fmt.Sprintf("level %d not solved", level)
}
