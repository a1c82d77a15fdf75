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
	exitFailure, exitWrongCall = 1, 2

	longestVariable = 256
)

// errLeft ends a visit whose client has closed its session, or lost its link.
var errLeft = errors.New("the visitor has left")

// session is one channel. The client first asks for what it wants, such as a terminal,
// and then for a command, which begins the visit.
type session struct {
	*connection
	channel ssh.Channel
	stream  *stream
	// ctx ends with the visit, and end gives the reason.
	ctx context.Context
	end context.CancelCauseFunc

	variables map[string]string
	device    *terminal.Remote
	begun     bool
	// unused cuts the connection of a client that asks for no command, or stays on after it.
	unused *time.Timer
	visit  sync.WaitGroup
}

func newSession(c *connection, channel ssh.Channel) *session {
	s := &session{connection: c, channel: channel, variables: map[string]string{}}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	s.stream = newStream(s.ctx, s.end, c, channel)
	s.unused = time.AfterFunc(c.server.options.Limits.Login, func() { c.cut("it began no visit in time") })
	return s
}

// serve never waits for the visit while requests can come: a few unread ones would stop the keys too.
func (s *session) serve(requests <-chan *ssh.Request) {
	for request := range requests {
		s.answer(request)
	}
	s.end(errLeft)
	s.visit.Wait()
	s.unused.Stop()
	s.stream.idle.Stop()
}

func (s *session) answer(request *ssh.Request) {
	granted := false
	switch {
	case request.Type == "window-change":
		granted = s.resize(request.Payload)
	case s.begun:
	case request.Type == "pty-req":
		granted = s.addTerminal(request.Payload)
	case request.Type == "env":
		granted = s.setVariable(request.Payload)
	case request.Type == "shell", request.Type == "exec":
		var command struct{ Text string }
		if request.Type == "shell" || ssh.Unmarshal(request.Payload, &command) == nil {
			_ = request.Reply(true, nil)
			s.begin(func() int { return s.run(command.Text) })
			return
		}
	case request.Type == "subsystem":
		s.begin(func() int {
			defer request.Reply(false, nil) // last, since a client gives up at that
			return s.refuse(errors.New("this server only plays games, and has no subsystem"), exitWrongCall)
		})
		return
	}
	_ = request.Reply(granted, nil)
}

// window is a terminal's size, as RFC 4254 has it. What follows it is of no use here.
type window struct {
	Columns, Rows uint32
	Rest          []byte `ssh:"rest"`
}

func (s *session) addTerminal(payload []byte) bool {
	var asked struct {
		Term   string
		Window []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(payload, &asked) != nil {
		return false
	}
	s.variables["TERM"] = clip(asked.Term)
	s.device = terminal.NewRemote(s.stream, 0, 0)
	return s.resize(asked.Window)
}

func (s *session) resize(payload []byte) bool {
	var size window
	if s.device == nil || ssh.Unmarshal(payload, &size) != nil {
		return false
	}
	const largest = 1<<16 - 1 // as on a real terminal; the router draws on far less
	s.device.Resize(int(min(size.Columns, largest)), int(min(size.Rows, largest)))
	return true
}

func (s *session) setVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	if ssh.Unmarshal(payload, &variable) != nil || len(variable.Value) > longestVariable {
		return false
	}
	if !slices.Contains(s.server.options.Variables, variable.Name) {
		return false
	}
	s.variables[variable.Name] = variable.Value
	return true
}

// begin runs the session's one job, and then closes it. With no exit status, ssh would exit 255.
func (s *session) begin(job func() (code int)) {
	s.begun = true
	s.unused.Stop()
	s.visit.Go(func() {
		status := struct{ Code uint32 }{uint32(job())}
		s.inTime("it takes no output", func() {
			_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(status))
			_ = s.channel.Close()
		})
		s.unused.Reset(s.server.options.Limits.Login)
	})
}

func (s *session) run(command string) (code int) {
	words, err := splitWords(command)
	if err != nil {
		return s.refuse(err, exitWrongCall)
	}
	leave, err := s.server.census.visit(s.fingerprint)
	if err != nil {
		return s.refuse(err, exitFailure)
	}
	defer leave()

	visitor, began := s.visitor(words), time.Now()
	visitor.Log.Info("visit began", "user", s.user, "terminal", s.device != nil)
	code = s.handle(visitor)
	why := context.Cause(s.ctx)
	if why != nil {
		s.tell(why)
	}
	visitor.Log.Info("visit ended", "code", code, "after", time.Since(began).Round(time.Millisecond), "why", cmp.Or(why, errLeft))
	return code
}

func (s *session) visitor(words []string) Visitor {
	visitor := Visitor{
		Fingerprint: s.fingerprint, User: s.user, Words: words,
		In: &textInput{stream: s.stream}, Out: s.stream, Err: s.errorStream(),
		Log: s.log.With("key", cmp.Or(s.fingerprint, "guest")),
	}
	if s.device != nil {
		visitor.Device, visitor.Out = s.device, newLines{s.stream}
		visitor.In = &typing{keys: visitor.In, echo: visitor.Out}
	}
	for name, value := range s.variables {
		visitor.Environ = append(visitor.Environ, name+"="+value)
	}
	return visitor
}

// handle has a panic end this visit alone.
func (s *session) handle(visitor Visitor) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			visitor.Log.Error("visit failed", "error", cause)
			s.tell(errors.New("internal error"))
			code = exitFailure
		}
	}()
	return s.server.options.Handle(s.ctx, visitor)
}

func (s *session) refuse(why error, code int) int {
	s.log.Warn("visit refused", "why", why)
	s.tell(why)
	return code
}

// errorStream is the output itself on a terminal. A client keeps no order between its
// two streams, so a last message could land on the screen that is about to close.
func (s *session) errorStream() io.Writer {
	if s.device != nil {
		return newLines{s.stream}
	}
	return errorStream{s.stream}
}

func (s *session) tell(news error) { fmt.Fprintln(s.errorStream(), "arcade:", news) }
