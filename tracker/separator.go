package tracker

import (
	"fmt"

	"arcade/tracker/internal/syntax"
)

// A file has one separator, and its first row nearly always shows which. But a player
// such as `Apollo 11 2,100,200` reads both with spaces and with commas. Such rows wait
// until a later player, or else the first move, settles it.
type waitingPlayers struct {
	shape syntax.Shape
	lines []fileLine
}

// settleSeparator decides the separator if the line reads with only one, and then
// adds the players who waited for that.
func (r *reader) settleSeparator(line string) error {
	choices := r.part.Separators(line)
	if len(choices) > 1 {
		return nil
	}
	r.separator = choices[0]
	for _, line := range r.waiting.lines {
		row, err := r.waiting.shape.Read(line.text, r.separator)
		if err != nil {
			return line.wrap(err)
		}
		r.noteDoubts(row, line)
		if err := r.addPlayer(row, line); err != nil {
			return err
		}
	}
	r.waiting.lines = nil
	return nil
}

// settleByFirstMove is the last chance for players who still wait.
func (r *reader) settleByFirstMove() error {
	if len(r.waiting.lines) == 0 {
		return nil
	}
	move, err := r.peek()
	if err == nil && move != "" {
		err = r.settleSeparator(move)
	}
	if err != nil || len(r.waiting.lines) == 0 {
		return err
	}
	first := r.waiting.lines[0]
	choices := r.waiting.shape.Separators(first.text)
	return first.wrap(fmt.Errorf("the row is ambiguous: its fields could be parted by %s or by %s; put the name in quotes, or write the numbers in digits alone",
		choices[0].Name(), choices[1].Name()))
}
