package plain

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"arcade/tracker"
)

// Problem returns the first problem of the exercise that allows this input. Problem 1 has
// one player and no repeated letter, in problem 2 players never share a cell, and problem
// 3 allows everything.
func (w World) Problem() int {
	var letters tracker.Letters
	for _, charm := range w.Charms {
		letters = letters.With(charm.Letter)
	}
	switch {
	case len(w.Starts) == 1 && letters.Len() == len(w.Charms):
		return 1
	case len(w.Starts) > 0 && !w.sharesACell():
		return 2
	}
	return 3
}

// sharesACell reports whether two players are ever on the same cell, under the default
// variant.
func (w World) sharesACell() bool {
	taken := map[tracker.Point]bool{}
	for _, start := range w.Starts {
		taken[start.At] = true
	}
	if len(taken) < len(w.Starts) {
		return true
	}
	timeline := tracker.NewTimeline(&w.Setup, tracker.Effects)
	for _, move := range w.Moves {
		delete(taken, timeline.World.Players[move.Player].At)
		if timeline.Append(move) != nil {
			return false // it overflows, so no later move is made
		}
		cell := timeline.World.Players[move.Player].At
		if taken[cell] {
			return true
		}
		taken[cell] = true
	}
	return false
}

// Warnings lists the features of the input that a beginner's program may not handle. They
// cannot be removed without changing the report.
func (w World) Warnings() []string {
	timeline, overflow := w.play(RuleVariant{})
	return warnings(&w.Setup, overflow != nil || exceeds32Bits(timeline))
}

func warnings(setup *tracker.Setup, hasWideNumber bool) (notes []string) {
	var nonASCIINames, noText, repeatedSpaces []string
	for _, start := range setup.Starts {
		if strings.ContainsFunc(start.Name, func(r rune) bool { return r > unicode.MaxASCII }) {
			nonASCIINames = append(nonASCIINames, "`"+start.Name+"`")
		}
	}
	for _, charm := range setup.Charms {
		if charm.Text == "" {
			noText = append(noText, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
		if strings.Contains(charm.Text, "  ") {
			repeatedSpaces = append(repeatedSpaces, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
	}
	const warning = "a beginner's program may trip over "
	if len(nonASCIINames) > 0 {
		notes = append(notes, warning+"a name that is not ASCII: "+firstFew(nonASCIINames))
	}
	if len(noText) > 0 {
		notes = append(notes, warning+"a charm with no text: "+firstFew(noText))
	}
	if len(repeatedSpaces) > 0 {
		notes = append(notes, warning+"a text with several spaces in a row: "+firstFew(repeatedSpaces))
	}
	if hasWideNumber {
		notes = append(notes, warning+"a number that does not fit 32 bits")
	}
	return notes
}

// exceeds32Bits reports whether any number in the file, or any position or health along
// the way, does not fit in 32 bits. It moves the timeline's position.
func exceeds32Bits(timeline *tracker.Timeline) bool {
	world := timeline.World
	if isWide(timeline.Low.X, timeline.Low.Y, timeline.High.X, timeline.High.Y) {
		return true
	}
	if slices.ContainsFunc(world.Charms, func(charm tracker.Charm) bool { return isWide(charm.Effect) }) {
		return true
	}
	for i := range timeline.Len() {
		timeline.SeekTo(i + 1)
		move := timeline.Move(i)
		if isWide(move.By.X, move.By.Y, world.Players[move.Player].Health) {
			return true
		}
		for player := range world.Affected() {
			if isWide(world.Players[player].Health) {
				return true
			}
		}
	}
	return false
}

func isWide(numbers ...int64) bool {
	return slices.Min(numbers) < math.MinInt32 || slices.Max(numbers) > math.MaxInt32
}
