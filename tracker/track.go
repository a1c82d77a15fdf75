package tracker

import (
	"fmt"
	"io"
	"math"
)

// Progress hears now and then how many moves are done. An error from it stops the work.
type Progress func(done, total int64) error

func (p Progress) report(done, total int64) error {
	const every = 1 << 12
	if p == nil || done%every != 0 {
		return nil
	}
	return p(done, total)
}

// End stands for the last move, however many there are.
const End = -1

// Options says how to run a file.
type Options struct {
	Rule  Rule
	Order Order
	// At is the number of moves after which the world is wanted, or End.
	// The rest of the file is checked all the same.
	At       int64
	Progress Progress
	// Encoding is the file's, if it is known.
	Encoding Encoding
	// Note, if not nil, is told what the reader had to guess: that a line is in
	// Windows-1252. The sentence names the line, but not the file.
	Note func(string)
}

// open reads up to the first move, and works out the move that is wanted.
func (o Options) open(in io.Reader, maxMoves int64) (r *reader, at int64, err error) {
	switch r, err = newReader(in, maxMoves); {
	case err != nil:
		return nil, 0, err
	case o.At > r.part.count:
		return nil, 0, &FileError{cause: fmt.Errorf("there is no move %d: the file has %s", o.At, plural(r.part.count, "move"))}
	case o.At == End:
		return r, r.part.count, nil
	}
	return r, o.At, nil
}

// Track streams a file through the world, in memory that does not grow with its
// moves. If explain is not nil, it gets a line about each move up to At.
func Track(in io.Reader, options Options, explain func(line string)) (*World, error) {
	r, at, err := options.open(in, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	world := newWorld(r.setup, options.Rule, options.Order)
	wanted := world
	err = r.eachMove(options.Progress, func(move Move) error {
		if world.Moves == at {
			wanted, explain = new(World).become(world), nil
		}
		step, err := world.apply(move)
		if err == nil && explain != nil {
			explain(world.explain(step))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return wanted, nil
}

// Load reads a file into a timeline.
func Load(in io.Reader, options Options) (*Timeline, error) {
	r, at, err := options.open(in, maxTimeline)
	if err != nil {
		return nil, err
	}
	t := newTimeline(r.setup, options.Rule, options.Order)
	if err := r.eachMove(options.Progress, func(move Move) error { return t.record(move, r.number) }); err != nil {
		return nil, err
	}
	t.SeekTo(int(at))
	return t, nil
}
