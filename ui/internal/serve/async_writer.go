package serve

import (
	"bytes"
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	maxPendingBytes = 1 << 20
	flushTimeout    = 250 * time.Millisecond
)

// AsyncWriter is a log destination whose Write never blocks and never fails, even if the
// underlying writer is a paused terminal, an unread pipe or a full disk. It buffers lines
// for a goroutine to write. Lines that overflow the buffer or cannot be written are
// dropped, and their number is logged with the next write that succeeds.
type AsyncWriter struct {
	out  io.Writer
	done chan struct{}

	mu      sync.Mutex
	changed *sync.Cond
	pending []byte
	dropped int
	closed  bool
}

// NewAsyncWriter returns an AsyncWriter that writes to out until it is closed.
func NewAsyncWriter(out io.Writer) *AsyncWriter {
	w := &AsyncWriter{out: out, done: make(chan struct{})}
	w.changed = sync.NewCond(&w.mu)
	go w.run()
	return w
}

// Write queues or drops lines, which must be complete.
func (w *AsyncWriter) Write(lines []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.pending) >= maxPendingBytes {
		w.dropped += countLines(lines)
	} else {
		w.pending = append(w.pending, lines...)
		w.changed.Signal()
	}
	return len(lines), nil
}

// Close waits briefly for the queued lines to be written. It returns false if the
// underlying writer is still blocked; writing then continues in the background.
func (w *AsyncWriter) Close() (flushed bool) {
	w.mu.Lock()
	w.closed = true
	w.changed.Signal()
	w.mu.Unlock()
	select {
	case <-w.done:
		return true
	case <-time.After(flushTimeout):
		return false
	}
}

func (w *AsyncWriter) run() {
	defer close(w.done)
	unreported := 0
	for {
		lines, dropped := w.takePending()
		if len(lines) == 0 {
			return
		}
		n, _ := w.out.Write(lines)
		unreported += dropped + countLines(lines[n:])
		if unreported > 0 && w.reportDropped(unreported) == nil {
			unreported = 0
		}
	}
}

// takePending waits for lines and returns them, with the number dropped after them.
// It returns no lines once the writer is closed and empty.
func (w *AsyncWriter) takePending() (lines []byte, dropped int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.pending) == 0 && !w.closed {
		w.changed.Wait()
	}
	lines, dropped = w.pending, w.dropped
	w.pending, w.dropped = nil, 0
	return lines, dropped
}

func (w *AsyncWriter) reportDropped(count int) error {
	var line bytes.Buffer
	slog.New(slog.NewTextHandler(&line, nil)).Warn("log lines dropped", "count", count)
	_, err := line.WriteTo(w.out)
	return err
}

func countLines(text []byte) int { return bytes.Count(text, []byte("\n")) }
