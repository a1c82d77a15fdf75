package serve

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

// restrictingOptions are the authorized_keys options that restrict who may log in with a key.
// Ignoring one would admit more people than the operator intended.
var restrictingOptions = []string{"from", "cert-authority", "principals", "expiry-time", "verify-required"}

// readAllowList returns the fingerprints of the keys in an authorized_keys file.
func readAllowList(path string) (map[string]bool, error) {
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
			if name, _, _ := strings.Cut(strings.ToLower(option), "="); slices.Contains(restrictingOptions, name) {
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

// fingerprintOf returns a key's fingerprint. For a certificate it uses the key inside,
// since that is what the client proves it has.
func fingerprintOf(key ssh.PublicKey) string {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return ssh.FingerprintSHA256(key)
}
