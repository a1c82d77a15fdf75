package serve

import (
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// stream wraps a session's channel with the idle timeout, input throttling and the write timeout.
type stream struct {
	connection *connection
	channel    ssh.Channel
	// input is the channel, or an interruptReader on it if the visit has a terminal.
	input     io.Reader
	ctx       context.Context
	idleTimer *time.Timer
	// raw is set once screens read the input. A read may then be the terminal's reply to a query, so
	// only the input that the device reports resets idleTimer.
	raw atomic.Bool
	// lastFullRead is when the previous read returned, or zero if that read was not full.
	lastFullRead time.Time
	// writeMu serializes writes, because concurrent writes would corrupt the channel.
	writeMu sync.Mutex
}

func newStream(ctx context.Context, cancel context.CancelCauseFunc, c *connection, channel ssh.Channel) *stream {
	limit := c.server.options.Limits.IdleTimeout
	idleTimer := time.AfterFunc(limit, func() { cancel(fmt.Errorf("nothing was typed for %g minutes, which is the limit", limit.Minutes())) })
	return &stream{connection: c, channel: channel, input: channel, ctx: ctx, idleTimer: idleTimer}
}

// Read throttles a client that floods the server with input. Typing seldom fills a read of
// maxRead bytes. After a full read, the next one sleeps nine times as long as the caller
// took to process it, which holds line mode or a paste to a tenth of a core. Reads are small
// so that the work between sleeps is too short to delay other visitors. Screens handle their
// keys from a queue, so that work is not seen here, and package terminal throttles it.
func (s *stream) Read(buffer []byte) (int, error) {
	const maxRead, sleepFactor, maxSleep = 32, 9, time.Second
	if !s.lastFullRead.IsZero() {
		select {
		case <-time.After(min(sleepFactor*time.Since(s.lastFullRead), maxSleep)):
		case <-s.ctx.Done():
		}
	}
	n, err := s.input.Read(buffer[:min(len(buffer), maxRead)])
	s.lastFullRead = time.Time{}
	if n == maxRead {
		s.lastFullRead = time.Now()
	}
	if n > 0 && !s.raw.Load() {
		s.resetIdleTimer()
	}
	return n, err
}

func (s *stream) resetIdleTimer() {
	if s.ctx.Err() == nil {
		s.idleTimer.Reset(s.connection.server.options.Limits.IdleTimeout)
	}
}

func (s *stream) Write(data []byte) (int, error) { return s.writeTo(s.channel, data) }

func (s *stream) writeTo(w io.Writer, data []byte) (n int, err error) {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.connection.withTimeout("it takes no output", func() { n, err = w.Write(data) })
	return n, err
}

// stderrWriter writes to a stream's standard error.
type stderrWriter struct{ stream *stream }

func (w stderrWriter) Write(data []byte) (int, error) {
	return w.stream.writeTo(w.stream.channel.Stderr(), data)
}

// cancelableReader reads a stream until the visit's context is canceled. It returns io.EOF
// only if the client closed its input deliberately, because a game may treat EOF as a move.
type cancelableReader struct {
	stream *stream
	once   sync.Once
	pipe   *io.PipeReader
}

func (r *cancelableReader) Read(buffer []byte) (int, error) {
	r.once.Do(func() { // started lazily, or it would steal input from a visit that reads the Device
		reader, writer := io.Pipe()
		r.pipe = reader
		context.AfterFunc(r.stream.ctx, func() { writer.Close() })
		go r.copyTo(writer)
	})
	n, err := r.pipe.Read(buffer)
	if cause := context.Cause(r.stream.ctx); cause != nil {
		return 0, cause
	}
	return n, err
}

func (r *cancelableReader) copyTo(pipe *io.PipeWriter) {
	_, err := io.CopyBuffer(pipe, r.stream, make([]byte, 1<<10))
	if err != nil {
		return // the visit has ended
	}
	// A lost connection also reads as EOF. Tell the two apart by whether the client still replies.
	if _, err := r.stream.channel.SendRequest(keepAliveRequest, true, nil); err != nil {
		pipe.CloseWithError(errClientLeft)
		return
	}
	pipe.Close()
}
