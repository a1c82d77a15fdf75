// Package serve is the SSH side of a server: the host key, logins, limits and shutdown.
// It knows no game. For each visit it calls a handler with who came, what they asked
// for, and their streams. It grants a terminal, a command and a list of variables, and
// refuses all else that SSH can ask for.
package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/ui/internal/terminal"
)

// Options says how to serve.
type Options struct {
	// HostKey is the path of the server's key, which is made if it is missing.
	HostKey string
	// Allow, if not empty, is the path of the only keys that may come. Then no guest may.
	Allow    string
	NoGuests bool
	// Variables names those of a client's that are passed on.
	Variables []string
	Limits    Limits
	Log       *slog.Logger
	// Handle runs a visit, and gives its exit code. It must return soon after its context ends.
	Handle func(context.Context, Visitor) (code int)
}

// Visitor is who has come, and how to talk to them.
type Visitor struct {
	// Fingerprint names the key that they proved to have. It is empty for a guest.
	Fingerprint string
	// User and Words are as the client sent them, and may be any text.
	User    string
	Words   []string
	Environ []string
	// These three carry plain text. In fails once the visit's context has ended.
	In       io.Reader
	Out, Err io.Writer
	// Device is nil unless they asked for a terminal. Either it or In may be read, not both.
	Device terminal.Device
	Log    *slog.Logger
}

// Server serves one listener.
type Server struct {
	options Options
	hostKey ssh.Signer
	// allowed holds fingerprints, and is nil if any key may come.
	allowed map[string]bool
	census  *census
	// explaining has a place for each refused connection that is being told why.
	explaining chan struct{}
}

// New reads the allowed keys and the host key.
func New(options Options) (*Server, error) {
	const mostExplaining = 100
	s := &Server{options: options, census: newCensus(options.Limits), explaining: make(chan struct{}, mostExplaining)}
	var err error
	if options.Allow != "" {
		if s.allowed, err = readAllowed(options.Allow); err != nil {
			return nil, err
		}
	}
	s.hostKey, err = loadHostKey(options.HostKey)
	return s, err
}

// Fingerprint is the host key's, as a client shows it.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.hostKey.PublicKey()) }

// A shutdown waits this long for visitors to take their last output, and then cuts
// them off. What is left of five seconds is for the last saves.
const timeToLeave, timeToSave = 3 * time.Second, 1500 * time.Millisecond

var errShutdown = errors.New("the server is shutting down")

// Serve takes visitors until the context ends. Then it tells each of them, and waits
// for their visits to end.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	visits, endVisits := context.WithCancelCause(context.Background())
	links, cutLinks := context.WithCancel(context.Background())
	defer cutLinks()
	context.AfterFunc(ctx, func() { _ = listener.Close() })

	var connections sync.WaitGroup
	for {
		link, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil { // such as too many open files, which passes
			s.options.Log.Error("cannot take a connection", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		connections.Go(func() {
			defer link.Close()
			forget := context.AfterFunc(links, func() { _ = link.Close() })
			defer forget()
			s.connect(visits, link)
		})
	}

	s.options.Log.Info("shutting down")
	endVisits(errShutdown)
	cutting := time.AfterFunc(timeToLeave, cutLinks)
	defer cutting.Stop()
	ended := make(chan struct{})
	go func() {
		connections.Wait()
		close(ended)
	}()
	select {
	case <-ended:
		return nil
	case <-time.After(timeToLeave + timeToSave):
		return errors.New("some visits did not end in time, and their last moves may not be saved")
	}
}
