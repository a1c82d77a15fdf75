// Package serve is the arcade's SSH server: host keys, authentication, limits and
// shutdown. It knows nothing about games. A visit is one command run in one SSH session,
// and for each the server calls a handler with the client's identity, command and streams.
// A client may request a terminal, a command and certain environment variables. Every
// other SSH request is refused.
package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/ui/internal/terminal"
)

// HostKeyFile is the name of the main host key in its folder.
const HostKeyFile = "host_key"

// Options configures a Server.
type Options struct {
	// HostKeyDir is the folder of the server's private keys, which are created if they are missing.
	HostKeyDir string
	// AllowFile, if not empty, is the path of an authorized_keys file. Only its keys may
	// log in, and guests may not. Changes to the file apply while the server runs.
	AllowFile string
	NoGuests  bool
	// AcceptEnv names the environment variables that a client may set.
	AcceptEnv []string
	Limits    Limits
	Log       *slog.Logger
	// Handler runs a visit and returns its exit code. It must return soon after its context is canceled.
	Handler func(context.Context, Visitor) (code int)
}

// Visitor holds the identity, command and streams of one visit.
type Visitor struct {
	// Fingerprint and KeyType describe the key that the client authenticated with, as in
	// "SHA256:…" and "ssh-ed25519". Both are empty for a guest.
	Fingerprint, KeyType string
	// User and Words, the command's arguments, come from the client and may hold any text.
	User    string
	Words   []string
	Environ []string
	// In, Out and Err carry plain text. Reading In fails once the visit's context is canceled.
	In       io.Reader
	Out, Err io.Writer
	// Device is nil unless the client requested a terminal. Read from Device or In, not both.
	// Until the Device is put in raw mode, Ctrl+C cancels the visit's context.
	Device terminal.Device
	// Ping reports whether the client still answers, and disconnects it if not. It blocks for at most pingTimeout.
	Ping func() bool
	Log  *slog.Logger
}

// Server accepts SSH connections and runs their visits.
type Server struct {
	options              Options
	ed25519Key, ecdsaKey ssh.Signer
	// allowList is nil if any key may log in.
	allowList *allowList
	limiter   *limiter
	// rejecting is a semaphore for the connections that are being sent a rejection.
	rejecting chan struct{}
}

// New returns a Server, after loading the allowed keys and the host keys.
func New(options Options) (*Server, error) {
	const maxRejecting = 100
	s := &Server{options: options, limiter: newLimiter(options.Limits), rejecting: make(chan struct{}, maxRejecting)}
	var err error
	if options.AllowFile != "" {
		if s.allowList, err = loadAllowList(options.AllowFile, options.Log); err != nil {
			return nil, err
		}
	}
	if s.ed25519Key, err = loadHostKey(filepath.Join(options.HostKeyDir, HostKeyFile), generateEd25519); err != nil {
		return nil, err
	}
	if s.ecdsaKey, err = loadHostKey(filepath.Join(options.HostKeyDir, "host_key_ecdsa"), generateECDSA); err != nil {
		return nil, err
	}
	return s, nil
}

// Fingerprints returns the host keys' fingerprints, in the form that clients show.
func (s *Server) Fingerprints() (ed25519, ecdsa string) {
	return ssh.FingerprintSHA256(s.ed25519Key.PublicKey()), ssh.FingerprintSHA256(s.ecdsaKey.PublicKey())
}

// A shutdown takes less than five seconds. Clients have drainTimeout to receive their last
// output before their connections are closed, and visits then have saveTimeout to save.
const (
	drainTimeout = 3 * time.Second
	saveTimeout  = 1500 * time.Millisecond
)

var errShutdown = errors.New("the server is shutting down")

// Serve accepts connections until ctx is canceled. It then cancels every visit, tells
// the visitors why, and waits for the visits to end.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	visitsCtx, cancelVisits := context.WithCancelCause(context.Background())
	connsCtx, closeConns := context.WithCancel(context.Background())
	defer closeConns()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	if s.allowList != nil {
		go s.allowList.watch(ctx)
	}

	var connections sync.WaitGroup
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil { // usually temporary, such as too many open files
			s.options.Log.Error("cannot take a connection", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		connections.Go(func() {
			defer conn.Close()
			stop := context.AfterFunc(connsCtx, func() { _ = conn.Close() })
			defer stop()
			s.handleConn(visitsCtx, conn)
		})
	}

	s.options.Log.Info("shutting down")
	cancelVisits(errShutdown)
	drainTimer := time.AfterFunc(drainTimeout, closeConns)
	defer drainTimer.Stop()
	done := make(chan struct{})
	go func() {
		connections.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-time.After(drainTimeout + saveTimeout):
		return errors.New("some visits did not end in time, and their last moves may not be saved")
	}
}
