package tracker

import (
	"fmt"
	"io"
)

// batchSize is how many moves are read before they are made. Both jobs mostly
// wait for memory, and the processor overlaps those waits better when it does one
// job many times over than when the two take turns.
const batchSize = 128

// writtenMove is a move with the line that it came from.
type writtenMove struct {
	Move
	line int64
	text []byte // valid until the next batch
}

// eachMove hands every move to use, and pins its errors on the move's line.
func (r *reader) eachMove(use func(*writtenMove) (work int, err error)) error {
	if err := r.meter.beginMoves(r.part.count); err != nil {
		return err
	}
	room := make([]writtenMove, 0, batchSize)
	for r.part.read < r.part.count {
		batch, readErr := r.readBatch(room)
		for i := range batch {
			move := &batch[i]
			work, err := use(move)
			if err != nil {
				return &FileError{Line: move.line, Text: string(move.text), cause: err}
			}
			r.meter.done++
			if err := r.meter.spend(work); err != nil {
				return err
			}
		}
		if readErr != nil {
			return r.noteTitle(readErr)
		}
	}
	return r.noteTitle(r.expectEnd())
}

// readBatch reads the moves that are at hand, and so never keeps one waiting for a
// slow pipe. With an error, it also returns the moves that came before it.
func (r *reader) readBatch(batch []writtenMove) ([]writtenMove, error) {
	for r.part.read < r.part.count && len(batch) < batchSize {
		if len(batch) > 0 && !r.lines.HasLine() {
			break
		}
		if err := r.lines.Next(); err != nil {
			if err := r.lineFault(err); err != nil {
				return batch, r.cutShort(err)
			}
		}
		// Nearly every line is as a program writes it, and names a player exactly.
		if name, dx, dy, ok := r.part.QuickMove(r.lines.Text, r.separator); ok {
			if player := *r.slotOf(name); player != nobody {
				r.part.read++
				batch = append(batch, writtenMove{Move{int(player), Point{dx, dy}}, r.lines.Number, r.lines.Text})
				continue
			}
		}
		if !r.holdsData() {
			continue
		}
		row, err := r.readRow(r.current())
		if err != nil {
			return batch, err
		}
		batch = append(batch, writtenMove{Move{row.Player, pointOf(row)}, r.lines.Number, r.lines.Text})
	}
	return batch, nil
}

func (r *reader) expectEnd() error {
	err := r.nextData()
	if err == io.EOF {
		return nil
	}
	if err != nil {
		return err
	}
	return r.current().blame(fmt.Errorf("this would be move %d, but the count on line %d says %d", r.part.count+1, r.part.countLine.number, r.part.count))
}
