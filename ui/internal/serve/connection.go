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

// keepAliveRequest is the request that OpenSSH sends to check that its peer is alive.
// Any reply will do, even a refusal.
const keepAliveRequest = "keepalive@openssh.com"

// connection is one client's SSH connection. It may carry several sessions.
type connection struct {
	server *Server
	conn   net.Conn
	log    *slog.Logger
	// ctx is canceled at shutdown, or when the client's key is removed from the allow list.
	ctx    context.Context
	cancel context.CancelCauseFunc

	fingerprint, keyType, user string

	mu       sync.Mutex
	sessions int
	// unusedTimer closes the connection once it has had no session for Limits.LoginTimeout.
	unusedTimer *time.Timer
}

// handleConn serves a connection. It returns when conn is closed and all its visits have ended.
func (s *Server) handleConn(ctx context.Context, conn net.Conn) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c := &connection{server: s, conn: conn, ctx: ctx, cancel: cancel, log: s.options.Log.With("from", conn.RemoteAddr().String())}
	release, err := s.limiter.acquireConnection(addressPrefix(conn.RemoteAddr()))
	if err != nil {
		c.log.Warn("connection refused", "why", err)
		s.reject(conn, err)
		return
	}
	defer release()

	c.unusedTimer = time.AfterFunc(s.options.Limits.LoginTimeout, func() { c.disconnect("it began no visit in time") })
	defer c.unusedTimer.Stop()
	stop := context.AfterFunc(ctx, func() { c.addSessions(0) }) // closes the connection if it has no session
	defer stop()
	client, channels, requests, err := s.handshake(conn)
	if err != nil {
		c.log.Warn("login failed", "why", truncate(err.Error()))
		return
	}
	c.fingerprint = client.Permissions.Extensions[fingerprintExtension]
	c.keyType = client.Permissions.Extensions[keyTypeExtension]
	c.user = truncate(client.User())
	if s.allowList != nil {
		untrack := s.allowList.track(c)
		defer untrack()
	}

	go ssh.DiscardRequests(requests) // refuses every global request, including port forwarding
	stopKeepAlive := c.startKeepAlive(client)
	var sessions sync.WaitGroup
	for newChannel := range channels {
		c.openChannel(newChannel, &sessions)
	}
	stopKeepAlive()
	sessions.Wait()
}

func (c *connection) openChannel(newChannel ssh.NewChannel, sessions *sync.WaitGroup) {
	refuse := func(reason ssh.RejectionReason, message string) {
		c.log.Warn("channel refused", "type", truncate(newChannel.ChannelType()), "why", message)
		_ = newChannel.Reject(reason, message)
	}
	if newChannel.ChannelType() != "session" {
		refuse(ssh.Prohibited, "this server only plays games, and forwards nothing")
		return
	}
	if limit := c.server.options.Limits.VisitsPerKey; c.addSessions(+1) > limit {
		c.addSessions(-1)
		refuse(ssh.ResourceShortage, fmt.Sprintf("this connection has %d sessions already, which is the limit", limit))
		return
	}
	channel, requests, err := newChannel.Accept()
	if err != nil { // the connection is closed
		c.addSessions(-1)
		return
	}
	sessions.Go(func() {
		defer c.addSessions(-1)
		newSession(c, channel).serve(requests)
	})
}

// addSessions adds delta to the number of open sessions and returns the result. If none
// is open it restarts unusedTimer, or closes the connection if its context is canceled.
func (c *connection) addSessions(delta int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions += delta
	switch {
	case c.sessions > 0:
		c.unusedTimer.Stop()
	case c.ctx.Err() != nil:
		_ = c.conn.Close()
	default:
		c.unusedTimer.Reset(c.server.options.Limits.LoginTimeout)
	}
	return c.sessions
}

// startKeepAlive sends periodic requests, which detect a dead client much sooner than TCP
// would. It uses a timer so that an idle connection needs no extra goroutine.
func (c *connection) startKeepAlive(client ssh.Conn) (stop func()) {
	// Rounding the time makes many connections' timers fire together. Waking the process
	// costs more than sending the request.
	interval := c.server.options.Limits.KeepAliveInterval
	untilNext := func() time.Duration { return time.Until(time.Now().Add(interval).Truncate(interval / 10)) }

	var mu sync.Mutex // keeps the callback from reading timer before it is assigned
	var timer *time.Timer
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(untilNext(), func() {
		var err error
		c.withTimeout("it does not answer", func() { _, _, err = client.SendRequest(keepAliveRequest, true, nil) })
		mu.Lock()
		defer mu.Unlock()
		if err == nil {
			timer.Reset(untilNext())
		}
	})
	return func() { timer.Stop() }
}

// withTimeout calls f, which blocks on the client. If f takes longer than
// Limits.ResponseTimeout the connection is closed, since nothing else can unblock it.
func (c *connection) withTimeout(reason string, f func()) {
	timer := time.AfterFunc(c.server.options.Limits.ResponseTimeout, func() { c.disconnect(reason) })
	defer timer.Stop()
	f()
}

// revoke ends the connection's visits because its key is no longer allowed. As at
// shutdown, the client has drainTimeout to receive the reason and close its sessions.
func (c *connection) revoke() {
	c.cancel(errKeyRemoved)
	time.AfterFunc(drainTimeout, func() { c.disconnect("its key was removed") })
}

// disconnect closes the connection and logs the reason, unless it is closed already.
func (c *connection) disconnect(reason string) {
	if c.conn.Close() == nil {
		c.log.Warn("connection cut", "why", reason)
	}
}

// truncate shortens text from a client so that it cannot fill the log.
func truncate(text string) string {
	const maxBytes = 200
	return text[:min(len(text), maxBytes)]
}
