package serve

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestCtrlCCancelsALineModeVisitWhetherOrNotItIsReading(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	for _, command := range []string{"wait", "echo"} {
		for _, typedAhead := range []string{"", "12", strings.Repeat("1\r", 2000), "\x04"} {
			if command == "echo" && typedAhead == "\x04" {
				continue // that ends the command first
			}
			keys := startCommand(withTerminal(client, 80, 24), command)
			must(io.WriteString(keys, typedAhead+"\x03"))
			r.wantContains(<-r.ended, errInterrupted.Error())
		}
	}
}

func TestCtrlCIsOrdinaryInputInRawModeAndWithoutATerminal(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	keys := startCommand(withTerminal(client, 80, 24), "raw")
	must(io.WriteString(keys, "a\x03"))
	must(io.WriteString(keys, "b\x03"))
	must(0, keys.(io.Closer).Close())
	r.wantContains(<-r.ended, `read "a\x03b\x03", canceled: <nil>`)

	s := newClientSession(client)
	s.Stdin = strings.NewReader("a\x03")
	r.wantContains(run(s, "echo"), `"a\x03" <nil>`)
}

func TestInputBeyondTheReadAheadLimitIsKeptInOrder(t *testing.T) {
	var typed bytes.Buffer
	for i := 0; typed.Len() < 3*maxReadAhead; i++ {
		fmt.Fprintln(&typed, i)
	}
	read, err := io.ReadAll(newInterruptReader(t.Context(), nil, bytes.NewReader(typed.Bytes())))
	if err != nil || !bytes.Equal(read, typed.Bytes()) {
		t.Errorf("read %d of %d bytes, %v", len(read), typed.Len(), err)
	}
}

func TestAWindowDimensionOfZeroIsIgnored(t *testing.T) {
	r := startServer(t, nil)
	client := r.login(asGuest)
	for _, c := range []struct {
		columns, rows int
		want          string
	}{{0, 0, "100 30"}, {0, 50, "100 50"}, {120, 0, "120 30"}} {
		s := withTerminal(client, 100, 30)
		must(0, s.WindowChange(c.rows, c.columns))
		r.wantContains(run(s, "size"), c.want)
	}
}

func TestAVisitKnowsItsKeysTypeAndFingerprint(t *testing.T) {
	r := startServer(t, nil)
	key := must(ssh.NewSignerFromSigner(must(generateECDSA())))
	want := fmt.Sprintf(`"ecdsa-sha2-nistp256" %q`, ssh.FingerprintSHA256(key.PublicKey()))
	r.wantContains(run(newClientSession(r.login(ssh.PublicKeys(key))), "key"), want)
	r.wantContains(run(newClientSession(r.login(ssh.PublicKeys(certify(key)))), "key"), want)
	r.wantContains(run(newClientSession(r.login(asGuest)), "key"), `"" ""`)
}
