package serve

import (
	"crypto/rsa"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

// harmlessOptions are the authorized_keys options that can be ignored. They have no effect
// on who may log in, and they control features that give no access to this server's host.
var harmlessOptions = []string{
	"restrict",
	"agent-forwarding", "no-agent-forwarding",
	"port-forwarding", "no-port-forwarding",
	"pty", "no-pty",
	"user-rc", "no-user-rc",
	"x11-forwarding", "no-x11-forwarding",
}

// encodedKey matches the base64 form of any public key.
var encodedKey = regexp.MustCompile(`AAAA[A-Za-z0-9+/]{60,}`)

// keySet is a set of fingerprints.
type keySet map[string]bool

// parseAuthorizedKeys returns the keys in text, the content of the authorized_keys file
// at path. If any line would not admit its key, the error names every such line.
func parseAuthorizedKeys(path, text string) (keySet, error) {
	if strings.Contains(text, "\x00") {
		return nil, fmt.Errorf("%s is UTF-16 or binary; save it as UTF-8", path)
	}
	keys := keySet{}
	var problems []string
	for i, line := range strings.Split(text, "\n") {
		// Joining files with cat can put a byte order mark on any line.
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if strings.Contains(line, "\r") {
			problems = append(problems, fmt.Sprintf("%s:%d: lines must end in LF or CR LF, not CR alone", path, i+1))
			continue
		}
		if line == "" || line[0] == '#' {
			continue
		}
		key, err := parseAuthorizedKey(line)
		if err != nil {
			problems = append(problems, fmt.Sprintf("%s:%d: %v", path, i+1, err))
			continue
		}
		keys[ssh.FingerprintSHA256(key)] = true
	}
	if len(problems) > 0 {
		return nil, errors.New(strings.Join(problems, "; "))
	}
	return keys, nil
}

func parseAuthorizedKey(line string) (ssh.PublicKey, error) {
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, errors.New("this is not a public key of a supported type (Ed25519, ECDSA or RSA), such as the line in id_ed25519.pub")
	}
	if encodedKey.MatchString(comment) { // usually from joining files that lack a final newline
		return nil, errors.New("there is more than one key on this line")
	}
	for _, option := range options {
		if !slices.Contains(harmlessOptions, strings.ToLower(option)) {
			name, _, _ := strings.Cut(option, "=")
			return nil, fmt.Errorf("this server cannot enforce the option %s", truncate(name))
		}
	}
	return key, checkKeyType(key)
}

// checkKeyType returns an error for a key that nobody could log in with.
func checkKeyType(key ssh.PublicKey) error {
	const minRSABits = 1024 // in both sshd and crypto/rsa
	if _, ok := key.(*ssh.Certificate); ok {
		return errors.New("this is a certificate; list the plain public key instead")
	}
	if key.Type() == ssh.KeyAlgoRSA {
		bits := key.(ssh.CryptoPublicKey).CryptoPublicKey().(*rsa.PublicKey).N.BitLen()
		if bits < minRSABits {
			return fmt.Errorf("this RSA key has %d bits, and needs at least %d", bits, minRSABits)
		}
		return nil
	}
	if !slices.Contains(ssh.SupportedAlgorithms().PublicKeyAuths, key.Type()) {
		return fmt.Errorf("keys of type %s are not supported", key.Type())
	}
	return nil
}
