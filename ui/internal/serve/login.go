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
	// provedKey names the fingerprint among a connection's permissions.
	provedKey = "fingerprint"
)

var errNotAllowed = errors.New("not allowed")

// loginConfig serves one connection. A client tries its keys first, and then
// keyboard-interactive, which here asks nothing and makes it a guest.
//
// A client may offer anyone's public key without proving it. So nothing is remembered of
// an offer: the library keeps only the permissions of the way that succeeded.
func (s *Server) loginConfig() *ssh.ServerConfig {
	refusal := ""
	switch {
	case s.allowed != nil:
		refusal = "This arcade admits only the keys on its list. Send its operator your public key.\n"
	case s.options.NoGuests:
		refusal = "This arcade admits no guests. Make a key with ssh-keygen, and come again.\n"
	}
	admitsGuests := refusal == ""

	secure := ssh.SupportedAlgorithms() // the defaults include SHA-1
	config := &ssh.ServerConfig{
		Config:                  ssh.Config{KeyExchanges: secure.KeyExchanges, Ciphers: secure.Ciphers, MACs: secure.MACs},
		PublicKeyAuthAlgorithms: secure.PublicKeyAuths,
		ServerVersion:           serverVersion,
		MaxAuthTries:            s.options.Limits.TriesPerLogin,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			fingerprint := fingerprintOf(key)
			if s.allowed != nil && !s.allowed[fingerprint] {
				return nil, errNotAllowed
			}
			return &ssh.Permissions{Extensions: map[string]string{provedKey: fingerprint}}, nil
		},
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			if admitsGuests {
				return &ssh.Permissions{}, nil
			}
			told := &ssh.BannerError{Err: errNotAllowed, Message: refusal}
			refusal = "" // a client tries three times
			return nil, told
		},
	}
	config.AddHostKey(s.hostKey)
	return config
}

// turnAway refuses a connection at no cost in cryptography. It sends SSH's message of
// disconnection as the first packet, which is not yet encrypted, and which clients show.
func (s *Server) turnAway(link net.Conn, why error) {
	select {
	case s.explaining <- struct{}{}:
		defer func() { <-s.explaining }()
	default:
		return
	}
	const tooManyConnections = 12 // RFC 4253, section 11.1
	message := ssh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: tooManyConnections, Text: why.Error()})

	// A packet is its length, the count of its padding, the message, and from 4 to 11
	// bytes of padding that make the whole a multiple of 8.
	padding := 11 - len(message)%8
	body := append(append([]byte{byte(padding)}, message...), make([]byte, padding)...)
	packet := ssh.Marshal(struct{ Body []byte }{body})

	_ = link.SetDeadline(time.Now().Add(time.Second))
	_, _ = link.Write(append([]byte(serverVersion+"\r\n"), packet...))
	// To close with input unread could destroy the message on its way.
	_, _ = io.CopyN(io.Discard, link, 64<<10)
}
