package tty

import (
	"crypto/ed25519"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// NewKey generates a client key.
func NewKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	signer, _ := ssh.NewSignerFromKey(key) // never fails for an Ed25519 key
	return signer
}

// Dial logs in to a test's own server, whose host key it does not check. With no key it is a guest.
func Dial(address, user string, key ssh.Signer) (*ssh.Client, error) {
	auth := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	if key != nil {
		auth = ssh.PublicKeys(key)
	}
	return ssh.Dial("tcp", address, &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: timeout})
}

// Visit is an SSH session and its screen, which shows both standard output and standard error.
type Visit struct {
	*Screen
	session *ssh.Session
	// exit is how the session ended. It is set before the screen's output ends.
	exit error
}

// Begin runs a command, or the menu if command is "", on a terminal of the size in options. If
// the size is 0 it requests no terminal. Each setting has the form NAME=value.
func Begin(client *ssh.Client, command string, options Options, settings ...string) (*Visit, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	term := "xterm-256color"
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		if _ = session.Setenv(name, value); name == "TERM" {
			term = value
		}
	}
	if options.Width == 0 {
		options = Options{Width: 80, Height: 24}
	} else if err := session.RequestPty(term, options.Height, options.Width, nil); err != nil {
		return nil, err
	}
	keys, err := session.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, written := io.Pipe()
	session.Stdout, session.Stderr = written, written
	if command == "" {
		err = session.Shell()
	} else {
		err = session.Start(command)
	}
	if err != nil {
		return nil, err
	}
	v := &Visit{session: session, Screen: newScreen(output, &lockedWriter{to: keys}, options)}
	go func() {
		v.exit = session.Wait()
		_ = written.Close()
		<-v.ended
		v.close()
	}()
	return v, nil
}

// Resize changes the window.
func (v *Visit) Resize(width, height int) {
	v.resize(width, height)
	_ = v.session.WindowChange(height, width)
}

// Wait waits for the session and its output to end, and returns the exit code.
func (v *Visit) Wait() (code int, err error) {
	select {
	case <-v.ended:
	case <-time.After(timeout):
		return 0, errors.New("the visit did not end; the screen is:\n" + v.Text())
	}
	if exit, ok := errors.AsType[*ssh.ExitError](v.exit); ok {
		return exit.ExitStatus(), nil
	}
	return 0, v.exit
}
