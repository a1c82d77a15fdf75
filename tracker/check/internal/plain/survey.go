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
	case len(w.Starts) > 0 && !w.survey().sharedCell:
		return 2
	}
	return 3
}

// Oddities tells in which ways the world is not plain. None of them can be mended
// without changing the report.
func (w World) Oddities() []string {
	var foreignNames, noText, wideGaps []string
	for _, start := range w.Starts {
		if strings.ContainsFunc(start.Name, func(r rune) bool { return r > unicode.MaxASCII }) {
			foreignNames = append(foreignNames, "`"+start.Name+"`")
		}
	}
	for _, charm := range w.Charms {
		if charm.Text == "" {
			noText = append(noText, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
		if strings.Contains(charm.Text, "  ") {
			wideGaps = append(wideGaps, fmt.Sprintf("%c at %s", charm.Letter, charm.At))
		}
	}
	const warning = "a beginner's program may trip over "
	var oddities []string
	if len(foreignNames) > 0 {
		oddities = append(oddities, warning+"a name that is not ASCII: "+firstFew(foreignNames))
	}
	if len(noText) > 0 {
		oddities = append(oddities, warning+"a charm with no text: "+firstFew(noText))
	}
	if len(wideGaps) > 0 {
		oddities = append(oddities, warning+"a text with several spaces in a row: "+firstFew(wideGaps))
	}
	if w.survey().wideValue {
		oddities = append(oddities, warning+"a number that does not fit 32 bits")
	}
	return oddities
}

// findings is what happens at any time in a world, under the default reading.
type findings struct {
	sharedCell bool
	wideValue  bool // one that does not fit 32 bits
}

func (f *findings) see(values ...int64) {
	for _, value := range values {
		if value < math.MinInt32 || value > math.MaxInt32 {
			f.wideValue = true
		}
	}
}

func (w World) survey() (found findings) {
	for _, charm := range w.Charms {
		found.see(charm.At.X, charm.At.Y, charm.Effect)
	}
	standing := map[tracker.Point][]int{}
	for player, start := range w.Starts {
		found.see(start.At.X, start.At.Y)
		standing[start.At] = append(standing[start.At], player)
	}
	found.sharedCell = len(standing) < len(w.Starts)

	timeline := tracker.NewTimeline(&w.Setup, tracker.Effects)
	for _, move := range w.Moves {
		from := timeline.World.Players[move.Player].At
		if timeline.Append(move) != nil {
			found.wideValue = true // it does not even fit 64 bits
			return found
		}
		to := timeline.World.Players[move.Player].At
		found.see(move.By.X, move.By.Y, to.X, to.Y)

		standing[from] = slices.DeleteFunc(standing[from], func(player int) bool { return player == move.Player })
		standing[to] = append(standing[to], move.Player)
		if len(standing[to]) > 1 {
			found.sharedCell = true
		}
		for _, player := range standing[to] {
			found.see(timeline.World.Players[player].Health)
		}
	}
	return found
}
