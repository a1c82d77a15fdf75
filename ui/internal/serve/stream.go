package serve

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// stream is a session's bytes, with the limits on them.
type stream struct {
	connection *connection
	channel    ssh.Channel
	ctx        context.Context
	idle       *time.Timer
	// flooded is when the last read returned, if it was a full one.
	flooded time.Time
	// writing lets one write through at a time, since two at once would corrupt the channel.
	writing sync.Mutex
}

func newStream(ctx context.Context, end context.CancelCauseFunc, c *connection, channel ssh.Channel) *stream {
	limit := c.server.options.Limits.Idle
	idle := time.AfterFunc(limit, func() { end(fmt.Errorf("nothing was typed for %g minutes, which is the limit", limit.Minutes())) })
	return &stream{connection: c, channel: channel, ctx: ctx, idle: idle}
}

// Read slows a flood down. A hand seldom fills a read of fullRead bytes. After one that is
// full, the visit rests for nine times as long as it took over it. The reads are small so
// that the bursts between rests are too short for other visitors to feel.
func (s *stream) Read(buffer []byte) (int, error) {
	const fullRead, rest, longestRest = 32, 9, time.Second
	if !s.flooded.IsZero() {
		select {
		case <-time.After(min(rest*time.Since(s.flooded), longestRest)):
		case <-s.ctx.Done():
		}
	}
	n, err := s.channel.Read(buffer[:min(len(buffer), fullRead)])
	s.flooded = time.Time{}
	if n == fullRead {
		s.flooded = time.Now()
	}
	if n > 0 && s.ctx.Err() == nil {
		s.idle.Reset(s.connection.server.options.Limits.Idle)
	}
	return n, err
}

func (s *stream) Write(bytes []byte) (int, error) { return s.writeTo(s.channel, bytes) }

func (s *stream) writeTo(side io.Writer, bytes []byte) (n int, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.connection.inTime("it takes no output", func() { n, err = side.Write(bytes) })
	return n, err
}

// errorStream is the standard error of a stream.
type errorStream struct{ stream *stream }

func (e errorStream) Write(bytes []byte) (int, error) {
	return e.stream.writeTo(e.stream.channel.Stderr(), bytes)
}

// textInput is a stream's input for a reader that must not outlast the visit. It gives
// io.EOF only if the client has ended its input on purpose, since a game may take that for a move.
type textInput struct {
	stream *stream
	start  sync.Once
	pipe   *io.PipeReader
}

func (t *textInput) Read(buffer []byte) (int, error) {
	t.start.Do(func() { // not before, or it would take the keys of a visit that uses the Device
		reader, writer := io.Pipe()
		t.pipe = reader
		context.AfterFunc(t.stream.ctx, func() { writer.CloseWithError(context.Cause(t.stream.ctx)) })
		go t.pump(writer)
	})
	return t.pipe.Read(buffer)
}

func (t *textInput) pump(to *io.PipeWriter) {
	_, err := io.CopyBuffer(to, t.stream, make([]byte, 1<<10))
	if err != nil {
		return // the visit has ended
	}
	// A lost link reads as the end of input too. Only a client that is there can answer.
	if _, err := t.stream.channel.SendRequest(keepAlive, true, nil); err != nil {
		to.CloseWithError(errLeft)
		return
	}
	to.Close()
}
