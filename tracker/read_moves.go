package tracker

import (
	"fmt"
	"io"
)

// eachMove calls use for every move, while r.lines is on the move's line, and adds
// that line to any error. use returns the work it did, for progress reports.
func (r *reader) eachMove(use func(Move) (work int, err error)) error {
	if err := r.meter.beginMoves(r.part.count); err != nil {
		return err
	}
	for r.part.read < r.part.count {
		move, err := r.nextMove()
		if err != nil {
			return r.withTitleHint(err)
		}
		work, err := use(move)
		if err != nil {
			return r.current().wrap(err)
		}
		r.meter.done++
		if err := r.meter.addWork(work); err != nil {
			return err
		}
	}
	return r.withTitleHint(r.expectEnd())
}

func (r *reader) nextMove() (Move, error) {
	for {
		if err := r.lines.NextUnchecked(); err != nil {
			return Move{}, r.unexpectedEOF(r.lineError(err))
		}
		// Fast path: two plain numbers and the exact name of a player. Such a
		// line cannot hold an encoding error.
		if name, dx, dy, ok := r.parser.QuickMove(r.lines.Text); ok {
			if player := *r.slotOf(name); player != noIndex {
				r.part.read++
				return Move{int(player), Point{dx, dy}}, nil
			}
		}
		if err := r.lines.Check(); err != nil {
			return Move{}, r.lineError(err)
		}
		if r.isData() {
			row, err := r.parseRow()
			return Move{row.Player, pointOf(row)}, err
		}
	}
}

func (r *reader) expectEnd() error {
	err := r.nextData()
	if err == io.EOF {
		return nil
	}
	if err != nil {
		return err
	}
	return r.current().wrap(fmt.Errorf("this would be move %d, but the count on line %d says %d", r.part.count+1, r.part.countLine.number, r.part.count))
}
