// Package plain holds a tracker file as a value that can be edited, and writes it
// in the plain form: the one that a beginner's program reads.
package plain

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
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
	_ = write(&text, &w.Setup, len(w.Moves), func(i int) tracker.Move { return w.Moves[i] }) // a Builder never fails
	return text.String()
}

func write(to io.Writer, setup *tracker.Setup, moves int, moveAt func(int) tracker.Move) error {
	out := bufio.NewWriter(to)
	fmt.Fprintln(out, len(setup.Charms))
	for _, charm := range setup.Charms {
		writeRow(out, string(charm.Letter), charm.Text, charm.At.X, charm.At.Y, charm.Effect)
	}
	fmt.Fprintln(out, len(setup.Starts))
	for _, start := range setup.Starts {
		writeRow(out, start.Name, "", start.At.X, start.At.Y)
	}
	fmt.Fprintln(out, moves)
	for i := range moves {
		move := moveAt(i)
		writeRow(out, setup.Starts[move.Player].Name, "", move.By.X, move.By.Y)
	}
	return out.Flush()
}

// writeRow allocates nothing, so that ten million rows leave no garbage.
func writeRow(out *bufio.Writer, label, text string, numbers ...int64) {
	row := append(out.AvailableBuffer(), label...)
	for _, number := range numbers {
		row = strconv.AppendInt(append(row, ' '), number, 10)
	}
	if text != "" {
		row = append(append(row, ' '), text...)
	}
	_, _ = out.Write(append(row, '\n')) // Flush reports it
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

// Track runs the world's text through the real engine.
func (w World) Track(reading Reading, explain func(line string)) (*tracker.World, error) {
	options := tracker.Options{Rule: reading.Rule, Order: reading.Order, At: tracker.End}
	return tracker.Track(strings.NewReader(w.Text()), options, explain)
}

// play makes the moves in the real engine, which is quicker than to read them. It
// stops at a move that overflows.
func (w World) play(reading Reading) (timeline *tracker.Timeline, err error) {
	timeline = tracker.NewTimeline(&w.Setup, reading.Rule)
	if reading.Order != tracker.CollectFirst {
		timeline, _ = timeline.Under(tracker.Options{Rule: reading.Rule, Order: reading.Order}) // it has no move that could fail
	}
	for i, move := range w.Moves {
		if err := timeline.Append(move); err != nil {
			return timeline, fmt.Errorf("at move %d, %w", i+1, err)
		}
	}
	return timeline, nil
}

// Report is what a right program prints for the world.
func (w World) Report(reading Reading) (string, error) {
	timeline, err := w.play(reading)
	if err != nil {
		return "", err
	}
	var report strings.Builder
	err = timeline.World.WriteReport(&report)
	return report.String(), err
}
