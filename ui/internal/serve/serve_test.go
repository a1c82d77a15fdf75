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

// brief stands in for the limits of time that a test runs into.
const brief = 100 * time.Millisecond

// rig is a server on the loopback, whose handler does what the visitor's first word says.
type rig struct {
	t       *testing.T
	address string
	stop    func() error
	// ended has the reason why each visit that waits has ended.
	ended chan error
}

func start(t *testing.T, change func(*Options)) *rig {
	t.Parallel()
	r := &rig{t: t, ended: make(chan error, 100)}
	options := Options{
		HostKey: filepath.Join(t.TempDir(), "host_key"), Variables: []string{"LANG"},
		Limits: UsualLimits(), Log: slog.New(slog.DiscardHandler), Handle: r.handle,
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

func (r *rig) handle(ctx context.Context, v Visitor) int {
	switch v.Words[0] {
	case "who":
		slices.Sort(v.Environ)
		fmt.Fprintf(v.Out, "%q %q\n", v.Fingerprint, v.Environ)
	case "size": // after a key
		_, _ = v.Device.Read(make([]byte, 1))
		width, height := v.Device.Size()
		fmt.Fprint(v.Out, width, height)
	case "echo":
		fmt.Fprint(v.Out, ">")
		read, err := io.ReadAll(v.In)
		fmt.Fprintf(v.Out, "%q %v", read, err)
		r.ended <- err
	case "chorus":
		var writers sync.WaitGroup
		for _, letter := range []string{"a", "b", "c", "d"} {
			writers.Go(func() { _, _ = io.WriteString(v.Out, strings.Repeat(letter, 100_000)) })
		}
		writers.Wait()
	case "shout":
		_, err := v.Out.Write(make([]byte, 3<<20)) // more than a client takes unread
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

func config(ways ...ssh.AuthMethod) *ssh.ClientConfig {
	return &ssh.ClientConfig{User: "ida", Auth: ways, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
}

func (r *rig) dial(config *ssh.ClientConfig) (*ssh.Client, error) {
	client, err := ssh.Dial("tcp", r.address, config)
	if err == nil {
		r.t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

func (r *rig) login(ways ...ssh.AuthMethod) *ssh.Client { return must(r.dial(config(ways...))) }

// run gives all that a command prints, and how it exits.
func run(session *ssh.Session, command string) string {
	out, err := session.CombinedOutput(command)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return fmt.Sprintf("%s[%d]", out, exit.ExitStatus())
	}
	return fmt.Sprintf("%s[%v]", out, err)
}

func open(client *ssh.Client) *ssh.Session { return must(client.NewSession()) }

func withTerminal(client *ssh.Client, width, height int) *ssh.Session {
	s := open(client)
	must(0, s.RequestPty("xterm", height, width, nil))
	return s
}

// begin starts a command with its input left open, and waits for its prompt.
func begin(s *ssh.Session, command string) (keys io.Writer) {
	keys, out := must(s.StdinPipe()), must(s.StdoutPipe())
	must(0, s.Start(command))
	must(out.Read(make([]byte, 1)))
	return keys
}

func (r *rig) has(got any, want string) {
	r.t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		r.t.Errorf("got %q, want %q in it", fmt.Sprint(got), want)
	}
}

func TestIdentityComesOnlyFromAProvedKey(t *testing.T) {
	r := start(t, nil)
	owner := newKey()
	r.has(run(open(r.login(ssh.PublicKeys(owner), asGuest)), "who"), ssh.FingerprintSHA256(owner.PublicKey()))
	r.has(run(open(r.login(asGuest)), "who"), `"" []`)

	offered := false
	offering := config(ssh.PublicKeys(onlyPublic{owner.PublicKey(), &offered}), asGuest)
	r.has(run(open(must(r.dial(offering))), "who"), `"" []`)
	if !offered {
		t.Error("the key was never offered")
	}
}

// onlyPublic is a client that has someone's public key, and cannot sign.
type onlyPublic struct {
	key ssh.PublicKey
	// accepted is set once the server has said that the key would do.
	accepted *bool
}

func (o onlyPublic) PublicKey() ssh.PublicKey { return o.key }

func (o onlyPublic) Sign(io.Reader, []byte) (*ssh.Signature, error) {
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
		told     string
	}{
		"allow":     {func(o *Options) { o.Allow = list }, false, "only the keys on its list"},
		"no guests": {func(o *Options) { o.NoGuests = true }, true, "admits no guests"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, c.change)
			r.login(ssh.PublicKeys(newKey(), listed))
			if _, err := r.dial(config(ssh.PublicKeys(newKey()))); (err == nil) != c.stranger {
				t.Errorf("another key: %v", err)
			}
			guest, told := config(asGuest), ""
			guest.BannerCallback = func(banner string) error { told += banner; return nil }
			_, err := r.dial(guest)
			r.has(err, "handshake failed")
			r.has(told, c.told)
		})
	}
}

func TestAListOfKeysIsNeverMisread(t *testing.T) {
	key := string(ssh.MarshalAuthorizedKey(newKey().PublicKey()))
	for text, want := range map[string]string{
		"# nobody\n": "holds no key", key + key[:40]: "keys:2: this is no public key", `from="10.0.0.1" ` + key: "keys:1: this server cannot enforce the option from",
	} {
		path := filepath.Join(t.TempDir(), "keys")
		must(0, os.WriteFile(path, []byte(text), 0o600))
		if _, err := readAllowed(path); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestKeyExchangeHasMLKEMAndNoSHA1(t *testing.T) {
	r := start(t, nil)
	client := config(asGuest)
	client.KeyExchanges = []string{ssh.KeyExchangeMLKEM768X25519}
	must(r.dial(client))
	client.KeyExchanges = []string{ssh.InsecureKeyExchangeDH14SHA1}
	_, err := r.dial(client)
	r.has(err, "no common algorithm")
}

func TestThereIsATimeToLogInAndToBegin(t *testing.T) {
	r := start(t, func(o *Options) { o.Limits.Login = 5 * brief })
	playing := r.login(asGuest)
	begin(open(playing), "wait")
	noSession, noCommand := r.login(asGuest), r.login(asGuest)
	open(noCommand)
	mute := must(net.Dial("tcp", r.address))
	defer mute.Close()
	_, _ = io.ReadAll(mute) // each of these three waits until it is cut
	_, _ = noSession.Wait(), noCommand.Wait()
	r.has(run(open(playing), "who"), "[7]")
}

func TestResizesNeverHoldUpKeysAndTheNewestCounts(t *testing.T) {
	r := start(t, nil)
	client := r.login(asGuest)
	s, out := withTerminal(client, 100, 30), new(bytes.Buffer)
	s.Stdout = out
	keys := must(s.StdinPipe())
	must(0, s.Start("size"))
	for width := range 100 {
		must(0, s.WindowChange(50, width))
		_, _, _ = client.SendRequest("anything", false, nil)
	}
	must(s.SendRequest("anything", true, nil)) // whose refusal comes after all the sizes
	must(keys.Write([]byte("x")))
	_ = s.Wait()
	r.has(out, "99 50")
	r.has(run(withTerminal(client, 0, 0), "size"), "80 24")
	r.has(run(withTerminal(client, 1<<31-1, 70_000), "size"), "65535 65535")
}

func TestWritesDoNotMix(t *testing.T) {
	r := start(t, nil)
	out := run(open(r.login(asGuest)), "chorus")
	for _, letter := range []string{"a", "b", "c", "d"} {
		if !strings.Contains(out, strings.Repeat(letter, 100_000)) {
			t.Errorf("the run of %s is broken", letter)
		}
	}
}

func TestAClientThatTakesNoOutputIsCutOffAlone(t *testing.T) {
	r := start(t, func(o *Options) { o.Limits.KeepAlive, o.Limits.Silence = brief, 5*brief })
	other, stalled := r.login(asGuest), open(r.login(asGuest))
	must(stalled.StdoutPipe())
	must(0, stalled.Start("shout"))
	if err := <-r.ended; err == nil {
		t.Error("the write went through")
	}
	r.has(run(open(other), "who"), "[7]") // it has refused a keep-alive meanwhile, and so is there
}

// deadLink goes silent once it is told to, and stays open.
type deadLink struct {
	net.Conn
	died chan struct{}
}

func (d deadLink) Write(bytes []byte) (int, error) {
	select {
	case <-d.died:
		return len(bytes), nil
	default:
		return d.Conn.Write(bytes)
	}
}

func TestADeadClientIsFound(t *testing.T) {
	r := start(t, func(o *Options) { o.Limits.KeepAlive, o.Limits.Silence = brief, 3*brief })
	link := deadLink{must(net.Dial("tcp", r.address)), make(chan struct{})}
	defer link.Close()
	conn, channels, requests, err := ssh.NewClientConn(link, r.address, config(asGuest))
	begin(open(ssh.NewClient(must(conn, err), channels, requests)), "wait")
	close(link.died)
	r.has(<-r.ended, errLeft.Error())
}

func TestPlainTextUnderATerminal(t *testing.T) {
	r := start(t, nil)
	client := r.login(asGuest)
	for typed, want := range map[string]string{
		"12\x7f3\x1b[A\r漢\x15\r\x04": ">12\b \b3\r\n漢\b \b\b \b\r\n" + `"13\n\n" <nil>`,
		"1\r2\x03":                   ">1\r\n2" + `"1\n" interrupted`,
	} {
		s := withTerminal(client, 80, 24)
		s.Stdin = strings.NewReader(typed)
		r.has(run(s, "echo"), want)
	}
	r.has(run(open(client), "who"), "]\n")
}

func TestATerminalGetsErrorsInOrderWithItsOutput(t *testing.T) {
	r := start(t, nil)
	out, _ := withTerminal(r.login(asGuest), 80, 24).Output("panic")
	r.has(string(out), "arcade: internal error\r\n")
}

func TestALostLinkIsNoEndOfInput(t *testing.T) {
	r := start(t, nil)
	client := r.login(asGuest)
	r.has(run(open(client), "echo"), `"" <nil>`)
	<-r.ended
	begin(open(client), "echo")
	_ = client.Close()
	r.has(<-r.ended, errLeft.Error())
}

func TestOnlyListedVariablesPass(t *testing.T) {
	r := start(t, nil)
	s := withTerminal(r.login(asGuest), 80, 24)
	if s.Setenv("LANG", "C") != nil || s.Setenv("ARCADE_HOME", "x") == nil || s.Setenv("TERM", "x") == nil || s.Setenv("LANG", strings.Repeat("x", 300)) == nil {
		t.Error("the wrong variables were granted")
	}
	r.has(run(s, "who"), `["LANG=C" "TERM=xterm"]`+"\r\n[7]")
}

func TestAllElseIsRefused(t *testing.T) {
	r := start(t, nil)
	client := r.login(asGuest)
	_, err := client.Dial("tcp", r.address)
	r.has(err, "forwards nothing")
	_, err = client.Listen("tcp", "127.0.0.1:0")
	r.has(err, "denied")

	s := open(client)
	for _, request := range []string{"x11-req", "auth-agent-req@openssh.com", "signal", "pty-req", "exec"} { // the last two lack their details
		if must(s.SendRequest(request, true, nil)) {
			t.Errorf("%s was granted", request)
		}
	}
	told := must(s.StderrPipe())
	r.has(s.RequestSubsystem("sftp"), "failed")
	r.has(string(must(io.ReadAll(told))), "no subsystem")
	r.has(run(open(client), "who '"), "never closed\n[2]")
	r.has(run(open(client), strings.Repeat("who ", 300)), "1024 bytes at most\n[2]")
}

func TestWords(t *testing.T) {
	got, _ := splitWords(` duel  --room "it's $on"x ''`)
	if want := []string{"duel", "--room", "it's $onx", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLimitsOfVisits(t *testing.T) {
	r := start(t, func(o *Options) { o.Limits.Visitors, o.Limits.VisitsPerKey = 3, 2 })
	key := ssh.PublicKeys(newKey())
	client := r.login(key)
	first := open(client)
	begin(first, "wait")
	begin(open(client), "wait")
	_, err := client.NewSession()
	r.has(err, "2 sessions already")
	r.has(run(open(r.login(key)), "who"), "your key has 2 visits already, which is the limit\n[1]")
	begin(open(r.login(asGuest)), "wait")
	r.has(run(open(r.login(asGuest)), "who"), "the server is full")

	_ = first.Close()
	if r.has(<-r.ended, errLeft.Error()); len(r.ended) > 0 {
		t.Error("closing one session ended another")
	}
}

func TestLimitsOfAnAddress(t *testing.T) {
	for want, change := range map[string]func(*Limits){
		"has 2 connections already": func(l *Limits) { l.ConnectionsPerAddress = 2 },
		"has tried 2 logins":        func(l *Limits) { l.LoginsPerMinute = 2 },
		"too many connections":      func(l *Limits) { l.Visitors, l.SpareConnections = 1, 1 },
	} {
		t.Run(want, func(t *testing.T) {
			r := start(t, func(o *Options) { o.Limits.SparesLoopback = false; change(&o.Limits) })
			r.login(asGuest)
			r.login(asGuest)
			_, err := r.dial(config(asGuest))
			r.has(err, want)
		})
	}
}

func TestAClassGetsInFromOneAddressAndLeavesNoTrace(t *testing.T) {
	c, school := newCensus(UsualLimits()), originOf(&net.TCPAddr{IP: net.ParseIP("192.0.2.1")})
	var leaving []func()
	for pupil := range 200 {
		leaving = append(leaving, must(c.connect(school)), must(c.connect(school)), must(c.visit(fmt.Sprint(pupil))))
	}
	if _, err := c.connect(school); err == nil {
		t.Error("the address has no limit")
	}
	for _, leave := range leaving {
		leave()
	}
	if c.connections+c.visits+len(c.connectionsFrom)+len(c.visitsOf) != 0 {
		t.Errorf("left over: %+v", c)
	}
}

func TestAnIdleVisitIsEnded(t *testing.T) {
	r := start(t, func(o *Options) { o.Limits.Idle = brief })
	r.has(run(open(r.login(asGuest)), "wait"), "arcade: nothing was typed for")
}

func TestAPanicEndsOneVisit(t *testing.T) {
	r := start(t, nil)
	client := r.login(asGuest)
	if got := run(open(client), "panic"); got != "arcade: internal error\n[1]" {
		t.Errorf("got %q", got)
	}
	r.has(run(open(client), "who"), "[7]")
}

func TestAShutdownOutlastsNoStalledClient(t *testing.T) {
	r := start(t, nil)
	stalled := open(r.login(asGuest))
	begin(stalled, "shout")
	begin(open(r.login(asGuest)), "wait")
	r.login(asGuest)
	if err := r.stop(); err != nil || len(r.ended) != 2 {
		t.Errorf("%v, with %d visits ended", err, len(r.ended))
	}
}
