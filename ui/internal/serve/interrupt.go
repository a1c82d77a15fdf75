package serve

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"

	"arcade/ui/internal/terminal"
)

// maxReadAhead bounds the unread input in which a Ctrl+C can be seen.
const maxReadAhead = 64 << 10

var errInterrupted = errors.New("interrupted")

// interruptReader makes Ctrl+C cancel a visit even while the visit is not reading, as a
// terminal driver does. A goroutine reads ahead into a buffer and looks for the key.
// Once a screen has put the terminal in raw mode, Ctrl+C is an ordinary key: the goroutine
// exits, and Read drains the buffer and then reads the source directly.
type interruptReader struct {
	source io.Reader

	mu      sync.Mutex
	changed *sync.Cond
	buffer  bytes.Buffer
	raw     bool
	// stopped is set when the goroutine has exited.
	stopped bool
}

func newInterruptReader(ctx context.Context, cancel context.CancelCauseFunc, source io.Reader) *interruptReader {
	r := &interruptReader{source: source}
	r.changed = sync.NewCond(&r.mu)
	context.AfterFunc(ctx, r.makeRaw) // frees a goroutine that is waiting for room in the buffer
	go r.readAhead(cancel)
	return r
}

func (r *interruptReader) readAhead(cancel context.CancelCauseFunc) {
	chunk := make([]byte, 256)
	for stopped := false; !stopped; {
		n, err := r.source.Read(chunk)

		r.mu.Lock()
		if !r.raw && bytes.IndexByte(chunk[:n], ctrlC) >= 0 {
			cancel(errInterrupted)
		}
		r.buffer.Write(chunk[:n])
		r.changed.Broadcast()
		for r.buffer.Len() >= maxReadAhead && !r.raw {
			r.changed.Wait()
		}
		stopped = err != nil || r.raw // the source repeats its error to the next reader
		r.stopped = stopped
		r.changed.Broadcast()
		r.mu.Unlock()
	}
}

func (r *interruptReader) Read(buffer []byte) (int, error) {
	r.mu.Lock()
	for r.buffer.Len() == 0 && !r.stopped {
		r.changed.Wait()
	}
	if r.buffer.Len() == 0 {
		r.mu.Unlock()
		return r.source.Read(buffer)
	}
	defer r.mu.Unlock()
	r.changed.Broadcast()
	return r.buffer.Read(buffer)
}

// makeRaw stops the search for Ctrl+C for the rest of the visit.
func (r *interruptReader) makeRaw() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.raw = true
	r.changed.Broadcast()
}

// remoteTerminal is a visitor's terminal. Putting it in raw mode makes Ctrl+C an ordinary key.
type remoteTerminal struct {
	*terminal.Remote
	input  *interruptReader
	stream *stream
}

func (t remoteTerminal) MakeRaw(mouse bool) error {
	t.input.makeRaw()
	t.stream.raw.Store(true)
	return t.Remote.MakeRaw(mouse)
}
