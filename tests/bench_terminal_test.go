//go:build linux

package tests

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"arcade/tests/internal/tty"
)

const baselineText = "keys so far"

// firstFrame returns the milliseconds from starting a program until text is on its screen.
func firstFrame(b *testing.B, name, home, text string, options tty.Options) float64 {
	term := start(b, program(name, home, ""), options).sees(text)
	defer term.Close()
	_, at := term.Output()
	return milliseconds(at.Sub(term.Started))
}

func BenchmarkFirstFrame(b *testing.B) {
	s := samples{}
	for b.Loop() {
		s.add("baseline-ms", firstFrame(b, "baseline", "", baselineText, answering))
		s.add("arcade-ms", firstFrame(b, "arcade", b.TempDir(), "q quit", answering))
		s.add("silent-arcade-ms", firstFrame(b, "arcade", b.TempDir(), "q quit", silent))
	}
	s.add("silent-baseline-ms", firstFrame(b, "baseline", "", baselineText, silent))
	s.report(b)
}

// latency presses keys in turn, at random intervals, and returns the median time to output and
// the median number of bytes.
func latency(term terminal, keys ...string) (ms, bytes float64) {
	defer term.Close()
	s := samples{}
	for i := range 150 {
		before, _ := term.Written()
		began := time.Now()
		term.Type(keys[i%len(keys)])
		term.must(term.Until("output", func() bool {
			now, _ := term.Written()
			return now > before
		}))
		_, at := term.Written()
		s.add("ms", milliseconds(at.Sub(began)))
		time.Sleep(20*time.Millisecond + rand.N(17*time.Millisecond))
		after, _ := term.Written()
		s.add("bytes", float64(after-before))
	}
	return s.median("ms"), s.median("bytes")
}

// BenchmarkSlowLink holds an arrow key in a quest at 10 KB/s, and measures how long
// the screen goes on changing after it is let go.
func BenchmarkSlowLink(b *testing.B) {
	s := samples{}
	for b.Loop() {
		term := startArcade(b, "quest --seed 1", tty.Options{Width: 80, Height: 24, BytesPerSecond: 10_000}).sees("? help")
		for range 60 {
			term.Type("\x1b[C")
			time.Sleep(time.Second / 30)
		}
		letGo := time.Now()
		time.Sleep(4 * time.Second)
		_, last := term.Written()
		s.add("backlog-ms", milliseconds(last.Sub(letGo)))
		term.Close()
	}
	s.report(b)
}

func BenchmarkKeyToOutput(b *testing.B) {
	const up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	s := samples{}
	for b.Loop() {
		base, _ := latency(start(b, program("baseline", "", ""), answering).sees(baselineText), "x")
		s.add("baseline-ms", base)
		for _, screen := range []struct{ name, args, open, ready, forth, back string }{
			{"menu", "", "", "q quit", down, down},
			{"treasure", "treasure", "", "turn 1", right, left},
			{"hotcold", "hotcold --coach", "", "guess 1", right, left},
			{"cards", "cards", "", "round 1", right, left},
			{"quest", "quest --coach", "", "best known", up, "u"},
			{"ladder", "puzzle", "", "Level 1", right, left},
			{"caves", "puzzle caves --level 20 --seed 1", "", "level 20", "5", "0"},
			{"duel", "duel --against friend --seed 1", "", "opening", "2", "8"},
			{"treasure-puzzle", "puzzle treasure --level 19", "", "level 19", right, left},
			{"hotcold-puzzle", "puzzle hotcold --level 20", "", "level 20", right, left},
			{"quest-puzzle", "puzzle quest --level 20 --seed 1", "", "level 20", "\t", "\t"},
			{"overview", "quest", "z", "best known", "\t", "\t"},
			{"review", sampleGame, "9\r5\r3\r1\rv", "review 1", right, left},
			{"picker", "replay", "", "Examples", down, up},
			{"replay", "replay --at 90", down + down + "\r", "following", ".", ","},
			{"daily", "daily", "", "not played", down, up},
			{"stats", "", up + up + "\r", "finished yet", right, left},
		} {
			term := startArcade(b, screen.args, answering).sees("? help").types(screen.open).sees(screen.ready)
			time.Sleep(100 * time.Millisecond) // for what is fetched in the background
			ms, bytes := latency(term, screen.forth, screen.back)
			s.add(screen.name+"/baseline", ms/base)
			s.add(screen.name+"-bytes", bytes)
		}
	}
	s.report(b)
}

// scheduled sums a field of /proc/PID/task/*/schedstat, which is more precise than /proc/PID/stat.
func scheduled(cmd *exec.Cmd, field int) (total int64) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, path := range threads {
		stat, _ := os.ReadFile(path)
		figure, _ := strconv.ParseInt(strings.Fields(string(stat))[field], 10, 64)
		total += figure
	}
	return total
}

func cpuSoFar(cmd *exec.Cmd) time.Duration { return time.Duration(scheduled(cmd, 0)) }
func wakeUps(cmd *exec.Cmd) int64          { return scheduled(cmd, 2) }

func BenchmarkIdle(b *testing.B) {
	// Go's runtime may still wake once for a timer that was stopped during start-up.
	const settling, watched = 4 * time.Second, 5 * time.Second
	s := samples{}
	for b.Loop() {
		for name, text := range map[string]string{"baseline": baselineText, "arcade": "q quit"} {
			term := start(b, program(name, b.TempDir(), ""), answering).sees(text)
			time.Sleep(settling)
			before, _ := term.Output()
			cpu, wakes := cpuSoFar(term.Cmd), wakeUps(term.Cmd)
			time.Sleep(watched)
			after, _ := term.Output()
			s.add(name+"-%cpu", 100*float64(cpuSoFar(term.Cmd)-cpu)/float64(watched))
			s.add(name+"-wakes/s", float64(wakeUps(term.Cmd)-wakes)/watched.Seconds())
			s.add(name+"-bytes", float64(len(after)-len(before)))
			s.add(name+"-MiB", memory(b, term.Cmd, "VmRSS"))
			term.Close()
		}
	}
	s.report(b)
}
