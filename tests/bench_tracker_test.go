//go:build linux

package tests

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"arcade/tracker"
)

func generate(b *testing.B, write func(out *bufio.Writer, rng *rand.Rand)) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "world.txt"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	if write(out, rand.New(rand.NewPCG(1, 2))); out.Flush() != nil {
		b.Fatal(out.Flush())
	}
	return file.Name()
}

// wanderers has as many charms as players, and each player starts beside a
// charm that keeps them alive, so that no move is ignored.
func wanderers(b *testing.B, players, moves int) string {
	return generate(b, func(out *bufio.Writer, rng *rand.Rand) {
		side := 1
		for side*side < players {
			side++
		}
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "%c %d %d %d Charm number %d\n", 'A'+i%26, i%side*5, i/side*5, 2000+rng.IntN(100), i)
		}
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "P%d %d %d\n", i, i%side*5-1, i/side*5)
		}
		fmt.Fprintln(out, moves)
		for i := range moves {
			if i < players {
				fmt.Fprintf(out, "P%d 1 0\n", i)
			} else {
				fmt.Fprintf(out, "P%d %d %d\n", rng.IntN(players), rng.IntN(3)-1, rng.IntN(3)-1)
			}
		}
	})
}

func standardWorld(b *testing.B) string { return wanderers(b, 10_000, 1_000_000) }

// crowd has 1,000 players pick up a charm each, and then hop between two cells.
func crowd(b *testing.B) string {
	return generate(b, func(out *bufio.Writer, rng *rand.Rand) {
		const players, moves = 1000, 100_000
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "%c %d 1 3 Token\n", 'A'+i%26, i)
		}
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "P%d %d 2\n", i, i)
		}
		fmt.Fprintln(out, moves)
		var cell [players]int
		for i := range players {
			cell[i] = i % 2
			fmt.Fprintf(out, "P%d 0 -1\nP%d %d -1\n", i, i, cell[i]-i)
		}
		for range moves - 2*players {
			i := rng.IntN(players)
			fmt.Fprintf(out, "P%d %d 0\n", i, 1-2*cell[i])
			cell[i] = 1 - cell[i]
		}
	})
}

// throng has 30,000 players on one cell, who each move on the spot once a round.
// In the first round, as many as there are charms pick one up.
func throng(b *testing.B, charms, rounds int) string {
	return generate(b, func(out *bufio.Writer, _ *rand.Rand) {
		const players = 30_000
		fmt.Fprintln(out, charms)
		for range charms {
			fmt.Fprintln(out, "A 0 0 1 Apple")
		}
		fmt.Fprintln(out, players)
		for i := range players {
			fmt.Fprintf(out, "P%d 0 0\n", i)
		}
		fmt.Fprintln(out, players*rounds)
		for i := range players * rounds {
			fmt.Fprintf(out, "P%d 0 0\n", i%players)
		}
	})
}

// meetings has two players meet ten million times. Each takes a charm first, which
// keeps them alive.
func meetings(b *testing.B) string {
	return generate(b, func(out *bufio.Writer, _ *rand.Rand) {
		const moves = 10_000_000
		fmt.Fprintf(out, "2\nA 0 0 %d Apple\nA 0 0 %[1]d Apricot\n2\nAl 0 0\nBo 0 0\n%[1]d\n", moves)
		for range moves / 2 {
			fmt.Fprint(out, "Al 0 0\nBo 0 0\n")
		}
	})
}

// samples gathers figures by name over a benchmark's rounds, and reports their medians.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) median(name string) float64 {
	slices.Sort(s[name])
	return s[name][len(s[name])/2]
}

func (s samples) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for name := range s {
		b.ReportMetric(s.median(name), name)
	}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func cpuTime(b *testing.B, cmd *exec.Cmd) float64 {
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return milliseconds(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime())
}

// memory reads a figure of a live process, in MiB. The peak that wait reports
// would include the benchmark's own memory, from before the exec.
func memory(b *testing.B, cmd *exec.Cmd, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	_, rest, found := strings.Cut(string(status), field+":")
	if !found {
		b.Fatal("no figure for", field)
	}
	kib, _ := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	return kib / 1024
}

// trackMemory measures track's peak while it is blocked writing its report, which is
// larger than a pipe's buffer.
func trackMemory(b *testing.B, path string) float64 {
	cmd := program("arcade", "", "track "+path)
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	_, _ = out.Read(make([]byte, 1))
	return memory(b, cmd, "VmHWM")
}

func BenchmarkTrack(b *testing.B) {
	standard, long, crowded, s := standardWorld(b), wanderers(b, 10_000, 10_000_000), crowd(b), samples{}
	for b.Loop() {
		wc := exec.Command("wc", "-w", standard)
		wc.Env = []string{"LC_ALL=C"}
		base, track := cpuTime(b, wc), cpuTime(b, program("arcade", "", "track "+standard))
		s.add("wc-ms", base)
		s.add("track-ms", track)
		s.add("track/wc", track/base)
		s.add("tenfold/track", cpuTime(b, program("arcade", "", "track "+long))/track)
		for _, rule := range []string{"effects", "mutual", "steal"} {
			s.add("crowd-"+rule+"/track", cpuTime(b, program("arcade", "", "track --encounter "+rule+" "+crowded))/track)
		}
	}
	s.add("track-MiB", trackMemory(b, standard))
	s.add("tenfold-MiB", trackMemory(b, long))
	s.report(b)
}

// asSheet saves a world again as a spreadsheet does, with each cell written by write.
func asSheet(b *testing.B, path, separator string, write func(cell string) string) string {
	plain, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return generate(b, func(out *bufio.Writer, _ *rand.Rand) {
		const width = 5
		for line := range strings.Lines(string(plain)) {
			cells := make([]string, width)
			copy(cells, strings.SplitN(strings.TrimSpace(line), " ", width))
			for i, cell := range cells {
				cells[i] = write(cell)
			}
			fmt.Fprint(out, strings.Join(cells, separator), "\r\n")
		}
	})
}

// BenchmarkQuotedCells compares the standard world with the same as spreadsheets save it.
func BenchmarkQuotedCells(b *testing.B) {
	quoteText := func(cell string) string {
		if strings.Trim(cell, "-0123456789") == "" {
			return cell
		}
		return strconv.Quote(cell)
	}
	plain, s := standardWorld(b), samples{}
	sheets := map[string]string{
		"texts/plain":      asSheet(b, plain, ",", quoteText),
		"all/plain":        asSheet(b, plain, ",", strconv.Quote),
		"all-tabbed/plain": asSheet(b, plain, "\t", strconv.Quote),
	}
	for b.Loop() {
		base := cpuTime(b, program("arcade", "", "track "+plain))
		s.add("plain-ms", base)
		for name, path := range sheets {
			s.add(name, cpuTime(b, program("arcade", "", "track "+path))/base)
		}
	}
	s.report(b)
}

func BenchmarkReplayOpens(b *testing.B) {
	path, s := standardWorld(b), samples{}
	for b.Loop() {
		began := time.Now()
		cpuTime(b, program("arcade", "", "track "+path))
		track, began := time.Since(began), time.Now()
		term := startArcade(b, "replay --at 0 "+path, answering).sees("1,000,000").sees("following")
		s.add("open-ms", milliseconds(time.Since(began)))
		s.add("open/track", float64(time.Since(began))/float64(track))
		s.add("MiB", memory(b, term.Cmd, "VmHWM"))
		term.Close()
	}
	s.report(b)
}

// BenchmarkThrong has meetings that change nothing, and then 3,000 players whose
// every move changes the health of the other 27,000.
func BenchmarkThrong(b *testing.B) {
	for _, c := range []struct {
		name           string
		charms, rounds int
	}{{"idle", 0, 1}, {"idle-tenfold", 0, 10}, {"armed", 3000, 1}, {"armed-tenfold", 3000, 10}} {
		b.Run(c.name, func(b *testing.B) {
			path := throng(b, c.charms, c.rounds)
			s := samples{}
			for b.Loop() {
				s.add("track-ms", cpuTime(b, program("arcade", "", "track "+path)))
				term := startArcade(b, "replay --at 0 "+path, answering).sees("following")
				s.add("replay-MiB", memory(b, term.Cmd, "VmHWM"))
				term.Close()
			}
			s.report(b)
		})
	}
}

func loadTimeline(b *testing.B, path string) *tracker.Timeline {
	file, err := os.Open(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	timeline, err := tracker.Load(file, tracker.Options{})
	if err != nil {
		b.Fatal(err)
	}
	return timeline
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkSwitchRule cycles through the rules, as the replay's key does. The live
// heap after a switch should be about the same as after loading.
func BenchmarkSwitchRule(b *testing.B) {
	for name, world := range map[string]func(*testing.B) string{"standard": standardWorld, "meetings": meetings} {
		b.Run(name, func(b *testing.B) {
			timeline := loadTimeline(b, world(b))
			loaded, most := liveHeap(), 0.0
			for b.Loop() {
				var err error
				timeline, err = timeline.Under(tracker.Options{Rule: timeline.World.Rule.Next()})
				if err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				most = max(most, liveHeap())
				b.StartTimer()
			}
			b.ReportMetric(loaded, "loaded-MiB")
			b.ReportMetric(most, "most-MiB")
		})
	}
}

func BenchmarkSeek(b *testing.B) {
	for name, world := range map[string]func(*testing.B) string{"standard": standardWorld, "crowd": crowd, "huge": hugeWorld} {
		b.Run(name, func(b *testing.B) {
			timeline := loadTimeline(b, world(b))
			rng, worst := rand.New(rand.NewPCG(3, 4)), time.Duration(0)
			for b.Loop() {
				began := time.Now()
				timeline.SeekTo(rng.IntN(timeline.Len()))
				timeline.LastMove()
				worst = max(worst, time.Since(began))
			}
			b.ReportMetric(milliseconds(worst), "worst-ms")
		})
	}
}

// hugeWorld is at the limits for players and charms.
func hugeWorld(b *testing.B) string { return wanderers(b, 1_000_000, 1_000_000) }

func BenchmarkFrame(b *testing.B) {
	for name, world := range map[string]func(*testing.B) string{"standard": standardWorld, "huge": hugeWorld} {
		b.Run(name, func(b *testing.B) {
			newMachine(b).open("replay --at 500000 "+world(b), func(p *player) {
				p.resize(200, 60)
				for _, zoom := range []string{"near", "zoom1", "zoom2", "zoom3"} {
					b.Run(zoom, func(b *testing.B) {
						for b.Loop() {
							p.press(".")
						}
					})
					p.press("z")
				}
				b.Run("zooming", func(b *testing.B) { // each of these frames counts the world afresh
					for b.Loop() {
						p.press("z")
					}
				})
			})
		})
	}
}
