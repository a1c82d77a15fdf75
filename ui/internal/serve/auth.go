package serve

import (
	"errors"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	serverVersion = "SSH-2.0-arcade"
	versionLine   = serverVersion + "\r\n"

	// These entries of ssh.Permissions.Extensions describe the authenticated key.
	fingerprintExtension = "fingerprint"
	keyTypeExtension     = "key-type"
)

var errNotAllowed = errors.New("not allowed")

// sshConfig returns the configuration for one connection, without host keys. A client
// tries its keys first and then keyboard-interactive, which asks no questions and logs it
// in as a guest.
//
// A client can offer any public key without having the private key, so the callbacks must
// not record an identity. They return it in ssh.Permissions, which the library keeps only
// for the attempt that succeeds.
func (s *Server) sshConfig() *ssh.ServerConfig {
	refusal := ""
	switch {
	case s.allowList != nil:
		refusal = "This arcade admits only the keys on its list. Send its operator your public key.\n"
	case s.options.NoGuests:
		refusal = "This arcade admits no guests. Make a key with ssh-keygen, and come again.\n"
	}
	admitsGuests := refusal == ""

	algorithms := ssh.SupportedAlgorithms() // the defaults include SHA-1
	return &ssh.ServerConfig{
		Config:                  ssh.Config{KeyExchanges: algorithms.KeyExchanges, Ciphers: algorithms.Ciphers, MACs: algorithms.MACs},
		PublicKeyAuthAlgorithms: algorithms.PublicKeyAuths,
		ServerVersion:           serverVersion,
		MaxAuthTries:            s.options.Limits.AuthTries,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			// As in sshd, a certificate does not match the line of the plain key inside it.
			if s.allowList != nil && !s.allowList.allows(ssh.FingerprintSHA256(key)) {
				return nil, errNotAllowed
			}
			// The identity is the key inside, since that is what the client proves it has.
			if certificate, ok := key.(*ssh.Certificate); ok {
				key = certificate.Key
			}
			return &ssh.Permissions{Extensions: map[string]string{
				fingerprintExtension: ssh.FingerprintSHA256(key),
				keyTypeExtension:     key.Type(),
			}}, nil
		},
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			if admitsGuests {
				return &ssh.Permissions{}, nil
			}
			err := &ssh.BannerError{Err: errNotAllowed, Message: refusal}
			refusal = "" // OpenSSH tries three times; show the message once
			return nil, err
		},
	}
}

// reject refuses a connection without the cost of a key exchange. It sends
// SSH_MSG_DISCONNECT as the first packet, which is unencrypted, and clients show its text.
func (s *Server) reject(conn net.Conn, reason error) {
	select {
	case s.rejecting <- struct{}{}:
		defer func() { <-s.rejecting }()
	default:
		return
	}
	const tooManyConnections = 12 // RFC 4253, section 11.1
	message := ssh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: tooManyConnections, Text: reason.Error()})

	// A packet consists of its length, the padding's length, the message, and 4 to 11
	// bytes of padding that make the total a multiple of 8.
	padding := 11 - len(message)%8
	body := append(append([]byte{byte(padding)}, message...), make([]byte, padding)...)
	packet := ssh.Marshal(struct{ Body []byte }{body})

	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = conn.Write(append([]byte(versionLine), packet...))
	// Closing with unread input resets the connection, and the client could lose the message.
	_, _ = io.CopyN(io.Discard, conn, 64<<10)
}
