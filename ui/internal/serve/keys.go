package serve

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/crypto/ssh"
)

// loadHostKey never replaces a key, even a damaged one: every client would cry alarm at the next.
func loadHostKey(path string) (ssh.Signer, error) {
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		stored, err = makeHostKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(stored)
	if err != nil {
		return nil, fmt.Errorf("%s is no host key (%w); restore it, or delete it to get a new one", path, err)
	}
	return key, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	stored := pem.EncodeToMemory(block)
	return stored, atomic.WriteFile(path, bytes.NewReader(stored)) // a new file has mode 0600
}

// conditions is the options of an authorized key that narrow who may log in with it.
// To pass over one would let in more than the operator meant.
var conditions = []string{"from", "cert-authority", "principals", "expiry-time", "verify-required"}

// readAllowed gives the fingerprints of a file in the form of authorized_keys.
func readAllowed(path string) (map[string]bool, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the allowed keys: %w", err)
	}
	allowed := map[string]bool{}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: this is no public key, such as the line in id_ed25519.pub", path, i+1)
		}
		for _, option := range options {
			if name, _, _ := strings.Cut(strings.ToLower(option), "="); slices.Contains(conditions, name) {
				return nil, fmt.Errorf("%s:%d: this server cannot enforce the option %s", path, i+1, name)
			}
		}
		allowed[fingerprintOf(key)] = true
	}
	if len(allowed) == 0 {
		return nil, fmt.Errorf("%s holds no key, so nobody could come", path)
	}
	return allowed, nil
}

// fingerprintOf takes a certificate for the key in it, which is what its holder proves to have.
func fingerprintOf(key ssh.PublicKey) string {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return ssh.FingerprintSHA256(key)
}
