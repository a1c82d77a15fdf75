//go:build unix

package tests

import (
	"crypto/ed25519"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"arcade/tests/internal/tty"
)

// openSSH is OpenSSH's client, with a key and known hosts of its own and none of the user's settings.
type openSSH struct {
	t               *testing.T
	address, folder string
	publicKey       string
}

// newOpenSSH skips the test if ssh is not installed. Set address before connecting.
func newOpenSSH(t *testing.T) *openSSH {
	t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("ssh is not installed")
	}
	public, private, err := ed25519.GenerateKey(nil)
	failOn(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	failOn(t, err)
	key, err := ssh.NewPublicKey(public)
	failOn(t, err)
	c := &openSSH{t: t, folder: t.TempDir(), publicKey: string(ssh.MarshalAuthorizedKey(key))}
	failOn(t, os.WriteFile(filepath.Join(c.folder, "key"), pem.EncodeToMemory(block), 0o600))
	return c
}

func failOn(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command returns an ssh command. Its flags override the defaults here.
func (c *openSSH) command(flags, remoteCommand string) *exec.Cmd {
	host, port, _ := net.SplitHostPort(c.address)
	args := append(strings.Fields(flags), "-F", "none", "-p", port, "-i", filepath.Join(c.folder, "key"),
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "StrictHostKeyChecking=accept-new", "-o", "ConnectTimeout=30",
		"-o", "UserKnownHostsFile="+filepath.Join(c.folder, "known_hosts"), "-o", "GlobalKnownHostsFile=/dev/null",
		"ida@"+host, remoteCommand)
	cmd := exec.Command("ssh", args...)
	cmd.Env = []string{"TERM=xterm-256color"}
	return cmd
}

// run runs a command without a terminal, and checks its output and exit code.
func (c *openSSH) run(flags, remoteCommand, want string, wantCode int) {
	c.t.Helper()
	cmd := c.command(flags, remoteCommand)
	if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), want) || cmd.ProcessState.ExitCode() != wantCode {
		c.t.Fatalf("ssh %s %s exits %d with:\n%s", flags, remoteCommand, cmd.ProcessState.ExitCode(), out)
	}
}

// open runs a command on a terminal, and waits for some text.
func (c *openSSH) open(flags, remoteCommand, text string) *tty.Terminal {
	c.t.Helper()
	terminal, err := tty.Start(c.command("-t "+flags, remoteCommand), tty.Options{Width: 100, Height: 30})
	failOn(c.t, err)
	c.t.Cleanup(terminal.Close)
	failOn(c.t, terminal.Await(text))
	return terminal
}

// wantExit checks that ssh shows a message, exits, and leaves its terminal as it found it.
func (c *openSSH) wantExit(terminal *tty.Terminal, message string, wantCode int) {
	c.t.Helper()
	code, err := terminal.Wait()
	if err != nil || code != wantCode || !strings.Contains(terminal.Text(), message) || !terminal.Restored() {
		c.t.Fatalf("exit code %d (%v), restored %v, with the screen:\n%s", code, err, terminal.Restored(), terminal.Text())
	}
}

func TestOpenSSHCtrlCEndsAWaitInLineMode(t *testing.T) {
	t.Parallel()
	c := newOpenSSH(t)
	s := startServer(t, t.TempDir(), "")
	c.address = s.address
	for _, wait := range []struct{ command, text string }{
		{"duel --room oak --plain", "Waiting for the other side"},
		{"hotcold --plain", "Enter a number"},
	} {
		terminal := c.open("", wait.command, wait.text)
		terminal.Type("\x03")
		c.wantExit(terminal, "arcade: interrupted", 1)
	}
	screen := c.open("", "cards", "round 1")
	screen.Type("\x03")
	c.wantExit(screen, "", 0)
}

func TestOpenSSHReadsCRLFAsOneEnter(t *testing.T) {
	t.Parallel()
	c := newOpenSSH(t)
	c.address = startServer(t, t.TempDir(), "").address
	terminal := c.open("", "hotcold --plain --secret 7", "Enter a number")
	terminal.Type("9\r\n7\r\n")
	c.wantExit(terminal, "", 0)
	if raw, _ := terminal.Output(); strings.Count(raw, "Enter a number") != 2 {
		t.Errorf("want two questions in %q", raw)
	}
}

func TestOpenSSHHostKeys(t *testing.T) {
	t.Parallel()
	c := newOpenSSH(t)
	s := startServer(t, t.TempDir(), "")
	c.address = s.address
	newcomer := c.open("-o StrictHostKeyChecking=ask", "stats", "(yes/no")
	if !strings.Contains(newcomer.Text(), s.hostKey) {
		t.Errorf("want the banner's %s in:\n%s", s.hostKey, newcomer.Text())
	}
	newcomer.Type("yes\r")
	c.wantExit(newcomer, "Played", 0)
	c.run("-o StrictHostKeyChecking=yes", "stats", "Played", 0)

	older := newOpenSSH(t)
	older.address = s.address
	older.run("-o HostKeyAlgorithms=ecdsa-sha2-nistp256", "stats", "(ECDSA)", 0)
	older.run("-o StrictHostKeyChecking=yes -o HostKeyAlgorithms=ecdsa-sha2-nistp256", "stats", "Played", 0)
}

func TestOpenSSHIgnoresAWindowOfZero(t *testing.T) {
	t.Parallel()
	c := newOpenSSH(t)
	c.address = startServer(t, t.TempDir(), "").address
	terminal := c.open("", "cards", "round 1")
	terminal.Resize(30, 10)
	failOn(t, terminal.Await("This is 30×10"))
	terminal.Resize(31, 0)
	failOn(t, terminal.Until("the new width with the old height", func() bool {
		raw, _ := terminal.Output()
		return strings.Contains(raw, "31×10")
	}))
}

func TestOpenSSHLosesItsVisitWhenItsKeyIsRemoved(t *testing.T) {
	t.Parallel()
	ida, bo := newOpenSSH(t), newOpenSSH(t)
	list := filepath.Join(t.TempDir(), "keys")
	failOn(t, os.WriteFile(list, []byte(ida.publicKey), 0o600))
	s := startServer(t, t.TempDir(), "--allow "+list)
	ida.address, bo.address = s.address, s.address
	playing := ida.open("", "cards", "round 1")
	bo.run("", "stats", "only the keys on its list", 255)

	failOn(t, os.WriteFile(list, []byte(bo.publicKey), 0o600))
	ida.run("", "stats", "only the keys on its list", 255)
	bo.run("", "stats", "Played", 0)
	ida.wantExit(playing, "your key is no longer on this server's list", 0)
}
