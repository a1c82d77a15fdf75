// Package plain holds a tracker file as a value that can be edited, and writes it
// in the plain form: the one that a beginner's program reads.
package plain

import (
	"fmt"
	"strings"

	"arcade/tracker"
)

// World is all that a tracker file says.
type World struct {
	tracker.Setup
	Moves []tracker.Move
}

// Reading is one way to read the exercise.
type Reading struct {
	Rule  tracker.Rule
	Order tracker.Order
}

// Text is the world as a file, with no comment or blank line, and one space between fields.
func (w World) Text() string {
	var text strings.Builder
	fmt.Fprintln(&text, len(w.Charms))
	for _, charm := range w.Charms {
		fmt.Fprintf(&text, "%c %d %d %d", charm.Letter, charm.At.X, charm.At.Y, charm.Effect)
		if charm.Text != "" {
			text.WriteString(" " + charm.Text)
		}
		text.WriteString("\n")
	}
	fmt.Fprintln(&text, len(w.Starts))
	for _, start := range w.Starts {
		fmt.Fprintln(&text, start.Name, start.At.X, start.At.Y)
	}
	fmt.Fprintln(&text, len(w.Moves))
	for _, move := range w.Moves {
		fmt.Fprintln(&text, w.Starts[move.Player].Name, move.By.X, move.By.Y)
	}
	return text.String()
}

// Lines counts the lines of Text.
func (w World) Lines() int {
	const counts = 3
	return counts + len(w.Charms) + len(w.Starts) + len(w.Moves)
}

// FirstMoves is the same world with only its first n moves.
func (w World) FirstMoves(n int) World {
	w.Moves = w.Moves[:n:n]
	return w
}

// Track runs the world through the real engine.
func (w World) Track(reading Reading, explain func(line string)) (*tracker.World, error) {
	options := tracker.Options{Rule: reading.Rule, Order: reading.Order, At: tracker.End}
	return tracker.Track(strings.NewReader(w.Text()), options, explain)
}

// Report is what a right program prints for the world.
func (w World) Report(reading Reading) (string, error) {
	end, err := w.Track(reading, nil)
	if err != nil {
		return "", err
	}
	var report strings.Builder
	err = end.WriteReport(&report)
	return report.String(), err
}
