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

// World is the content of a tracker file.
type World struct {
	tracker.Setup
	Moves []tracker.Move
}

// RuleVariant is one interpretation of the exercise: a meeting rule, and whether players
// collect or meet first.
type RuleVariant struct {
	Rule  tracker.Rule
	Order tracker.Order
}

// Text returns the world in the plain form: no comments or blank lines, and one space
// between fields.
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

// writeRow does not allocate, because a file may have ten million rows.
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
func (w World) Track(variant RuleVariant, explain func(line string)) (*tracker.World, error) {
	options := tracker.Options{Rule: variant.Rule, Order: variant.Order, At: tracker.End}
	return tracker.Track(strings.NewReader(w.Text()), options, explain)
}

// play applies the moves directly, which is faster than Track. It stops at a move that
// overflows.
func (w World) play(variant RuleVariant) (timeline *tracker.Timeline, err error) {
	timeline = tracker.NewTimeline(&w.Setup, variant.Rule)
	if variant.Order != tracker.CollectFirst {
		timeline, _ = timeline.Under(tracker.Options{Rule: variant.Rule, Order: variant.Order}) // it has no move that could fail
	}
	for i, move := range w.Moves {
		if err := timeline.Append(move); err != nil {
			return timeline, fmt.Errorf("at move %d, %w", i+1, err)
		}
	}
	return timeline, nil
}

// Report returns the output of a correct program.
func (w World) Report(variant RuleVariant) (string, error) {
	timeline, err := w.play(variant)
	if err != nil {
		return "", err
	}
	var report strings.Builder
	err = timeline.World.WriteReport(&report)
	return report.String(), err
}
