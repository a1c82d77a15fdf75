package terminal

import (
	"cmp"
	"io"
	"sync"
)

// Remote is a terminal at the other end of a stream. The client puts it in raw mode and reports its size.
type Remote struct {
	io.ReadWriter
	// OnInput, if not nil, is called for each key, mouse event and paste while Run is reading.
	// Unlike a read, it shows that a person is there. Set it before calling Run.
	OnInput func()

	events chan Event

	mutex         sync.Mutex
	width, height int
}

// NewRemote returns a device that reads and writes stream.
func NewRemote(stream io.ReadWriter, width, height int) *Remote {
	return &Remote{ReadWriter: stream, events: make(chan Event, 1), width: width, height: height}
}

// Resize records a new size. It never blocks: several resizes in a row become one event.
func (r *Remote) Resize(width, height int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.width, r.height = width, height
	select {
	case r.events <- Resized:
	default:
	}
}

// Size returns the last size reported, or 80×24 if that was 0×0.
func (r *Remote) Size() (width, height int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return cmp.Or(r.width, defaultWidth), cmp.Or(r.height, defaultHeight)
}

// Events delivers Resized events.
func (r *Remote) Events() <-chan Event { return r.events }

// Capabilities excludes Suspend, because the client's shell is not this process's.
func (*Remote) Capabilities() Capabilities { return Capabilities{Queries: true, Shared: true} }

// MakeRaw does nothing: the client has done it.
func (*Remote) MakeRaw(bool) error { return nil }

// Restore does nothing: the client will do it.
func (*Remote) Restore() {}

// NoteInput calls OnInput.
func (r *Remote) NoteInput() {
	if r.OnInput != nil {
		r.OnInput()
	}
}

// Suspend does nothing.
func (*Remote) Suspend() {}
