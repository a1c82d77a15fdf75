package plain

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"arcade/tracker"
)

// Problem is the earliest stage of the exercise in which the world may be set:
// 1 has one player and no letter in two places, in 2 no two players ever share a
// cell, and 3 has everything.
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

// sharesACell reports whether two players are ever on one cell, under the default reading.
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

// Oddities tells in which ways the world is not plain. None of them can be mended
// without changing the report.
func (w World) Oddities() []string {
	timeline, overflow := w.play(Reading{})
	return oddities(&w.Setup, overflow != nil || leaves32Bits(timeline))
}

func oddities(setup *tracker.Setup, hasWideNumber bool) (notes []string) {
	var foreignNames, noText, wideGaps []string
	for _, start := range setup.Starts {
		if strings.ContainsFunc(start.Name, func(r rune) bool { return r > unicode.MaxASCII }) {
			foreignNames = append(foreignNames, "`"+start.Name+"`")
		}
	}
	for _, charm := range setup.Charms {
		if charm.Text == "" {
			noText = append(noText, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
		if strings.Contains(charm.Text, "  ") {
			wideGaps = append(wideGaps, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
	}
	const warning = "a beginner's program may trip over "
	if len(foreignNames) > 0 {
		notes = append(notes, warning+"a name that is not ASCII: "+firstFew(foreignNames))
	}
	if len(noText) > 0 {
		notes = append(notes, warning+"a charm with no text: "+firstFew(noText))
	}
	if len(wideGaps) > 0 {
		notes = append(notes, warning+"a text with several spaces in a row: "+firstFew(wideGaps))
	}
	if hasWideNumber {
		notes = append(notes, warning+"a number that does not fit 32 bits")
	}
	return notes
}

// leaves32Bits reports whether a number of the file, or anyone's place or health
// at any time, does not fit 32 bits. It winds the timeline as it looks.
func leaves32Bits(timeline *tracker.Timeline) bool {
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
