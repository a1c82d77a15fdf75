//go:build linux

package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/game"
)

// multiply copies the records of a folder under new ids, until it holds so many.
func multiply(b *testing.B, folder string, count int) {
	played, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	for i := len(played); i < count; i++ {
		var record struct{ ID string }
		data, _ := os.ReadFile(played[i%len(played)])
		id := fmt.Sprint(filepath.Base(folder), "-", i)
		if json.Unmarshal(data, &record) != nil || os.WriteFile(filepath.Join(folder, id+".json"), []byte(strings.Replace(string(data), record.ID, id, 1)), 0o600) != nil {
			b.Fatal("cannot copy a game")
		}
	}
}

// longHistory has 6,000 classic games and 6,000 solved puzzles, of every kind and level.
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
	multiply(b, filepath.Join(m.home, "games"), 6000)
	multiply(b, filepath.Join(m.home, "puzzles"), 6000)
	if got := m.stats(); got.Games["quest"].Played != 1500 || got.Puzzles["quest"].Deals != 6000/len(ladders) {
		b.Fatalf("%+v is stored", got)
	}
	return m.home
}

func BenchmarkLongHistory(b *testing.B) {
	home, s := longHistory(b), samples{}
	forget := func() { _ = os.RemoveAll(filepath.Join(home, "summaries")) }
	for b.Loop() {
		s.add("first-frame-no-history-ms", firstFrame(b, "arcade", b.TempDir(), "q quit", answering))
		forget()
		s.add("first-frame-ms", firstFrame(b, "arcade", home, "q quit", answering))
		forget()
		for _, look := range []string{"first", "second"} {
			began := time.Now()
			s.add(look+"-stats-cpu-ms", cpuTime(b, program("arcade", home, "stats")))
			s.add(look+"-stats-ms", milliseconds(time.Since(began)))
		}
	}
	s.report(b)
}
