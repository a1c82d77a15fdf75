package terminal

import (
	"io"
	"slices"
	"time"
)

// finalWriteTimeout is how long a write may take once the session has to end.
const finalWriteTimeout = time.Second

// timeoutWriter writes to a terminal that may block for ever, as a frozen window or a dead
// connection does. A write cannot be cancelled, so each runs in a goroutine that can be
// abandoned.
type timeoutWriter struct {
	device io.Writer
	done   <-chan struct{}
	// stalled is set once a write has been abandoned. Later writes are dropped, as they could
	// interleave with it.
	stalled bool
}

// write ignores errors, because the reader detects a closed terminal.
func (w *timeoutWriter) write(bytes []byte) {
	if w.stalled || len(bytes) == 0 {
		return
	}
	written := make(chan struct{})
	go func(bytes []byte) {
		defer close(written)
		_, _ = w.device.Write(bytes)
	}(slices.Clone(bytes))
	select {
	case <-written:
		return
	case <-w.done:
	}
	select {
	case <-written:
	case <-time.After(finalWriteTimeout):
		w.stalled = true
	}
}
