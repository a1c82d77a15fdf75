package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"
)

const pollInterval = time.Second

var errKeyRemoved = errors.New("your key is no longer on this server's list")

// allowList follows an authorized_keys file while the server runs.
//
// Like sshd, it checks each login against the file as it is at that moment. Disconnecting
// removed keys waits until two polls in a row find the same content, because a file that
// is being rewritten is briefly empty or incomplete. While the file is unreadable or has
// an error, the last good list applies.
type allowList struct {
	path string
	log  *slog.Logger

	mu sync.Mutex
	// keys is the last good list, and text is the content it was parsed from.
	keys keySet
	text string
	// polledText is the content at the previous poll. loggedError keeps a fault from being logged at every poll.
	polledText, loggedError string
	connections             map[*connection]bool
}

func loadAllowList(path string, log *slog.Logger) (*allowList, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the allowed keys: %w", err)
	}
	keys, err := parseAuthorizedKeys(path, string(text))
	if err != nil {
		return nil, err
	}
	// An empty list is an error only at start-up. Later it means that the last key was removed.
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s holds no key, so nobody could log in", path)
	}
	return &allowList{path: path, log: log, keys: keys, text: string(text), connections: map[*connection]bool{}}, nil
}

// read returns the file's current keys and content. The caller must hold a.mu.
func (a *allowList) read() (keys keySet, text string, err error) {
	// A pipe, as in --allow <(command), would block or read as an empty list the second time.
	if info, err := os.Stat(a.path); err == nil && !info.Mode().IsRegular() {
		return nil, "", fmt.Errorf("%s is not a regular file", a.path)
	}
	data, err := os.ReadFile(a.path)
	if err != nil {
		return nil, "", err
	}
	if text = string(data); text == a.text {
		return a.keys, text, nil
	}
	keys, err = parseAuthorizedKeys(a.path, text)
	return keys, text, err
}

// allows reports whether a key may log in now.
func (a *allowList) allows(fingerprint string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	keys, _, err := a.read()
	if err != nil { // poll logs it
		keys = a.keys
	}
	return keys[fingerprint]
}

// track revokes an authenticated connection if its key is removed before untrack is called.
func (a *allowList) track(c *connection) (untrack func()) {
	a.mu.Lock()
	a.connections[c] = true
	a.mu.Unlock()
	// The key was checked when the client offered it, which can be long before the client
	// signs, for example if it asks for a passphrase.
	if !a.allows(c.fingerprint) {
		c.revoke()
	}
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		delete(a.connections, c)
	}
}

// watch polls the file until ctx is canceled.
func (a *allowList) watch(ctx context.Context) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			a.poll()
		case <-ctx.Done():
			return
		}
	}
}

// poll applies the file if it is valid and unchanged since the previous poll. It becomes
// the last good list, and the connections of keys that are not in it are revoked.
func (a *allowList) poll() {
	a.mu.Lock()
	defer a.mu.Unlock()
	keys, text, err := a.read()
	if err != nil {
		if err.Error() != a.loggedError {
			a.loggedError = err.Error()
			a.log.Error("cannot reload the allowed keys; keeping the last good list", "error", err)
		}
		return
	}
	if text != a.polledText {
		a.polledText = text
		return
	}
	if text != a.text || a.loggedError != "" {
		a.keys, a.text, a.loggedError = keys, text, ""
		a.log.Info("allowed keys reloaded", "count", len(keys))
	}
	for c := range a.connections {
		if !keys[c.fingerprint] {
			c.revoke()
			delete(a.connections, c)
		}
	}
}
