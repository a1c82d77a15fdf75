//go:build linux

package tests

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"
)

// gathering has players who each step onto the same cell.
func gathering(b *testing.B, players int) string {
	return generate(b, func(out *bufio.Writer, _ *rand.Rand) {
		fmt.Fprintf(out, "0\n%d\n", players)
		for i := range players {
			fmt.Fprintf(out, "P%d %d 1\n", i, i)
		}
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "P%d %d -1\n", i, -i)
		}
	})
}

// BenchmarkFmtCrowd shows that ten times the crowd takes about ten times as long.
func BenchmarkFmtCrowd(b *testing.B) {
	crowd, tenfold, s := gathering(b, 80_000), gathering(b, 800_000), samples{}
	for b.Loop() {
		s.add("track-ms", cpuTime(b, program("arcade", "", "track "+crowd)))
		s.add("fmt-ms", cpuTime(b, program("arcade", "", "fmt "+crowd)))
		s.add("track-tenfold-ms", cpuTime(b, program("arcade", "", "track "+tenfold)))
		s.add("fmt-tenfold-ms", cpuTime(b, program("arcade", "", "fmt "+tenfold)))
	}
	s.report(b)
}

// BenchmarkFmtMemory compares the peak memory of fmt with the replay's, on ten million moves.
func BenchmarkFmtMemory(b *testing.B) {
	path, s := wanderers(b, 10_000, 10_000_000), samples{}
	for b.Loop() {
		s.add("fmt-MiB", fmtMemory(b, path))
		term := startArcade(b, "replay --at 0 "+path, answering).sees("following")
		s.add("replay-MiB", memory(b, term.Cmd, "VmHWM"))
		term.Close()
	}
	s.report(b)
}

// fmtMemory measures fmt's peak when it has written most of the 110 MB.
func fmtMemory(b *testing.B, path string) float64 {
	cmd := program("arcade", "", "fmt "+path)
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	if _, err := io.CopyN(io.Discard, out, 100<<20); err != nil {
		b.Fatal(err)
	}
	return memory(b, cmd, "VmHWM")
}
