// Package solve prints what the games' solvers make of a position.
package solve

import (
	"io"
	"strconv"
	"strings"

	"arcade/ui/internal/option"
)

// Solver is one call of `arcade solve GAME`. Its options describe the position.
type Solver struct {
	Short, Example string
	Options        []option.Option
	Print          func(out io.Writer, asJSON bool) error
}

// pair reads two whole numbers, each from 0 to most.
func pair(text, between string, most int) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, between)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil && min(a, b) >= 0 && max(a, b) <= most
}

func bestLabel(best bool) string {
	if best {
		return "  best"
	}
	return ""
}
