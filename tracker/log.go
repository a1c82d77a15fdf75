package tracker

import (
	"encoding/binary"
	"slices"
)

// pageSize is how many moves are kept together, in the log and in the script.
// Lists made of pages grow without being copied, so their memory never doubles.
const pageSize = 256

// eventLog is what came of each move, under one rule.
//
// There can be tens of millions of events, and nearly all their fields are small
// numbers. So a page keeps its events packed, as varints, in about a quarter of
// the room. Only the few pages near the current move are ever unpacked.
type eventLog struct {
	pages []*logPage
	len   int    // in moves
	spare []byte // where the last page is packed, until it is full
}

type logPage struct {
	kinds    Kind // the notable ones, of all its moves
	outcomes [pageSize]outcome
	// packed has, for each move with events, its place in the page, its cell and
	// how many events it has, and then those events.
	packed []byte
}

// outcome is a move's notable kinds of event, or else wasIgnored.
type outcome uint8

const wasIgnored = ^outcome(notable)

func (l *eventLog) outcome(i int) outcome { return l.pages[i/pageSize].outcomes[i%pageSize] }

// kinds is the notable kinds of a move, counting from 0.
func (l *eventLog) kinds(i int) Kind { return Kind(l.outcome(i)) & notable }

// add records the next move, which ended on a cell and had these events.
func (l *eventLog) add(ignored bool, cell Point, events []Event) {
	place := l.len % pageSize
	if place == 0 {
		l.turnPage()
	}
	l.len++
	page := l.pages[len(l.pages)-1]
	if ignored {
		page.outcomes[place] = wasIgnored
	}
	if len(events) == 0 {
		return
	}
	l.spare = pack(l.spare, int64(place), cell.X, cell.Y, int64(len(events)))
	for _, e := range events {
		l.spare = pack(l.spare, int64(e.Kind), int64(e.Player), int64(e.Other), int64(e.Charm), int64(e.More), int64(e.Letters), e.Change)
		page.outcomes[place] |= outcome(e.Kind & notable)
		page.kinds |= e.Kind & notable
	}
	page.packed = l.spare
}

// turnPage gives the full page just the memory that it needs, and starts another.
func (l *eventLog) turnPage() {
	if len(l.spare) > 0 {
		l.pages[len(l.pages)-1].packed = slices.Clone(l.spare)
	}
	l.spare = l.spare[:0]
	l.pages = append(l.pages, &logPage{})
}

// unpack appends the events of a page, oldest first, as far as a given move.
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

// packed is what is left to read of the numbers that pack wrote.
type packed []byte

func (p *packed) next() int64 {
	n, size := binary.Varint(*p)
	*p = (*p)[size:]
	return n
}
