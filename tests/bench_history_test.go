//go:build linux

package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"arcade/game"
)

// longHistory is a folder of old files: 60,000 classic games and 60,000 solved puzzles, of every kind and level.
func longHistory(b *testing.B) string {
	m := newMachine(b)
	for level := 1; level <= game.Levels; level++ {
		m.pipe("treasure", "1\n4\n7\n9\n2\n5\n")
		m.pipe("hotcold", "50\n25\n75\n12\n88\n37\n")
		m.pipe("cards", "1\n2\n3\n")
		m.open("quest --coach", func(p *player) { p.followTheBot() })
		for _, ladder := range ladders {
			m.open(fmt.Sprintf("puzzle %s --level %d --seed 1", ladder, level), func(p *player) { p.press(solution(ladder, level, 1)) })
		}
	}
	folder := b.TempDir()
	for sub, condition := range map[string]string{"games": "level = 0", "puzzles": "level > 0"} {
		_ = os.Mkdir(filepath.Join(folder, sub), 0o700)
		for i, record := range strings.Split(m.sql("SELECT group_concat(record, char(10)) FROM games WHERE "+condition), "\n") {
			machineAt(b, folder).write(fmt.Sprint(sub, "/", i, ".json"), record)
		}
		copyRecords(b, filepath.Join(folder, sub), 60_000)
	}
	return folder
}

// BenchmarkLongHistory also times another build on the same games, if ARCADE_COMPARE names its binary.
func BenchmarkLongHistory(b *testing.B) {
	files, s := longHistory(b), samples{}
	homes := map[string]string{"arcade": b.TempDir()}
	if other := os.Getenv("ARCADE_COMPARE"); other != "" {
		homes["other"] = files
		_ = os.Symlink(other, filepath.Join(bin, "other"))
	}
	if err := os.CopyFS(homes["arcade"], os.DirFS(files)); err != nil {
		b.Fatal(err)
	}
	stats := func(name, label string) {
		cmd, began := program(name, homes[name], "stats"), time.Now()
		peak := runAndWatchMemory(b, cmd)
		s.add(name+label+"-ms", milliseconds(time.Since(began)))
		s.add(name+label+"-MiB", peak)
	}
	for name := range homes {
		stats(name, "-import")
	}
	for b.Loop() {
		for name, home := range homes {
			s.add(name+"-first-frame-no-history-ms", firstFrame(b, name, b.TempDir(), "q quit", answering))
			s.add(name+"-first-frame-ms", firstFrame(b, name, home, "q quit", answering))
			stats(name, "-stats")
		}
	}
	s.report(b)
}

// runAndWatchMemory returns a command's peak memory in MiB, as last seen before it ended.
func runAndWatchMemory(b *testing.B, cmd *exec.Cmd) (peak float64) {
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		_, figure, running := strings.Cut(string(status), "VmHWM:")
		if !running {
			break
		}
		kib, _ := strconv.ParseFloat(strings.Fields(figure)[0], 64)
		peak = kib / 1024
		time.Sleep(2 * time.Millisecond)
	}
	if err := cmd.Wait(); err != nil {
		b.Fatal(err)
	}
	return peak
}
