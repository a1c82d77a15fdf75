package serve

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"io"
	"log/slog"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func keyLine(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

func writeFile(path, text string) { must(0, os.WriteFile(path, []byte(text), 0o600)) }

func certify(key ssh.Signer) ssh.Signer {
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ida"}, ValidBefore: ssh.CertTimeInfinity}
	must(0, certificate.SignCert(rand.Reader, newKey()))
	return must(ssh.NewCertSigner(certificate, key))
}

func rsaLine(bits int) string {
	modulus := new(big.Int).SetBit(big.NewInt(1), bits-1, 1)
	return string(ssh.MarshalAuthorizedKey(must(ssh.NewPublicKey(&rsa.PublicKey{N: modulus, E: 65537}))))
}

func TestEveryFaultyLineIsNamed(t *testing.T) {
	key := keyLine(newKey())
	unterminated := strings.TrimSpace(key)
	for _, c := range []struct{ text, want string }{
		{"# nobody\n", "holds no key"},
		{key + key[:40], "keys:2: this is not a public key"},
		{`from="10.0.0.1" ` + key, "keys:1: this server cannot enforce the option from"},
		{`restrict,form="10.0.0.1" ` + key, "option form"},
		{`command="stats" ` + key, "option command"},
		{`no-pty="x" ` + key, "option no-pty"},
		{"cert-authority " + key, "option cert-authority"},
		{keyLine(certify(newKey())), "keys:1: this is a certificate"},
		{unterminated + " ida@home" + key, "keys:1: there is more than one key"},
		{unterminated + " " + key, "keys:1: there is more than one key"},
		{unterminated + "\r" + key, "keys:1: lines must end in LF"},
		{key + "# class\r" + key, "keys:2: lines must end in LF"},
		{"\xff\xfes\x00s\x00h\x00", "UTF-16"},
		{rsaLine(768), "keys:1: this RSA key has 768 bits"},
		{"ssh-dss AAAAB3NzaC1kc3M=", "keys:1: this is not a public key of a supported type"},
		{"first\n" + key + "third\n", "keys:1: "},
		{"first\n" + key + "third\n", "keys:3: "},
	} {
		path := filepath.Join(t.TempDir(), "keys")
		writeFile(path, c.text)
		if _, err := loadAllowList(path, nil); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestHarmlessOptionsAndFormattingAreAccepted(t *testing.T) {
	text := "\ufeff# class\r\n\r\n" + "restrict,pty,no-X11-forwarding\t" + keyLine(newKey()) + "\ufeff" + keyLine(newKey()) +
		"#" + keyLine(newKey()) + "  " + strings.TrimSpace(rsaLine(2048)) + " Ida's laptop\r\n"
	if keys, err := parseAuthorizedKeys("keys", text); len(keys) != 3 || err != nil {
		t.Errorf("got %d keys, %v", len(keys), err)
	}
}

// logLines is a log destination that a test can wait on.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func (l logLines) await(text string) {
	for !strings.Contains(<-l, text) {
	}
}

func startWithAllowList(t *testing.T, text string) (r *testServer, path string, log logLines) {
	path, log = filepath.Join(t.TempDir(), "keys"), make(logLines, 1000)
	writeFile(path, text)
	r = startServer(t, func(o *Options) { o.AllowFile, o.Log = path, slog.New(slog.NewTextHandler(log, nil)) })
	return r, path, log
}

func (r *testServer) wantRefused(key ssh.Signer) {
	r.t.Helper()
	_, err := r.dial(config(ssh.PublicKeys(key)))
	r.wantContains(err, "unable to authenticate")
}

func TestAllowListFollowsTheFile(t *testing.T) {
	removed, kept, added := newKey(), newKey(), newKey()
	r, path, _ := startWithAllowList(t, keyLine(removed)+keyLine(kept))
	visiting, unused, staying := r.login(ssh.PublicKeys(removed)), r.login(ssh.PublicKeys(removed)), r.login(ssh.PublicKeys(kept))
	startCommand(newClientSession(visiting), "wait")
	startCommand(newClientSession(staying), "wait")
	spare := newClientSession(visiting)
	newClientSession(visiting) // left open, so that the server has to disconnect
	r.wantRefused(added)

	writeFile(path, keyLine(kept)+keyLine(added))
	r.wantRefused(removed)
	r.login(ssh.PublicKeys(added))
	r.wantContains(<-r.ended, errKeyRemoved.Error())
	if got := run(spare, "who"); got != "arcade: "+errKeyRemoved.Error()+"\n[1]" {
		t.Errorf("a removed key ran a command: %q", got)
	}
	_, _ = unused.Wait(), visiting.Wait()
	r.wantContains(run(newClientSession(staying), "who"), "[7]")

	writeFile(path, "")
	r.wantRefused(kept)
	r.wantContains(<-r.ended, errKeyRemoved.Error())
}

func TestAFaultyOrMissingFileKeepsTheLastGoodList(t *testing.T) {
	listed, other := newKey(), newKey()
	r, path, log := startWithAllowList(t, keyLine(listed))
	startCommand(newClientSession(r.login(ssh.PublicKeys(listed))), "wait")

	writeFile(path, "") // as in the middle of a save
	r.wantRefused(listed)
	writeFile(path, keyLine(other)+"oops\n")
	log.await("keys:2: this is not a public key")
	r.login(ssh.PublicKeys(listed))
	r.wantRefused(other)

	must(0, os.Remove(path))
	log.await("keeping the last good list")
	r.login(ssh.PublicKeys(listed))
	if len(r.ended) > 0 {
		t.Errorf("the visit ended: %v", <-r.ended)
	}
}

// slowSigner calls beforeSigning where a client would ask for a passphrase.
type slowSigner struct {
	ssh.Signer
	beforeSigning func()
}

func (s slowSigner) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	s.beforeSigning()
	return s.Signer.Sign(random, data)
}

func TestAKeyRemovedDuringLoginIsDisconnected(t *testing.T) {
	key := newKey()
	r, path, log := startWithAllowList(t, keyLine(key))
	remove := func() {
		writeFile(path, "")
		log.await("count=0")
	}
	if client, err := r.dial(config(ssh.PublicKeys(slowSigner{key, remove}))); err == nil {
		if session, err := client.NewSession(); err == nil && strings.Contains(run(session, "who"), "[7]") {
			t.Error("the removed key ran a command")
		}
	}
}

func TestACertificateDoesNotMatchAListedKey(t *testing.T) {
	key := newKey()
	r, _, _ := startWithAllowList(t, keyLine(key))
	r.wantRefused(certify(key))
	r.login(ssh.PublicKeys(certify(key), key))
}
