package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/ui"
)

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplayKeys(t *testing.T) {
	newMachine(t).open("replay --at 2 --speed 3 ../screens/replay/examples/first-steps.txt", func(p *player) {
		p.sees("move 2 of 29", "space play", "3/s")
		for _, step := range [][2]string{
			{".", "3"}, {", ,", "1"}, {"n", "5"}, {"n", "6"}, {"p", "5"}, {"5", "14"}, {"end", "29"}, {"home", "0"}, {"g 17 enter", "17"},
		} {
			p.press(step[0]).sees("move " + step[1] + " of 29")
		}
		p.press("g 30q enter").sees("30q", "from 0 to 29").press("esc +").sees("4/s").press("- -").sees("1/s")
		p.press("space").wait(2 * time.Second).sees("move 19 of 29")
		p.press("tab").sees("following Bo", "Cracked mirror").press("/ ali enter").sees("following Alice")
		p.press("up").sees("scrolling freely").press("f").sees("following Alice")
		p.settle().sees("move 29 of 29").press("enter").sees("Final report", "Alice (11,4) 104")
	})
}

func TestZoomFitsTheWholeRangeOfNumbers(t *testing.T) {
	path := writeFile(t, "far.txt", "0\n3\nWest -9223372036854775808 -9223372036854775808\nEast 9223372036854775807 9223372036854775807\nEast2 9223372036854775807 9223372036854775806\n0\n")
	for _, size := range [][2]int{{80, 24}, {40, 12}} {
		newMachine(t).open("replay "+path, func(p *player) {
			p.resize(size[0], size[1])
			p.sees("▸We", "↗").press("left down left f z z z z").sees("▸We", "×2").lacks("↗")
		})
	}
}

func TestTenThousandPlayers(t *testing.T) {
	var file strings.Builder
	file.WriteString("0\n10000\n")
	for i := range 10000 {
		fmt.Fprintf(&file, "Player %d %d %d\n", i+1, i%100, i/100)
	}
	newMachine(t).open("replay "+writeFile(t, "many.txt", file.String()+"0\n"), func(p *player) {
		p.sees("1 of 10,000").press("pgdown").sees("1,001 of 10,000").press("/ 7777 enter").sees("following Player 7777", "(76,77)")
	})
}

func TestLoadingShowsProgressAndCanBeCancelled(t *testing.T) {
	newMachine(t).open("replay", func(p *player) {
		p.holding = true
		p.press("enter").wait(time.Second).sees("Loading…", "esc cancel").press("esc")
		p.holding = false
		for _, cmd := range p.held {
			p.run(cmd)
		}
		p.sees("Examples").lacks("following", "cannot")
	})
}

func TestTrackShowsProgressOnlyOnATerminal(t *testing.T) {
	for _, terminal := range []bool{true, false} {
		m := newMachine(t)
		system := m.system()
		system.In, system.ErrIsTerminal = strings.NewReader("0\n1\nAl 0 0\n9000\n"+strings.Repeat("Al 0 0\n", 9000)), terminal
		system.Now = func() time.Time {
			m.now = m.now.Add(time.Second)
			return m.now
		}
		code, progress := ui.Main([]string{"track"}, system), m.err.String()
		if shown := strings.Contains(progress, "move 8,192 of 9,000") && strings.HasSuffix(progress, " \r"); code != 0 || shown != terminal {
			t.Errorf("terminal %v: exit code %d, with %q", terminal, code, progress)
		}
	}
}

func TestALoadThatEndsBehindTheHelp(t *testing.T) {
	newMachine(t).open("replay", func(p *player) {
		p.holding = true
		p.press("enter ?")
		p.holding = false
		p.run(p.held[0])
		p.sees("Help").press("esc").sees("following Alice")
	})
}
