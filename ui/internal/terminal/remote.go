package terminal

import (
	"cmp"
	"io"
	"sync"
)

// Remote is a terminal at the far end of a stream. Whoever is there has made it raw,
// and tells its size.
type Remote struct {
	io.ReadWriter
	events chan Event

	mutex         sync.Mutex
	width, height int
}

// NewRemote makes a device of a stream.
func NewRemote(stream io.ReadWriter, width, height int) *Remote {
	return &Remote{ReadWriter: stream, events: make(chan Event, 1), width: width, height: height}
}

// Resize never waits. Of many sizes in a row, only the newest matters.
func (r *Remote) Resize(width, height int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.width, r.height = width, height
	select {
	case r.events <- Resized:
	default:
	}
}

// Size is the usual one for a terminal that says 0×0.
func (r *Remote) Size() (width, height int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return cmp.Or(r.width, usualWidth), cmp.Or(r.height, usualHeight)
}

// Events tells of new sizes.
func (r *Remote) Events() <-chan Event { return r.events }

// Abilities leaves suspending out: the shell is not this process's.
func (*Remote) Abilities() Abilities { return Abilities{Answers: true} }

// MakeRaw is the far end's job.
func (*Remote) MakeRaw(bool) error { return nil }

// Restore is the far end's job.
func (*Remote) Restore() {}

// Suspend does nothing.
func (*Remote) Suspend() {}
