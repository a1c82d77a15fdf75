package terminal

import (
	"io"
	"slices"
	"time"
)

// lastWait is how long a write may take once the visit has to end.
const lastWait = time.Second

// output writes to a terminal that may stop taking bytes, as a frozen window or a dead
// link does. No write can be called off, so each runs in a goroutine that can be left behind.
type output struct {
	device io.Writer
	ending <-chan struct{}
	// stalled tells that a write was left behind. Another would only get mixed up with it.
	stalled bool
}

// write ignores errors, since the reader notices a terminal that has gone.
func (o *output) write(bytes []byte) {
	if o.stalled || len(bytes) == 0 {
		return
	}
	written := make(chan struct{})
	go func(bytes []byte) {
		defer close(written)
		_, _ = o.device.Write(bytes)
	}(slices.Clone(bytes))
	select {
	case <-written:
		return
	case <-o.ending:
	}
	select {
	case <-written:
	case <-time.After(lastWait):
		o.stalled = true
	}
}
