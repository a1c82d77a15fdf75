package serve

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// shortTimeout replaces the timeouts that a test waits for.
const shortTimeout = 100 * time.Millisecond

// testServer listens on loopback. The first word of a command selects what its handler does.
type testServer struct {
	t       *testing.T
	address string
	stop    func() error
	// ended receives the error that ended each blocking visit.
	ended chan error
}

func startServer(t *testing.T, change func(*Options)) *testServer {
	t.Parallel()
	r := &testServer{t: t, ended: make(chan error, 100)}
	options := Options{
		HostKeyDir: t.TempDir(), AcceptEnv: []string{"LANG"},
		Limits: DefaultLimits, Log: slog.New(slog.DiscardHandler), Handler: r.handle,
	}
	if change != nil {
		change(&options)
	}
	server := must(New(options))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listener) }()
	r.address = listener.Addr().String()
	r.stop = sync.OnceValue(func() error { cancel(); return <-served })
	t.Cleanup(func() { _ = r.stop() })
	return r
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *testServer) handle(ctx context.Context, v Visitor) int {
	switch v.Words[0] {
	case "who":
		slices.Sort(v.Environ)
		fmt.Fprintf(v.Out, "%q %q\n", v.Fingerprint, v.Environ)
	case "key":
		fmt.Fprintf(v.Out, "%q %q", v.KeyType, v.Fingerprint)
	case "raw":
		must(0, v.Device.MakeRaw(false))
		fmt.Fprint(v.Out, ">")
		keys, _ := io.ReadAll(v.Device)
		r.ended <- fmt.Errorf("read %q, canceled: %v", keys, ctx.Err())
	case "size": // after a key
		_, _ = v.Device.Read(make([]byte, 1))
		width, height := v.Device.Size()
		fmt.Fprint(v.Out, width, height)
	case "echo":
		fmt.Fprint(v.Out, ">")
		read, err := io.ReadAll(v.In)
		fmt.Fprintf(v.Out, "%q %v", read, err)
		r.ended <- err
	case "concurrent":
		var writers sync.WaitGroup
		for _, letter := range []string{"a", "b", "c", "d"} {
			writers.Go(func() { _, _ = io.WriteString(v.Out, strings.Repeat(letter, 100_000)) })
		}
		writers.Wait()
	case "flood":
		_, err := v.Out.Write(make([]byte, 3<<20)) // more than the client's window
		r.ended <- err
	case "wait":
		fmt.Fprint(v.Out, ">")
		<-ctx.Done()
		r.ended <- context.Cause(ctx)
	case "panic":
		panic("a secret")
	}
	return 7
}

func newKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	return must(ssh.NewSignerFromKey(key))
}

var asGuest = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
	return nil, errors.New("a question was asked")
})

func config(methods ...ssh.AuthMethod) *ssh.ClientConfig {
	return &ssh.ClientConfig{User: "ida", Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
}

func (r *testServer) dial(config *ssh.ClientConfig) (*ssh.Client, error) {
	client, err := ssh.Dial("tcp", r.address, config)
	if err == nil {
		r.t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

func (r *testServer) login(methods ...ssh.AuthMethod) *ssh.Client {
	return must(r.dial(config(methods...)))
}

// run returns a command's output, followed by its exit code in brackets.
func run(session *ssh.Session, command string) string {
	out, err := session.CombinedOutput(command)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return fmt.Sprintf("%s[%d]", out, exit.ExitStatus())
	}
	return fmt.Sprintf("%s[%v]", out, err)
}

func newClientSession(client *ssh.Client) *ssh.Session { return must(client.NewSession()) }

func withTerminal(client *ssh.Client, width, height int) *ssh.Session {
	s := newClientSession(client)
	must(0, s.RequestPty("xterm", height, width, nil))
	return s
}

// startCommand starts a command with its input left open, and waits for its prompt.
func startCommand(s *ssh.Session, command string) (keys io.Writer) {
	keys, out := must(s.StdinPipe()), must(s.StdoutPipe())
	must(0, s.Start(command))
	must(out.Read(make([]byte, 1)))
	return keys
}

func (r *testServer) wantContains(got any, want string) {
	r.t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		r.t.Errorf("got %q, want %q in it", fmt.Sprint(got), want)
	}
}

func TestIdentityRequiresASignature(t *testing.T) {
	r := startServer(t, nil)
	owner := newKey()
	r.wantContains(run(newClientSession(r.login(ssh.PublicKeys(owner), asGuest)), "who"), ssh.FingerprintSHA256(owner.PublicKey()))
	r.wantContains(run(newClientSession(r.login(asGuest)), "who"), `"" []`)

	offered := false
	offering := config(ssh.PublicKeys(publicKeyOnly{owner.PublicKey(), &offered}), asGuest)
	r.wantContains(run(newClientSession(must(r.dial(offering))), "who"), `"" []`)
	if !offered {
		t.Error("the key was never offered")
	}
}

// publicKeyOnly is a signer that has someone else's public key and cannot sign.
type publicKeyOnly struct {
	key ssh.PublicKey
	// accepted is set once the server has said that the key would do.
	accepted *bool
}

func (o publicKeyOnly) PublicKey() ssh.PublicKey { return o.key }

func (o publicKeyOnly) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	*o.accepted = true
	return nil, errors.New("no private key")
}

func TestWhoIsAdmitted(t *testing.T) {
	listed := newKey()
	list := filepath.Join(t.TempDir(), "keys")
	must(0, os.WriteFile(list, append([]byte("\ufeff# the class\r\nrestrict "), ssh.MarshalAuthorizedKey(listed.PublicKey())...), 0o600))
	for name, c := range map[string]struct {
		change   func(*Options)
		stranger bool
		message  string
	}{
		"allow":     {func(o *Options) { o.AllowFile = list }, false, "only the keys on its list"},
		"no guests": {func(o *Options) { o.NoGuests = true }, true, "admits no guests"},
	} {
		t.Run(name, func(t *testing.T) {
			r := startServer(t, c.change)
			r.login(ssh.PublicKeys(newKey(), listed))
			if _, err := r.dial(config(ssh.PublicKeys(newKey()))); (err == nil) != c.stranger {
				t.Errorf("another key: %v", err)
			}
			guest, message := config(asGuest), ""
			guest.BannerCallback = func(banner string) error { message += banner; return nil }
			_, err := r.dial(guest)
			r.wantContains(err, "handshake failed")
			r.wantContains(message, c.message)
		})
	}
}

func TestKeyExchangeHasMLKEMAndNoSHA1(t *testing.T) {
	r := startServer(t, nil)
	client := config(asGuest)
	client.KeyExchanges = []string{ssh.KeyExchangeMLKEM768X25519}
	must(r.dial(client))
	client.KeyExchanges = []string{ssh.InsecureKeyExchangeDH14SHA1}
	_, err := r.dial(client)
	r.wantContains(err, "no common algorithm")
}

func TestLoginTimeout(t *testing.T) {
	r := startServer(t, func(o *Options) { o.Limits.LoginTimeout = 5 * shortTimeout })
	playing := r.login(asGuest)
	startCommand(newClientSession(playing), "wait")
	noSession, noCommand := r.login(asGuest), r.login(asGuest)
	newClientSession(noCommand)
	silent := must(net.Dial("tcp", r.address))
	defer silent.Close()
	_, _ = io.ReadAll(silent) // these three calls block until the server disconnects
	_, _ = noSession.Wait(), noCommand.Wait()
	r.wantContains(run(newClientSession(playing), "who"), "[7]")
}

func TestResizesDoNotBlockInputAndTheLastWins(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	s, out := withTerminal(client, 100, 30), new(bytes.Buffer)
	s.Stdout = out
	keys := must(s.StdinPipe())
	must(0, s.Start("size"))
	for width := range 100 {
		must(0, s.WindowChange(50, width))
		_, _, _ = client.SendRequest("anything", false, nil)
	}
	must(s.SendRequest("anything", true, nil)) // the reply shows that every resize has been handled
	must(keys.Write([]byte("x")))
	_ = s.Wait()
	r.wantContains(out, "99 50")
	r.wantContains(run(withTerminal(client, 0, 0), "size"), "80 24")
	r.wantContains(run(withTerminal(client, 1<<31-1, 70_000), "size"), "65535 65535")
}

func TestConcurrentWritesDoNotInterleave(t *testing.T) {
	r := startServer(t, nil)
	out := run(newClientSession(r.login(asGuest)), "concurrent")
	for _, letter := range []string{"a", "b", "c", "d"} {
		if !strings.Contains(out, strings.Repeat(letter, 100_000)) {
			t.Errorf("the run of %s is broken", letter)
		}
	}
}

func TestOnlyTheStalledClientIsDisconnected(t *testing.T) {
	r := startServer(t, func(o *Options) { o.Limits.KeepAliveInterval, o.Limits.ResponseTimeout = shortTimeout, 5*shortTimeout })
	other, stalled := r.login(asGuest), newClientSession(r.login(asGuest))
	must(stalled.StdoutPipe())
	must(0, stalled.Start("flood"))
	if err := <-r.ended; err == nil {
		t.Error("the write went through")
	}
	r.wantContains(run(newClientSession(other), "who"), "[7]") // its refusals of keep-alives count as replies
}

// deadConn stays open but discards writes once died is closed.
type deadConn struct {
	net.Conn
	died chan struct{}
}

func (d deadConn) Write(bytes []byte) (int, error) {
	select {
	case <-d.died:
		return len(bytes), nil
	default:
		return d.Conn.Write(bytes)
	}
}

func TestKeepAliveDetectsADeadClient(t *testing.T) {
	r := startServer(t, func(o *Options) { o.Limits.KeepAliveInterval, o.Limits.ResponseTimeout = shortTimeout, 3*shortTimeout })
	netConn := deadConn{must(net.Dial("tcp", r.address)), make(chan struct{})}
	defer netConn.Close()
	conn, channels, requests, err := ssh.NewClientConn(netConn, r.address, config(asGuest))
	startCommand(newClientSession(ssh.NewClient(must(conn, err), channels, requests)), "wait")
	close(netConn.died)
	r.wantContains(<-r.ended, errClientLeft.Error())
}

func TestLineEditing(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	s := withTerminal(client, 80, 24)
	s.Stdin = strings.NewReader("12\x7f3\x1b[A\r\n漢\x15\r\x04")
	r.wantContains(run(s, "echo"), ">12\b \b3\r\n漢\b \b\b \b\r\n"+`"13\n\n" <nil>`)
	r.wantContains(run(newClientSession(client), "who"), "]\n")
}

func TestATerminalGetsErrorsInOrderWithItsOutput(t *testing.T) {
	r := startServer(t, nil)
	out, _ := withTerminal(r.login(asGuest), 80, 24).Output("panic")
	r.wantContains(string(out), "arcade: internal error\r\n")
}

func TestALostConnectionIsNotEOF(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	r.wantContains(run(newClientSession(client), "echo"), `"" <nil>`)
	<-r.ended
	startCommand(newClientSession(client), "echo")
	_ = client.Close()
	r.wantContains(<-r.ended, errClientLeft.Error())
}

func TestOnlyListedVariablesPass(t *testing.T) {
	r := startServer(t, nil)
	s := withTerminal(r.login(asGuest), 80, 24)
	if s.Setenv("LANG", "C") != nil || s.Setenv("ARCADE_HOME", "x") == nil || s.Setenv("TERM", "x") == nil || s.Setenv("LANG", strings.Repeat("x", 300)) == nil {
		t.Error("the wrong variables were granted")
	}
	r.wantContains(run(s, "who"), `["LANG=C" "TERM=xterm"]`+"\r\n[7]")
}

func TestOtherRequestsAreRefused(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	_, err := client.Dial("tcp", r.address)
	r.wantContains(err, "forwards nothing")
	_, err = client.Listen("tcp", "127.0.0.1:0")
	r.wantContains(err, "denied")

	s := newClientSession(client)
	for _, request := range []string{"x11-req", "auth-agent-req@openssh.com", "signal", "pty-req", "exec"} { // the last two lack a payload
		if must(s.SendRequest(request, true, nil)) {
			t.Errorf("%s was granted", request)
		}
	}
	message := must(s.StderrPipe())
	r.wantContains(s.RequestSubsystem("sftp"), "failed")
	r.wantContains(string(must(io.ReadAll(message))), "no subsystem")
	r.wantContains(run(newClientSession(client), "who '"), "never closed\n[2]")
	r.wantContains(run(newClientSession(client), strings.Repeat("who ", 300)), "1024 bytes at most\n[2]")
}

func TestSplitCommand(t *testing.T) {
	got, _ := splitCommand(` duel  --room "it's $on"x ''`)
	if want := []string{"duel", "--room", "it's $onx", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestVisitLimits(t *testing.T) {
	r := startServer(t, func(o *Options) { o.Limits.Visitors, o.Limits.VisitsPerKey = 3, 2 })
	key := ssh.PublicKeys(newKey())
	client := r.login(key)
	first := newClientSession(client)
	startCommand(first, "wait")
	startCommand(newClientSession(client), "wait")
	_, err := client.NewSession()
	r.wantContains(err, "2 sessions already")
	r.wantContains(run(newClientSession(r.login(key)), "who"), "your key has 2 visits already, which is the limit\n[1]")
	startCommand(newClientSession(r.login(asGuest)), "wait")
	r.wantContains(run(newClientSession(r.login(asGuest)), "who"), "the server is full")

	_ = first.Close()
	if r.wantContains(<-r.ended, errClientLeft.Error()); len(r.ended) > 0 {
		t.Error("closing one session ended another")
	}
}

func TestAddressLimits(t *testing.T) {
	for want, change := range map[string]func(*Limits){
		"has 2 connections already": func(l *Limits) { l.ConnectionsPerAddress = 2 },
		"has tried 2 logins":        func(l *Limits) { l.LoginsPerMinute = 2 },
		"too many connections":      func(l *Limits) { l.Visitors, l.ExtraConnections = 1, 1 },
	} {
		t.Run(want, func(t *testing.T) {
			r := startServer(t, func(o *Options) { o.Limits.ExemptLoopback = false; change(&o.Limits) })
			r.login(asGuest)
			r.login(asGuest)
			_, err := r.dial(config(asGuest))
			r.wantContains(err, want)
		})
	}
}

func TestLimiterAdmitsAClassAndReleasesEverything(t *testing.T) {
	c, school := newLimiter(DefaultLimits), addressPrefix(&net.TCPAddr{IP: net.ParseIP("192.0.2.1")})
	var releases []func()
	for pupil := range 200 {
		releases = append(releases, must(c.acquireConnection(school)), must(c.acquireConnection(school)), must(c.acquireVisit(fmt.Sprint(pupil))))
	}
	if _, err := c.acquireConnection(school); err == nil {
		t.Error("the address has no limit")
	}
	for _, release := range releases {
		release()
	}
	if c.connections+c.visits+len(c.connectionsByPrefix)+len(c.visitsByKey) != 0 {
		t.Errorf("left over: %+v", c)
	}
}

func TestAnIdleVisitIsEnded(t *testing.T) {
	r := startServer(t, func(o *Options) { o.Limits.IdleTimeout = shortTimeout })
	r.wantContains(run(newClientSession(r.login(asGuest)), "wait"), "arcade: nothing was typed for")
}

func TestAPanicEndsOneVisit(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	if got := run(newClientSession(client), "panic"); got != "arcade: internal error\n[1]" {
		t.Errorf("got %q", got)
	}
	r.wantContains(run(newClientSession(client), "who"), "[7]")
}

func TestShutdownDoesNotWaitForAStalledClient(t *testing.T) {
	r := startServer(t, nil)
	stalled := newClientSession(r.login(asGuest))
	startCommand(stalled, "flood")
	startCommand(newClientSession(r.login(asGuest)), "wait")
	r.login(asGuest)
	if err := r.stop(); err != nil || len(r.ended) != 2 {
		t.Errorf("%v, with %d visits ended", err, len(r.ended))
	}
}
