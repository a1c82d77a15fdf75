//go:build linux

package tests

import (
	"bufio"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/tests/internal/tty"
	"arcade/ui"
)

// probe seats a visitor with a new key.
func (s *server) probe(command, ready string) *tty.Probe {
	p, err := tty.BeginProbe(s.login("pupil", tty.NewKey()).Client, command, ready)
	if err != nil {
		s.t.Fatal(err)
	}
	return p
}

// pressing has each visitor press five keys a second, and gives all the times to output in ms, sorted.
func pressing(b *testing.B, visitors []*tty.Probe, presses int) []float64 {
	const every = time.Second / 5
	times := make([][]float64, len(visitors))
	var all sync.WaitGroup
	for i, p := range visitors {
		all.Go(func() {
			began := time.Now().Add(rand.N(every))
			for press := range presses {
				time.Sleep(time.Until(began.Add(time.Duration(press) * every)))
				took, err := p.TimeToOutput(func() { p.Type("\x1b[B") })
				if err != nil {
					b.Error(err)
					return
				}
				times[i] = append(times[i], milliseconds(took))
			}
		})
	}
	all.Wait()
	return slices.Sorted(slices.Values(slices.Concat(times...)))
}

func percentile(sorted []float64, percent int) float64 { return sorted[len(sorted)*percent/100] }

// BenchmarkServeCrowd seats 1,000 visitors on one screen. First they all rest, then 100 press
// keys, and then those go on while 20 others have quests planned for them, and then while 4 flood.
func BenchmarkServeCrowd(b *testing.B) {
	b.Run("menu", func(b *testing.B) { serveCrowd(b, "") })
	b.Run("hall", func(b *testing.B) { serveCrowd(b, keysToHall) })
}

func serveCrowd(b *testing.B, keysFromMenu string) {
	const crowd, active, planners, flooders = 1000, 100, 20, 4
	const watched = 2 * time.Minute // which takes in keep-alives and a collection
	s := samples{}
	for b.Loop() {
		server := startServer(b, b.TempDir(), "--max-visitors 1024")
		empty := memory(b, server.cmd, "VmRSS")
		seat := func() *tty.Probe {
			p := server.probe("", "quit")
			p.Type(keysFromMenu)
			return p
		}
		visitors := []*tty.Probe{seat()}
		lone := percentile(pressing(b, visitors, 50), 50)
		for len(visitors) < crowd {
			visitors = append(visitors, seat())
		}
		time.Sleep(25 * time.Second) // for a full hall to show its last comer to all
		cpu := cpuSoFar(server.cmd)
		time.Sleep(watched)
		s.add("idle-%cpu", 100*float64(cpuSoFar(server.cmd)-cpu)/float64(watched))
		s.add("KiB/visitor", (memory(b, server.cmd, "VmRSS")-empty)*1024/crowd)

		cpu = cpuSoFar(server.cmd)
		busy := pressing(b, visitors[:active], 50)
		s.add("cpu-ms/key", milliseconds(cpuSoFar(server.cmd)-cpu)/float64(len(busy)))
		s.add("lone-ms", lone)
		s.add("busy/lone", percentile(busy, 50)/lone)
		s.add("busy-p99-ms", percentile(busy, 99))
		s.add("busy-MiB", memory(b, server.cmd, "VmHWM"))

		for range planners {
			server.probe("quest --coach", "help")
		}
		s.add("planning-p99-ms", percentile(pressing(b, visitors[:active], 10), 99))

		time.Sleep(10 * time.Second) // for the last plans
		for range flooders {
			go server.probe("", "quit").Type(strings.Repeat("j", 1<<20))
		}
		s.add("flooded-p99-ms", percentile(pressing(b, visitors[:active], 10), 99))

		began := time.Now()
		server.stop()
		s.add("shutdown-ms", milliseconds(time.Since(began)))
	}
	s.report(b)
}

// serveHere runs a server in this process, where its goroutines can be counted.
func serveHere(b *testing.B) (address string) {
	printed, out := io.Pipe()
	stops, ended := make(chan func(), 1), make(chan int)
	system := ui.System{
		Out: out, Err: io.Discard, Now: time.Now, Seed: rand.Uint64,
		OnSignal: func(caught func()) func() { stops <- caught; return func() {} },
	}
	args := []string{"serve", "--listen", "127.0.0.1:0", "--data", b.TempDir()}
	go func() { defer out.Close(); ended <- ui.Main(args, system) }()
	b.Cleanup(func() { (<-stops)(); <-ended })
	for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
		address = addressIn(lines.Text())
	}
	return address
}

// comeAndGo has guests and keys visit several screens. Every other visit is cut off.
func comeAndGo(b *testing.B, address string, keys []ssh.Signer, visits int) {
	commands := []string{"", "daily", "cards", "treasure", "replay", "puzzle", "hotcold"}
	for i := range visits {
		client, err := tty.Dial(address, "pupil", keys[i%len(keys)])
		if err != nil {
			b.Fatal(err)
		}
		p, err := tty.BeginProbe(client, commands[i%len(commands)], "help")
		if err != nil {
			b.Fatal(err)
		}
		if p.Type("\r"); i%2 == 0 {
			p.Type("\x03")
			p.Wait()
		}
		_ = client.Close()
	}
}

// held is what this process holds, once the visits have had time to end.
func held() map[string]float64 {
	time.Sleep(2 * time.Second)
	runtime.GC()
	runtime.GC() // which empties the pools
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	descriptors, _ := os.ReadDir("/proc/self/fd")
	return map[string]float64{"goroutines": float64(runtime.NumGoroutine()), "descriptors": float64(len(descriptors)), "KiB": float64(heap.HeapAlloc >> 10)}
}

func BenchmarkServeChurn(b *testing.B) {
	keys := []ssh.Signer{nil}
	for len(keys) < 25 {
		keys = append(keys, tty.NewKey())
	}
	address, s := serveHere(b), samples{}
	comeAndGo(b, address, keys, 100) // which fills the tables that are made once
	for b.Loop() {
		before := held()
		comeAndGo(b, address, keys, 2000)
		for name, after := range held() {
			s.add("more-"+name, after-before[name])
		}
	}
	s.report(b)
}
