package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/ui/internal/terminal"
)

const (
	exitFailure, exitUsage = 1, 2

	maxEnvValueBytes = 256

	pingTimeout = 3 * time.Second
)

// errClientLeft cancels a visit whose client has closed the session or lost its connection.
var errClientLeft = errors.New("the visitor has left")

// session is one SSH session channel. The client may first request a terminal and set
// variables. It then requests a shell or a command, which starts the visit.
type session struct {
	*connection
	channel ssh.Channel
	stream  *stream
	// ctx is the visit's context. The cause of its cancellation is shown to the visitor.
	ctx    context.Context
	cancel context.CancelCauseFunc

	env     map[string]string
	device  *terminal.Remote
	started bool
	// unusedTimer disconnects a client that requests no command, or keeps the session open after it.
	unusedTimer *time.Timer
	visit       sync.WaitGroup
}

func newSession(c *connection, channel ssh.Channel) *session {
	s := &session{connection: c, channel: channel, env: map[string]string{}}
	s.ctx, s.cancel = context.WithCancelCause(c.ctx)
	s.stream = newStream(s.ctx, s.cancel, c, channel)
	s.unusedTimer = time.AfterFunc(c.server.options.Limits.LoginTimeout, func() { c.disconnect("it began no visit in time") })
	return s
}

// serve handles requests until the channel closes. It must not block on the visit,
// because a few unread requests would stall the whole connection, including its input.
func (s *session) serve(requests <-chan *ssh.Request) {
	for request := range requests {
		s.handleRequest(request)
	}
	s.cancel(errClientLeft)
	s.visit.Wait()
	s.unusedTimer.Stop()
	s.stream.idleTimer.Stop()
}

func (s *session) handleRequest(request *ssh.Request) {
	ok := false
	switch {
	case request.Type == "window-change":
		ok = s.resize(request.Payload)
	case s.started:
	case request.Type == "pty-req":
		ok = s.allocateTerminal(request.Payload)
	case request.Type == "env":
		ok = s.setEnv(request.Payload)
	case request.Type == "shell", request.Type == "exec":
		var command struct{ Text string }
		if request.Type == "shell" || ssh.Unmarshal(request.Payload, &command) == nil {
			_ = request.Reply(true, nil)
			s.start(func() int { return s.run(command.Text) })
			return
		}
	case request.Type == "subsystem":
		s.start(func() int {
			defer request.Reply(false, nil) // after the message, because the client exits on this reply
			return s.refuse(errors.New("this server only plays games, and has no subsystem"), exitUsage)
		})
		return
	}
	_ = request.Reply(ok, nil)
}

// windowSize is a terminal's size in RFC 4254. Rest, the size in pixels and the modes, is unused.
type windowSize struct {
	Columns, Rows uint32
	Rest          []byte `ssh:"rest"`
}

func (s *session) allocateTerminal(payload []byte) bool {
	var request struct {
		Term   string
		Window []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(payload, &request) != nil {
		return false
	}
	s.env["TERM"] = truncate(request.Term)
	s.device = terminal.NewRemote(s.stream, 0, 0)
	return s.resize(request.Window)
}

func (s *session) resize(payload []byte) bool {
	var size windowSize
	if s.device == nil || ssh.Unmarshal(payload, &size) != nil {
		return false
	}
	const maxSize = 1<<16 - 1 // the limit of a real terminal; the router has a much lower one
	columns, rows := int(min(size.Columns, maxSize)), int(min(size.Rows, maxSize))

	// A dimension of 0 must be ignored (RFC 4254, section 6.2).
	oldColumns, oldRows := s.device.Size()
	s.device.Resize(cmp.Or(columns, oldColumns), cmp.Or(rows, oldRows))
	return true
}

func (s *session) setEnv(payload []byte) bool {
	var variable struct{ Name, Value string }
	if ssh.Unmarshal(payload, &variable) != nil || len(variable.Value) > maxEnvValueBytes {
		return false
	}
	if !slices.Contains(s.server.options.AcceptEnv, variable.Name) {
		return false
	}
	s.env[variable.Name] = variable.Value
	return true
}

// start runs job in a goroutine, sends its exit status and closes the channel.
// Without an exit status, ssh would exit 255.
func (s *session) start(job func() (code int)) {
	s.started = true
	s.unusedTimer.Stop()
	s.visit.Go(func() {
		status := struct{ Code uint32 }{uint32(job())}
		s.withTimeout("it takes no output", func() {
			_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(status))
			_ = s.channel.Close()
		})
		s.unusedTimer.Reset(s.server.options.Limits.LoginTimeout)
	})
}

func (s *session) run(command string) (code int) {
	if err := context.Cause(s.connection.ctx); err != nil {
		return s.refuse(err, exitFailure)
	}
	words, err := splitCommand(command)
	if err != nil {
		return s.refuse(err, exitUsage)
	}
	release, err := s.server.limiter.acquireVisit(s.fingerprint)
	if err != nil {
		return s.refuse(err, exitFailure)
	}
	defer release()

	visitor, startTime := s.newVisitor(words), time.Now()
	visitor.Log.Info("visit began", "user", s.user, "terminal", s.device != nil)
	code = s.callHandler(visitor)
	reason := context.Cause(s.ctx)
	if reason != nil {
		s.printError(reason)
	}
	visitor.Log.Info("visit ended", "code", code, "after", time.Since(startTime).Round(time.Millisecond), "why", cmp.Or(reason, errClientLeft))
	return code
}

func (s *session) newVisitor(words []string) Visitor {
	visitor := Visitor{
		Fingerprint: s.fingerprint, KeyType: s.keyType, User: s.user, Words: words,
		In: &cancelableReader{stream: s.stream}, Out: s.stream, Err: s.stderr(),
		Ping: s.ping, Log: s.log.With("key", cmp.Or(s.fingerprint, "guest")),
	}
	if s.device != nil {
		input := newInterruptReader(s.ctx, s.cancel, s.channel)
		s.stream.input, s.device.OnInput = input, s.stream.resetIdleTimer
		visitor.Device, visitor.Out = remoteTerminal{s.device, input, s.stream}, crlfWriter{s.stream}
		visitor.In = newLineEditor(visitor.In, visitor.Out)
	}
	for name, value := range s.env {
		visitor.Environ = append(visitor.Environ, name+"="+value)
	}
	return visitor
}

func (s *session) ping() bool {
	timer := time.AfterFunc(pingTimeout, func() { s.disconnect("it does not answer") })
	defer timer.Stop()
	_, err := s.channel.SendRequest(keepAliveRequest, true, nil)
	return err == nil
}

// callHandler recovers from a panic in the handler, so that only this visit ends.
func (s *session) callHandler(visitor Visitor) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			visitor.Log.Error("visit failed", "error", cause)
			s.printError(errors.New("internal error"))
			code = exitFailure
		}
	}()
	return s.server.options.Handler(s.ctx, visitor)
}

func (s *session) refuse(reason error, code int) int {
	s.log.Warn("visit refused", "why", reason)
	s.printError(reason)
	return code
}

// stderr returns the writer for error messages. With a terminal that is standard output,
// because clients do not keep the two streams in order, and a final message could
// otherwise be drawn on the alternate screen just before it closes.
func (s *session) stderr() io.Writer {
	if s.device != nil {
		return crlfWriter{s.stream}
	}
	return stderrWriter{s.stream}
}

func (s *session) printError(err error) { fmt.Fprintln(s.stderr(), "arcade:", err) }
