package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/tracker/check"
)

// The test binary also acts as the program under test, so these tests need no shell.
const roleVariable = "ARCADE_TEST_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "":
		os.Exit(m.Run())
	case "echo":
		fmt.Println(os.Args[1:])
		_, _ = io.Copy(os.Stdout, os.Stdin)
	case "deaf":
	case "crash":
		fmt.Fprint(os.Stderr, "the start", strings.Repeat("noise\n", 100_000), "the end")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "flood":
		for {
			fmt.Print(strings.Repeat("y\n", 1000))
		}
	case "parent":
		runParent(os.Args[1], os.Args[2])
	case "child":
		runChild(os.Args[1])
	}
}

// runParent starts a child that shares its output, waits until it is up, and then does as told.
func runParent(address, then string) {
	child := exec.Command(os.Args[0], address)
	child.Env = append(os.Environ(), roleVariable+"=child")
	child.Stdout = os.Stdout
	up, err := child.StderrPipe()
	if err != nil || child.Start() != nil {
		os.Exit(1)
	}
	_, _ = up.Read(make([]byte, 1))
	for then == "flood" {
		fmt.Print(strings.Repeat("y\n", 1000))
	}
	if then == "wait" {
		time.Sleep(time.Minute)
	}
}

// runChild holds a connection to the test for as long as it lives.
func runChild(address string) {
	connection, err := net.Dial("tcp", address)
	if err != nil {
		os.Exit(1)
	}
	fmt.Fprint(os.Stderr, "up")
	_, _ = io.Copy(io.Discard, connection)
}

func helper(role string, args ...string) Command {
	environ := append(os.Environ(), roleVariable+"="+role, "GORACE=atexit_sleep_ms=0")
	return Command{Path: os.Args[0], Args: append([]string{os.Args[0]}, args...), Environ: environ, Timeout: time.Minute}
}

func TestExitKinds(t *testing.T) {
	large := strings.Repeat("a line\n", 300_000)
	hang := helper("hang")
	hang.Timeout = 50 * time.Millisecond
	tests := []struct {
		name    string
		command Command
		input   string
		want    check.Run
	}{
		{"no shell", helper("echo", "$HOME", "a;b", "*"), "in", check.Run{Stdout: "[$HOME a;b *]\nin"}},
		{"more than a pipe holds", helper("echo"), large, check.Run{Stdout: "[]\n" + large}},
		{"input not read", helper("deaf"), large, check.Run{}},
		{"hang", hang, large, check.Run{Exit: check.TimedOut, Detail: "stopped after 50ms"}},
	}
	for _, test := range tests {
		got, err := test.command.Run(t.Context(), test.input)
		test.want.Seconds = got.Seconds
		if err != nil || got != test.want || got.Seconds <= 0 {
			t.Errorf("%s: %.200v, %v", test.name, got, err)
		}
	}
}

func TestCrashKeepsBothEndsOfStandardError(t *testing.T) {
	got, err := helper("crash").Run(t.Context(), "")
	if err != nil || got.Exit != check.Crashed || got.Detail != "exit status 3" {
		t.Fatalf("%.200v, %v", got, err)
	}
	if !strings.HasPrefix(got.Stderr, "the start") || !strings.HasSuffix(got.Stderr, "noise\nthe end") || len(got.Stderr) > 300_000 {
		t.Errorf("%d bytes of standard error, which end wrongly or are too many", len(got.Stderr))
	}
}

func TestFloodIsCutOff(t *testing.T) {
	got, err := helper("flood").Run(t.Context(), "")
	if err != nil || got.Exit != check.TooMuchOutput || len(got.Stdout) > 2<<20 {
		t.Errorf("ending %d with %d bytes, %v", got.Exit, len(got.Stdout), err)
	}
}

func TestMissingProgram(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	_, err := Find([]string{missing}, nil, time.Minute)
	if _, ok := errors.AsType[*StartError](err); !ok || strings.Count(err.Error(), missing) != 1 {
		t.Errorf("the error is %v", err)
	}
}

func TestNoChildIsLeftBehind(t *testing.T) {
	for _, then := range []string{"exit", "flood", "wait"} {
		t.Run(then, func(t *testing.T) {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ended := make(chan error, 1)
			go func() {
				_, err := helper("parent", listener.Addr().String(), then).Run(ctx, "")
				ended <- err
			}()

			child, err := listener.Accept()
			if err != nil {
				t.Fatal(err)
			}
			defer child.Close()
			var want error
			if then == "wait" {
				cancel()
				want = context.Canceled
			}
			if err := <-ended; !errors.Is(err, want) {
				t.Errorf("the run ended with %v", err)
			}
			_ = child.SetReadDeadline(time.Now().Add(30 * time.Second))
			if _, err := child.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the child lives on")
			}
		})
	}
}
