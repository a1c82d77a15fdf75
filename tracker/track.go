package tracker

import (
	"fmt"
	"io"
	"math"
)

// End is the value of Options.At that means the last move.
const End = -1

// Options says how to run a file.
type Options struct {
	Rule  Rule
	Order Order
	// At is the number of moves after which to return the world, or End.
	// The rest of the file is still validated.
	At       int64
	Progress Progress
	// Encoding is the file's encoding, unless the file has a byte-order mark.
	Encoding Encoding
}

// run reads a file's charms and players, and calls play with the initial world and
// the resolved value of At. play must read the moves.
func (o Options) run(in io.Reader, maxMoves int64, play func(r *reader, world *World, at int64) error) error {
	meter := &meter{progress: o.Progress}
	r := newReader(in, o.Encoding, meter)
	world, at, err := o.begin(r, maxMoves)
	if err == nil {
		err = play(r, world, at)
	}
	if meter.stopped != nil {
		return meter.stopped // unwrapped: the current line did not cause it
	}
	return err
}

func (o Options) begin(r *reader, maxMoves int64) (world *World, at int64, err error) {
	if err := r.readSetup(maxMoves); err != nil {
		return nil, 0, r.withTitleHint(err)
	}
	moves := r.part.count
	if o.At > moves {
		return nil, 0, &FileError{cause: fmt.Errorf("there is no move %d: the file has %s", o.At, plural(moves, "move"))}
	}
	at = o.At
	if at == End {
		at = moves
	}
	world, err = newWorld(r.setup, o.Rule, o.Order, r.meter)
	return world, at, err
}

// Track runs a file and returns the world after options.At moves. Its memory does not
// grow with the number of moves. If explain is not nil, it is called with a line
// about each move up to At.
func Track(in io.Reader, options Options, explain func(line string)) (*World, error) {
	var wanted *World
	err := options.run(in, math.MaxInt64, func(r *reader, world *World, at int64) error {
		wanted = world
		return r.eachMove(func(move Move) (work int, err error) {
			if world.Moves == at {
				wanted = new(World).copyFrom(world)
				explain = nil
			}
			step, err := world.apply(move)
			if err != nil {
				return 0, err
			}
			if explain == nil {
				return step.work, nil
			}
			line := world.explain()
			explain(line)
			return step.work + textWork + len(line), nil
		})
	})
	if err != nil {
		return nil, err
	}
	return wanted, nil
}

// Load reads a file into a timeline.
func Load(in io.Reader, options Options) (*Timeline, error) {
	var t *Timeline
	err := options.run(in, maxTimeline, func(r *reader, world *World, at int64) error {
		t = newTimeline(world)
		err := r.eachMove(func(move Move) (work int, err error) {
			t.moves.add(move, r.lines.Number)
			t.moves.setText(world.Starts[move.Player].Name, r.lines.Text)
			err = t.record(move)
			return world.step.work, err
		})
		if err != nil {
			return err
		}
		return t.seek(int(at), r.meter)
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}
