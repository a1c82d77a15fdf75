package terminal

import (
	"os"
	"strconv"

	"github.com/charmbracelet/x/term"
)

// size is the terminal's own word or, where it has none, as on a serial line, the
// environment's or the usual one.
func size(dev *device) (width, height int) {
	width, height, _ = term.GetSize(dev.out.Fd()) // both are 0 after an error
	return knownOr(width, "COLUMNS", 80), knownOr(height, "LINES", 24)
}

func knownOr(reported int, variable string, usual int) int {
	if reported > 0 {
		return reported
	}
	if given, err := strconv.Atoi(os.Getenv(variable)); err == nil && given > 0 {
		return given
	}
	return usual
}
