package serve

import (
	"bufio"
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/binary"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"slices"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/crypto/ssh"
)

func generateEd25519() (crypto.Signer, error) {
	_, key, err := ed25519.GenerateKey(nil)
	return key, err
}

func generateECDSA() (crypto.Signer, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }

// loadHostKey reads the key at path, or creates it if the file is missing. It never
// replaces a damaged key, because every client would warn that the host key has changed.
func loadHostKey(path string, generate func() (crypto.Signer, error)) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = createHostKey(path, generate)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a host key (%w); restore it, or delete it to get a new one", path, err)
	}
	return key, nil
}

func createHostKey(path string, generate func() (crypto.Signer, error)) ([]byte, error) {
	key, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(block)
	return data, atomic.WriteFile(path, bytes.NewReader(data)) // a new file has mode 0600
}

// handshake runs the SSH handshake, offering the ECDSA host key only to a client that has
// no Ed25519.
//
// When a server offers several host keys the client chooses, and some clients, including
// Go's, choose ECDSA even if they have pinned the Ed25519 key. They would report a changed
// host key. The library needs its keys before it reads anything, so handshake reads the
// client's list of algorithms first and then replays those bytes to the library.
func (s *Server) handshake(conn net.Conn) (*ssh.ServerConn, <-chan ssh.NewChannel, <-chan *ssh.Request, error) {
	// A client may wait for the server's algorithms before it sends its own. It gets Ed25519.
	const peekTimeout = 3 * time.Second
	if _, err := io.WriteString(conn, versionLine); err != nil {
		return nil, nil, nil, err
	}
	var peeked bytes.Buffer
	_ = conn.SetReadDeadline(time.Now().Add(peekTimeout))
	algorithms, err := readHostKeyAlgorithms(io.TeeReader(conn, &peeked))
	_ = conn.SetReadDeadline(time.Time{})

	config := s.sshConfig()
	if err == nil && !slices.Contains(algorithms, ssh.KeyAlgoED25519) {
		config.AddHostKey(s.ecdsaKey)
	}
	config.AddHostKey(s.ed25519Key)
	return ssh.NewServerConn(&replayConn{Conn: conn, input: io.MultiReader(&peeked, conn), alreadySent: len(versionLine)}, config)
}

// readHostKeyAlgorithms reads a client's version line and its first packet,
// SSH_MSG_KEXINIT (RFC 4253, section 7.1), and returns the host key algorithms it lists.
func readHostKeyAlgorithms(client io.Reader) ([]string, error) {
	const maxPacketBytes = 35000 // RFC 4253, section 6.1
	r := bufio.NewReader(client)
	if _, err := r.ReadSlice('\n'); err != nil {
		return nil, err
	}
	var header struct {
		Length        uint32
		PaddingLength uint8
	}
	if err := binary.Read(r, binary.BigEndian, &header); err != nil {
		return nil, err
	}
	if header.Length == 0 || header.Length > maxPacketBytes {
		return nil, errors.New("invalid packet length")
	}
	payload := make([]byte, header.Length-1)
	if _, err := io.ReadFull(r, payload); err != nil {
		return nil, err
	}
	var kexInit struct {
		Cookie                 [16]byte `sshtype:"20"`
		KeyExchanges, HostKeys []string
		Rest                   []byte `ssh:"rest"`
	}
	err := ssh.Unmarshal(payload, &kexInit)
	return kexInit.HostKeys, err
}

// replayConn is a connection that reads from input, and skips the first alreadySent bytes written to it.
type replayConn struct {
	net.Conn
	input       io.Reader
	alreadySent int
}

func (c *replayConn) Read(buffer []byte) (int, error) { return c.input.Read(buffer) }

func (c *replayConn) Write(data []byte) (int, error) {
	skipped := min(c.alreadySent, len(data))
	c.alreadySent -= skipped
	n, err := c.Conn.Write(data[skipped:])
	return skipped + n, err
}
