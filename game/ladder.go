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
