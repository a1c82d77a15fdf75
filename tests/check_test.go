//go:build unix

package tests

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"arcade/ui"
)

// checkResult is the output of check --json.
type checkResult struct {
	Passed, Failed int
	Reading        struct{ Encounter, Order string }
	Failures       []struct{ Case, Cause, Input, Expected, Got string }
}

// arcadeWith returns a command that runs the built arcade with its own temporary folder.
func arcadeWith(t *testing.T, args ...string) *exec.Cmd {
	cmd := program("arcade", t.TempDir(), "")
	cmd.Args = append(cmd.Args, args...)
	cmd.Env = append(cmd.Env, "TMPDIR="+t.TempDir())
	return cmd
}

func outputAndCode(t *testing.T, cmd *exec.Cmd) (string, int) {
	t.Helper()
	out, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

func TestCheckReportsTheRuleVariant(t *testing.T) {
	out, code := outputAndCode(t, arcadeWith(t, strings.Fields("check --random 5 --exact --json -- arcade track --encounter steal --order meet-first")...))
	var result checkResult
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		t.Fatal(err)
	}
	reading := result.Reading.Encounter + " " + result.Reading.Order
	if code != 0 || result.Passed < 60 || result.Failed != 0 || reading != "steal meet-first" || !strings.Contains(out, `"failures":[]`) {
		t.Errorf("exit code %d: %s", code, out)
	}
}

func TestCheckSavesFilesThatTheReplayShows(t *testing.T) {
	out, code := outputAndCode(t, arcadeWith(t, strings.Fields("check --random 0 --order meet-first -- arcade track --encounter mutual")...))
	watch := regexp.MustCompile(`Watch it: arcade (replay (\S+)\.in (--encounter mutual --order meet-first))\n`).FindStringSubmatch(out)
	if code != 1 || watch == nil || !strings.Contains(out, "Cause 1 of 1: the mover collected before meeting") {
		t.Fatalf("exit code %d: %s", code, out)
	}
	replay, stem, reading := watch[1], watch[2], watch[3]
	expected, err := os.ReadFile(stem + ".out")
	if err != nil || newMachine(t).pipe("track "+stem+".in "+reading, "") != string(expected) {
		t.Errorf("the saved report is %q, %v", expected, err)
	}
	startArcade(t, replay, answering).sees("cause-1.in").sees("Ida").types("\x03").ends(0)
}

func TestCasesAreWhatTrackPrints(t *testing.T) {
	const reading = " --encounter steal --order meet-first"
	m, folder := newMachine(t), filepath.Join(t.TempDir(), "new", "folder")
	m.pipe("cases --random 5 "+folder+reading, "")
	inputs, _ := filepath.Glob(filepath.Join(folder, "*.in"))
	if len(inputs) < 60 {
		t.Errorf("there are %d cases", len(inputs))
	}
	for _, input := range inputs {
		expected, err := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
		if err != nil || m.pipe("track "+input+reading, "") != string(expected) {
			t.Errorf("%s: %q, %v", input, expected, err)
		}
	}
}

func TestCheckShowsProgressOnceItTakesLong(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	system := m.system()
	system.ErrIsTerminal = true
	var seconds atomic.Int64
	system.Now = func() time.Time { return time.Unix(seconds.Add(1), 0) }
	ui.Main([]string{"check", "--problem", "1", "--random", "0", "--json", "--", "cat"}, system)
	if !regexp.MustCompile(`\rChecking \[#*-+\] 2 of \d+`).MatchString(m.err.String()) {
		t.Errorf("it printed %q", m.err.String())
	}
}

func TestNoChildOutlivesTheCheck(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		// The program's own child holds this pipe open for as long as it lives.
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := arcadeWith(t, "check", "--json", "--timeout", "1m", "--", "sh", "-c", `read charms; tail -f /dev/null >"$0" & wait`, pipe)
		var stdout, stderr strings.Builder
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		child, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		defer child.Close()

		_, _ = cmd.Process.Signal(signal), cmd.Wait()
		if signal != syscall.SIGKILL && (cmd.ProcessState.ExitCode() != 1 || stderr.String() != "arcade: the check was interrupted\n") {
			t.Errorf("after %v it said %q, with %v", signal, &stderr, cmd.ProcessState)
		}
		if signal != syscall.SIGKILL && !strings.Contains(stdout.String(), `"score":null,"reading"`) {
			t.Errorf("after %v it printed %.200q", signal, &stdout)
		}
		gone := make(chan struct{})
		go func() {
			_, _ = io.ReadAll(child)
			close(gone)
		}()
		select {
		case <-gone:
		case <-time.After(30 * time.Second):
			t.Errorf("after %v a child lives on", signal)
		}
	}
}

// BenchmarkCheckShare reports the arcade's own CPU time as a share of the total, assuming
// that each run of the program takes 40 ms.
func BenchmarkCheckShare(b *testing.B) {
	programs := []struct{ name, command string }{
		{"right", "arcade track"},
		{"last-reading", "arcade track --encounter steal --order meet-first"},
		{"known-mistakes", "arcade track --encounter none | cut -d ' ' -f 1-5"},
		{"unknown-mistake", "arcade track | sed 's/ 9/ 8/'"},
	}
	for _, p := range programs {
		b.Run(p.name, func(b *testing.B) {
			var ours, theirs time.Duration
			for b.Loop() {
				m := newMachine(b)
				m.environ = []string{"PATH=" + bin + ":" + os.Getenv("PATH")}
				tally := filepath.Join(b.TempDir(), "tally") // gets a byte for each run
				before := ownProcessorTime(b)
				ui.Main([]string{"check", "--json", "--", "sh", "-c", `echo >>"$0"; ` + p.command, tally}, m.system())
				ours += ownProcessorTime(b) - before

				runs, err := os.ReadFile(tally)
				if err != nil {
					b.Fatal(err, m.err.String())
				}
				theirs += time.Duration(len(runs)) * 40 * time.Millisecond
			}
			b.ReportMetric(100*ours.Seconds()/(ours+theirs).Seconds(), "%-ours")
		})
	}
}

func ownProcessorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
