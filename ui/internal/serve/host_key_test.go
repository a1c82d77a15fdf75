package serve

import (
	"bufio"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

func TestAnExistingFolderGainsECDSAAndPinnedClientsStillConnect(t *testing.T) {
	folder := t.TempDir()
	existing := must(loadHostKey(filepath.Join(folder, "host_key"), generateEd25519))
	r := startServer(t, func(o *Options) { o.HostKeyDir = folder })

	pinned := config(asGuest) // by default this client prefers ECDSA to Ed25519
	pinned.HostKeyCallback = ssh.FixedHostKey(existing.PublicKey())
	must(r.dial(pinned))

	added := must(loadHostKey(filepath.Join(folder, "host_key_ecdsa"), nil))
	ecdsaOnly := config(asGuest)
	ecdsaOnly.HostKeyAlgorithms = []string{ssh.KeyAlgoECDSA256}
	ecdsaOnly.HostKeyCallback = ssh.FixedHostKey(added.PublicKey())
	r.wantContains(run(newClientSession(must(r.dial(ecdsaOnly))), "who"), "[7]")
}

func TestAClientMayWaitForTheServersAlgorithms(t *testing.T) {
	r := startServer(t, nil)
	conn := must(net.Dial("tcp", r.address))
	defer conn.Close()
	must(io.WriteString(conn, "SSH-2.0-patient\r\n"))
	fromServer := bufio.NewReader(conn)
	r.wantContains(must(readHostKeyAlgorithms(fromServer)), "[ssh-ed25519]") // both sides send the same format
}

func TestANewcomerHasTwoMinutesToCheckTheFingerprint(t *testing.T) {
	for delay, admitted := range map[time.Duration]bool{119 * time.Second: true, 121 * time.Second: false} {
		synctest.Test(t, func(t *testing.T) {
			server := must(New(Options{HostKeyDir: t.TempDir(), Limits: DefaultLimits, Log: slog.New(slog.DiscardHandler)}))
			clientConn, serverConn := bufferedPipe()
			defer clientConn.Close()
			go server.handleConn(t.Context(), serverConn)

			newcomer := config(asGuest)
			newcomer.HostKeyCallback = func(string, net.Addr, ssh.PublicKey) error {
				time.Sleep(delay)
				return nil
			}
			if _, _, _, err := ssh.NewClientConn(clientConn, "", newcomer); (err == nil) != admitted {
				t.Errorf("after %v: got error %v", delay, err)
			}
		})
	}
}

// bufferedPipe is like net.Pipe, but lets both ends write before either reads, as SSH does.
func bufferedPipe() (a, b net.Conn) {
	a, innerA := net.Pipe()
	b, innerB := net.Pipe()
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go relay(innerA, innerB)
	go relay(innerB, innerA)
	return a, b
}
