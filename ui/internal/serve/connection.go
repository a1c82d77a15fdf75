package serve

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// keepAlive is the request that OpenSSH uses to ask whether the other end is there.
// Any reply means that it is, even a refusal.
const keepAlive = "keepalive@openssh.com"

// connection is one client's, from its login on. It may carry several sessions.
type connection struct {
	server *Server
	link   net.Conn
	log    *slog.Logger
	// ctx ends at shutdown.
	ctx               context.Context
	fingerprint, user string

	mutex    sync.Mutex
	sessions int
	// unused cuts the connection once it has had no session for a while.
	unused *time.Timer
}

// connect returns when the link has closed and all its visits have ended.
func (s *Server) connect(ctx context.Context, link net.Conn) {
	c := &connection{server: s, link: link, ctx: ctx, log: s.options.Log.With("from", link.RemoteAddr().String())}
	leave, err := s.census.connect(originOf(link.RemoteAddr()))
	if err != nil {
		c.log.Warn("connection refused", "why", err)
		s.turnAway(link, err)
		return
	}
	defer leave()

	c.unused = time.AfterFunc(s.options.Limits.Login, func() { c.cut("it began no visit in time") })
	defer c.unused.Stop()
	forget := context.AfterFunc(ctx, func() { c.countSessions(0) })
	defer forget()
	client, channels, requests, err := ssh.NewServerConn(link, s.loginConfig())
	if err != nil {
		c.log.Warn("login failed", "why", clip(err.Error()))
		return
	}
	c.fingerprint, c.user = client.Permissions.Extensions[provedKey], clip(client.User())

	go ssh.DiscardRequests(requests) // which refuses them, forwarded ports among them
	stopAsking := c.askWhetherAlive(client)
	var sessions sync.WaitGroup
	for asked := range channels {
		c.openChannel(asked, &sessions)
	}
	stopAsking()
	sessions.Wait()
}

func (c *connection) openChannel(asked ssh.NewChannel, sessions *sync.WaitGroup) {
	refuse := func(reason ssh.RejectionReason, why string) {
		c.log.Warn("channel refused", "type", clip(asked.ChannelType()), "why", why)
		_ = asked.Reject(reason, why)
	}
	if asked.ChannelType() != "session" {
		refuse(ssh.Prohibited, "this server only plays games, and forwards nothing")
		return
	}
	if most := c.server.options.Limits.VisitsPerKey; c.countSessions(+1) > most {
		c.countSessions(-1)
		refuse(ssh.ResourceShortage, fmt.Sprintf("this connection has %d sessions already, which is the limit", most))
		return
	}
	channel, requests, err := asked.Accept()
	if err != nil { // the link has gone
		c.countSessions(-1)
		return
	}
	sessions.Go(func() {
		defer c.countSessions(-1)
		newSession(c, channel).serve(requests)
	})
}

// countSessions gives the new count. With none, the connection's time runs, or at shutdown is up.
func (c *connection) countSessions(change int) int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.sessions += change
	switch {
	case c.sessions > 0:
		c.unused.Stop()
	case c.ctx.Err() != nil:
		_ = c.link.Close()
	default:
		c.unused.Reset(c.server.options.Limits.Login)
	}
	return c.sessions
}

// askWhetherAlive finds a dead client much sooner than TCP would. Between its
// questions it holds a timer and no goroutine.
func (c *connection) askWhetherAlive(client ssh.Conn) (stop func()) {
	// Clients are asked in batches, since waking up costs the server more than asking does.
	every := c.server.options.Limits.KeepAlive
	untilNext := func() time.Duration { return time.Until(time.Now().Add(every).Truncate(every / 10)) }

	var mutex sync.Mutex // keeps next from being read before it is set
	var next *time.Timer
	mutex.Lock()
	defer mutex.Unlock()
	next = time.AfterFunc(untilNext(), func() {
		var err error
		c.inTime("it does not answer", func() { _, _, err = client.SendRequest(keepAlive, true, nil) })
		mutex.Lock()
		defer mutex.Unlock()
		if err == nil {
			next.Reset(untilNext())
		}
	})
	return func() { next.Stop() }
}

// inTime runs something that waits for the client. Only cutting the link can end such a wait.
func (c *connection) inTime(otherwise string, wait func()) {
	overdue := time.AfterFunc(c.server.options.Limits.Silence, func() { c.cut(otherwise) })
	defer overdue.Stop()
	wait()
}

func (c *connection) cut(why string) {
	if c.link.Close() == nil {
		c.log.Warn("connection cut", "why", why)
	}
}

// clip keeps a client's text from filling the log.
func clip(text string) string {
	const longest = 200
	return text[:min(len(text), longest)]
}
