package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"arcade/ui/internal/watch"
)

// settleTime is how long the file must stay unchanged before removed keys lose their visits.
const settleTime = time.Second

var errKeyRemoved = errors.New("your key is no longer on this server's list")

// allowList follows an authorized_keys file while the server runs.
//
// Like sshd, it checks each login against the file as it is at that moment. Disconnecting
// removed keys waits until the file has settled, because a file that is being rewritten
// is briefly empty or incomplete. While the file is unreadable or has an error, the last
// good list applies.
type allowList struct {
	path string
	log  *slog.Logger

	mu sync.Mutex
	// keys is the last good list, and text is the content it was parsed from.
	keys        keySet
	text        string
	connections map[*connection]bool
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
	file, err := watch.OpenRegular(a.path) // a pipe could block, or read as an empty list
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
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
	if err != nil { // reload logs it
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

// watch reloads the list after each change to the file, until ctx is canceled.
func (a *allowList) watch(ctx context.Context) {
	changed, _ := watch.File(a.path, ctx.Done()) // it never fails
	settled := time.After(settleTime)            // the file may have changed since it was loaded
	for {
		select {
		case <-changed:
			settled = time.After(settleTime)
		case <-settled:
			a.reload()
		case <-ctx.Done():
			return
		}
	}
}

// reload makes the file the last good list, and revokes the connections of keys that are not in it.
func (a *allowList) reload() {
	a.mu.Lock()
	defer a.mu.Unlock()
	keys, text, err := a.read()
	if err != nil {
		a.log.Error("cannot reload the allowed keys; keeping the last good list", "error", err)
		return
	}
	a.keys, a.text = keys, text
	a.log.Info("allowed keys loaded", "count", len(keys))
	for c := range a.connections {
		if !keys[c.fingerprint] {
			c.revoke()
		}
	}
}
