//go:build unix

package tests

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"arcade/tests/internal/tty"
)

const shutdownMessage = "the server is shutting down"

func serveCommand(t *testing.T) *exec.Cmd {
	return program("arcade", t.TempDir(), "serve --listen 127.0.0.1:0")
}

func startProcess(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	failOn(t, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
}

func newPipe(t *testing.T) (reader, writer *os.File) {
	t.Helper()
	reader, writer, err := os.Pipe()
	failOn(t, err)
	t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
	return reader, writer
}

// fullPipe returns a pipe on which the next write blocks.
func fullPipe(t *testing.T) *os.File {
	t.Helper()
	_, writer := newPipe(t)
	failOn(t, writer.SetWriteDeadline(time.Now().Add(500*time.Millisecond)))
	if n, err := writer.Write(make([]byte, 4<<20)); n == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("cannot fill the pipe: %d bytes, %v", n, err)
	}
	return writer
}

// readAddress reads a server's banner or log up to the address that it listens on.
func readAddress(t *testing.T, output *os.File) string {
	t.Helper()
	failOn(t, output.SetReadDeadline(time.Now().Add(30*time.Second)))
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := addressIn(lines.Text()); address != "" {
			return address
		}
		if _, address, found := strings.Cut(lines.Text(), "msg=listening address="); found {
			return address
		}
	}
	t.Fatal("the server did not start")
	return ""
}

// wantWorkingServer starts a duel, which the hall logs, and then stops the server.
func wantWorkingServer(c *openSSH, server *exec.Cmd) {
	c.t.Helper()
	playing := c.open("", "cards", "round 1")
	waiting := c.open("", "duel --room oak --plain", "Waiting for the other side")
	other := newOpenSSH(c.t)
	other.address = c.address
	other.open("", "duel --room oak --plain", "Leftovers")
	failOn(c.t, waiting.Await("Leftovers"))

	failOn(c.t, server.Process.Signal(syscall.SIGTERM))
	c.wantExit(playing, shutdownMessage, 0)
	hung := time.AfterFunc(30*time.Second, func() { _ = server.Process.Kill() })
	defer hung.Stop()
	failOn(c.t, server.Wait())
}

func TestServerOutlivesItsOutput(t *testing.T) {
	t.Parallel()
	for name, breakOutput := range map[string]func(*testing.T, *exec.Cmd){
		"blocked log":    func(t *testing.T, cmd *exec.Cmd) { cmd.Stderr = fullPipe(t) },
		"blocked banner": func(t *testing.T, cmd *exec.Cmd) { cmd.Stdout = fullPipe(t) },
		"closed log": func(t *testing.T, cmd *exec.Cmd) {
			reader, writer := newPipe(t)
			failOn(t, reader.Close())
			cmd.Stderr = writer
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, cmd := newOpenSSH(t), serveCommand(t)
			output, writer := newPipe(t)
			cmd.Stdout, cmd.Stderr = writer, writer
			breakOutput(t, cmd)
			startProcess(t, cmd)
			c.address = readAddress(t, output)
			wantWorkingServer(c, cmd)
		})
	}
}

func TestServerOutlivesCtrlZAndCtrlSOnItsTerminal(t *testing.T) {
	t.Parallel()
	c, cmd := newOpenSSH(t), serveCommand(t)
	output, writer := newPipe(t)
	cmd.Stdout = writer
	terminal, err := tty.Start(cmd, answering)
	failOn(t, err)
	t.Cleanup(terminal.Close)
	c.address = readAddress(t, output)
	terminal.Type("\x1a")
	failOn(t, terminal.Await("Ctrl+Z is ignored"))
	failOn(t, terminal.Freeze())
	wantWorkingServer(c, cmd)
}

func TestServerUnderNohupIgnoresHangupsAndJobControl(t *testing.T) {
	t.Parallel()
	c, cmd := newOpenSSH(t), serveCommand(t)
	nohup, err := exec.LookPath("nohup")
	if err != nil {
		t.Skip("nohup is not installed")
	}
	cmd.Path, cmd.Args = nohup, append([]string{"nohup"}, cmd.Args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell does; job control skips an orphaned group
	output, writer := newPipe(t)
	cmd.Stdout = writer
	startProcess(t, cmd)
	c.address = readAddress(t, output)
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTSTP, syscall.SIGTTOU, syscall.SIGTTIN} {
		failOn(t, cmd.Process.Signal(signal))
	}
	wantWorkingServer(c, cmd)
}

func TestEveryFatalSignalTellsVisitorsAndRestoresTheirTerminals(t *testing.T) {
	t.Parallel()
	for _, name := range strings.Fields("SIGINT SIGTERM SIGHUP SIGQUIT SIGABRT SIGBUS SIGEMT SIGFPE SIGILL SIGSEGV SIGSTKFLT SIGSYS SIGTRAP") {
		number := unix.SignalNum(name)
		if number == 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			if number == syscall.SIGHUP && signal.Ignored(number) {
				t.Skip("the server would inherit nohup")
			}
			c := newOpenSSH(t)
			s := startServer(t, t.TempDir(), "")
			c.address = s.address
			playing := c.open("", "cards", "round 1")
			failOn(t, s.cmd.Process.Signal(number))
			c.wantExit(playing, shutdownMessage, 0)
			failOn(t, s.cmd.Wait())
		})
	}
}
