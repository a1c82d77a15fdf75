package tracker

import (
	"encoding/binary"
	"slices"
)

// pageSize is the number of moves in one page of the event log or the move list.
// A paged list grows without being copied, so its memory never doubles.
const pageSize = 256

// eventLog stores the events of every move under one rule.
//
// There can be tens of millions of events, and nearly all their fields are small
// numbers. Each page therefore stores its events as varints, in about a quarter of
// the space. Only the pages near the current move are unpacked.
type eventLog struct {
	pages  []*logPage
	len    int    // in moves
	buffer []byte // backs the last page's packed events until the page is full
}

type logPage struct {
	kinds    Kind // the union of the notable kinds in the page
	outcomes [pageSize]outcome
	// packed holds, for each move that has events: its index in the page, its cell,
	// the number of events, and the events.
	packed []byte
}

// outcome is a move's notable event kinds, or wasIgnored.
type outcome uint8

const wasIgnored = ^outcome(notable)

func (l *eventLog) outcome(i int) outcome { return l.pages[i/pageSize].outcomes[i%pageSize] }

// kinds returns the notable event kinds of move i, counting from 0.
func (l *eventLog) kinds(i int) Kind { return Kind(l.outcome(i)) & notable }

// add records the next move, which ended on a cell and had these events.
func (l *eventLog) add(ignored bool, cell Point, events []Event) {
	index := l.len % pageSize
	if index == 0 {
		l.startPage()
	}
	l.len++
	page := l.pages[len(l.pages)-1]
	if ignored {
		page.outcomes[index] = wasIgnored
	}
	if len(events) == 0 {
		return
	}
	l.buffer = pack(l.buffer, int64(index), cell.X, cell.Y, int64(len(events)))
	for _, e := range events {
		l.buffer = pack(l.buffer, int64(e.Kind), int64(e.Player), int64(e.Other), int64(e.Charm), int64(e.More), int64(e.Letters), e.Change)
		page.outcomes[index] |= outcome(e.Kind & notable)
		page.kinds |= e.Kind & notable
	}
	page.packed = l.buffer
}

// startPage copies the full page's events out of the shared buffer, and starts a new page.
func (l *eventLog) startPage() {
	if len(l.buffer) > 0 {
		l.pages[len(l.pages)-1].packed = slices.Clone(l.buffer)
	}
	l.buffer = l.buffer[:0]
	l.pages = append(l.pages, &logPage{})
}

// unpack appends a page's events up to lastMove, oldest first.
func (l *eventLog) unpack(events []Event, page, lastMove int) []Event {
	in := packed(l.pages[page].packed)
	for len(in) > 0 {
		move := page*pageSize + int(in.next()) + 1
		if move > lastMove {
			break
		}
		e := Event{Move: int32(move)}
		e.At.X = in.next()
		e.At.Y = in.next()
		for range in.next() {
			e.Kind = Kind(in.next())
			e.Player = int32(in.next())
			e.Other = int32(in.next())
			e.Charm = int32(in.next())
			e.More = int32(in.next())
			e.Letters = Letters(in.next())
			e.Change = in.next()
			events = append(events, e)
		}
	}
	return events
}

func pack(to []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		to = binary.AppendVarint(to, n)
	}
	return to
}

// packed is the unread part of a buffer that pack wrote.
type packed []byte

func (p *packed) next() int64 {
	n, size := binary.Varint(*p)
	*p = (*p)[size:]
	return n
}
