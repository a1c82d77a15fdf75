//go:build unix

package tests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
)

func TestFortyCopiesLoseNoResult(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	var copies []*exec.Cmd
	for range 40 {
		cmd := program("arcade", m.home, "hotcold --secret 5")
		cmd.Stdin = strings.NewReader("5\n")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		copies = append(copies, cmd)
	}
	for _, cmd := range copies {
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
	}
	if got := m.stats().Games["hotcold"].Won; got != 40 {
		t.Errorf("%d results were kept", got)
	}
}

func TestTwoCopiesCountASavedGameOnce(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("hotcold --secret 5", func(p *player) { p.press("enter") })
	m.open("hotcold", func(slow *player) {
		machineAt(t, m.home).open("hotcold", func(quick *player) { quick.press("5 enter").sees("You win!").press("n 0 enter") })
		slow.press(strings.Repeat("99 enter ", 5)).sees("You lose.")
	})
	m.open("hotcold", func(p *player) { p.sees("0 is too low") }) // the quick one's next game is safe
	if got := m.stats().Games["hotcold"]; got.Played != 1 || got.Won != 1 {
		t.Errorf("got %+v", got)
	}
}

func copyOfFormat1(t *testing.T) *machine {
	m := newMachine(t)
	if err := os.CopyFS(m.home, os.DirFS("testdata/format-1")); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestFormat1StillOpens(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	m.story(t, "", func(p *player) {
		p.snap("the menu")
		for _, saved := range [][2]string{{"Treasure Hunt", "turn 2"}, {"Hot or Cold", "guess 2"}, {"21 Cards", "round 2"}, {"Charm Quest", "par"}} {
			p.choose(saved[0]).sees(saved[1]).snap("a saved game").press("esc")
		}
		p.choose("Daily").snap("the daily").press("esc").choose("Statistics")
		for range 4 {
			p.snap("statistics").press("right")
		}
	})
	if m.err.Len() > 0 {
		t.Error(&m.err)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	t.Parallel()
	whole := copyOfFormat1(t).stats().Games
	for name, damage := range map[string]func(string) string{
		"empty":     func(string) string { return "" },
		"cut short": func(file string) string { return file[:len(file)/2] },
		"garbage":   func(string) string { return "\x00\xff\x1b[2J" },
		"not ours":  func(string) string { return `{"version": 1, "hints": {"quest": -1}}` },
		"an illegal move": func(file string) string {
			return strings.NewReplacer(`"moves": [`, `"moves": [777,`, `"hints": {`, `"hints": {"x": "y",`).Replace(file)
		},
	} {
		for _, pattern := range []string{"games/*", "daily/*", "saved/hotcold.json", "settings.json"} {
			m := copyOfFormat1(t)
			paths, _ := filepath.Glob(filepath.Join(m.home, pattern))
			original, _ := os.ReadFile(paths[0])
			for _, aside := range []string{".damaged", ".damaged-2"} {
				if err := os.WriteFile(paths[0], []byte(damage(string(original))), 0o600); err != nil {
					t.Fatal(err)
				}
				var said string
				m.open("hotcold", func(p *player) { said = strings.Join(strings.Fields(strings.ReplaceAll(p.text(), "!", "")), "") })
				said += m.err.String()
				games := m.stats().Games
				kept, err := os.ReadFile(paths[0] + aside)
				if said += m.err.String(); err != nil || string(kept) != damage(string(original)) || !strings.Contains(said, filepath.Base(paths[0])+aside) {
					t.Fatalf("%s, %s: %v; the message was %s", name, pattern, err, said)
				}
				lost := 0
				for game := range whole {
					lost += whole[game].Played - games[game].Played
				}
				if lost != strings.Count(pattern, "*") {
					t.Errorf("%s, %s: %d games were lost", name, pattern, lost)
				}
			}
		}
	}
}

func TestARecordWithNoGameInItIsDamaged(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	before := m.stats().Games["treasure"].Played
	const hollow = `{"version": 1, "id": "a", "game": "treasure", "started": "2026-01-01T00:00:00Z", "start": {}, "moves": []}`
	if err := os.WriteFile(filepath.Join(m.home, "games", "a.json"), []byte(hollow), 0o600); err != nil {
		t.Fatal(err)
	}
	if m.stats().Games["treasure"].Played != before || !strings.Contains(m.err.String(), "a.json.damaged") {
		t.Errorf("it was counted, or not named: %s", &m.err)
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	t.Parallel()
	const newer = `{"version": 2, "id": ["changed"], "moves": {}}`
	m := copyOfFormat1(t)
	paths := []string{"saved/hotcold.json", "settings.json", "games/newer.json"}
	for _, path := range paths {
		if err := os.WriteFile(filepath.Join(m.home, path), []byte(newer), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	before := m.stats().Games["hotcold"].Played
	if !strings.Contains(m.err.String(), "newer version") {
		t.Errorf("stats said %q", &m.err)
	}
	m.open("hotcold", func(p *player) { p.sees("newer", "guess 1").press("c " + strings.Repeat("enter ", 6)) })
	if m.stats().Games["hotcold"].Played != before+1 {
		t.Error("the new game was not counted")
	}
	for _, path := range paths {
		if now, _ := os.ReadFile(filepath.Join(m.home, path)); string(now) != newer {
			t.Errorf("%s is now %q", path, now)
		}
	}
}

func TestWithNowhereToSaveEverythingPlays(t *testing.T) {
	t.Parallel()
	work, err := os.MkdirTemp(bin, "work")
	readOnly := filepath.Join(work, "data")
	if err := errors.Join(err, os.Mkdir(readOnly, 0o555), os.Chmod(work, 0o777)); err != nil {
		t.Fatal(err)
	}
	for _, home := range []string{readOnly, ""} {
		cmd := program("arcade", home, "hotcold --secret 5")
		cmd.Stdin, cmd.Dir = strings.NewReader("1\n5\n"), work
		if os.Geteuid() == 0 { // root could write anyway
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		out, err := cmd.CombinedOutput()
		left, _ := filepath.Glob(work + "/*")
		inside, _ := filepath.Glob(readOnly + "/*")
		if err != nil || !strings.Contains(string(out), "You win!") || strings.Count(string(out), "arcade:") != 1 || len(left)+len(inside) != 1 {
			t.Errorf("ARCADE_HOME=%s: %v, files %v %v\n%s", home, err, left, inside, out)
		}
	}

	m := machineAt(t, "")
	m.open("cards", func(p *player) {
		p.press("1 esc").choose("21 Cards").sees("round 2").press("1 1 esc").choose("Daily").press(loseDailyTreasure + " esc").sees("lost")
		p.press("esc").choose("Statistics").press("right right").sees("1 played", "not being saved")
	})
	if m.err.Len() > 0 {
		t.Error("a second warning:", &m.err)
	}
}

func (m *machine) read(path string) string {
	m.t.Helper()
	data, err := os.ReadFile(filepath.Join(m.home, path))
	if err != nil {
		m.t.Fatal(err)
	}
	return string(data)
}

func (m *machine) write(path, content string) {
	m.t.Helper()
	if err := os.WriteFile(filepath.Join(m.home, path), []byte(content), 0o600); err != nil {
		m.t.Fatal(err)
	}
}

func TestUnknownFieldsAndModesAreLeftUntouched(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ path, from, to string }{
		{"saved/treasure.json", `"mode"`, `"wrap": true, "mode"`},
		{"saved/treasure.json", `"hard"`, `"ring"`},
		{"saved/treasure.json", `"hard"`, `"evil"`},
		{"saved/treasure.json", `"board"`, `"wrap": true, "board"`},
		{"saved/treasure.json", `"chest": 4`, `"row": 1, "chest": 44`},
		{"settings.json", `"hints"`, `"sound": true, "hints"`},
	} {
		m := copyOfFormat1(t)
		later := strings.Replace(m.read(c.path), c.from, c.to, 1)
		m.write(c.path, later)
		m.open("treasure", func(p *player) { p.sees("newer").press("c enter s y") })
		if m.read(c.path) != later {
			t.Errorf("with %s, the file became %s", c.to, m.read(c.path))
		}
	}
}

func TestALateCopyOfADailyCatchesUp(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("daily", func(late *player) {
		late.press("down enter")
		machineAt(t, m.home).open("daily", func(early *player) { early.press("down enter 0 enter 1 enter") })
		late.press("enter").sees("another window", "guess 3", "1 is too low").press("2 enter").sees("guess 4")
	})
	m.open("daily", func(late *player) {
		late.press("down enter").sees("guess 4")
		machineAt(t, m.home).open("daily", func(early *player) { early.press("down enter 3 enter 4 enter 5 enter") })
		late.press("enter").sees("another window", "You lose")
	})
	if got := m.stats().Games["hotcold"]; got.Played != 1 || got.Lost != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsNoFileIsNamedAndSkipped(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	before := m.stats()
	err := errors.Join(syscall.Mkfifo(filepath.Join(m.home, "games/pipe.json"), 0o600),
		os.Symlink("/dev/zero", filepath.Join(m.home, "games/device.json")), os.Mkdir(filepath.Join(m.home, "daily/folder.json"), 0o700))
	if err != nil {
		t.Fatal(err)
	}
	if after := m.stats(); !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v", after)
	}
	for _, name := range []string{"pipe", "device", "folder"} {
		if !strings.Contains(m.err.String(), name+".json was skipped") {
			t.Errorf("%s is not in %s", name, &m.err)
		}
	}
}

func TestOddSettingsAreRead(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("elsewhere.json", "\ufeff"+`{"version": 1, "hints": {"treasure": 9223372036854775807}}`)
	if err := os.Symlink("elsewhere.json", filepath.Join(m.home, "settings.json")); err != nil {
		t.Fatal(err)
	}
	m.open("treasure", func(p *player) { p.sees("100%").press("c").lacks("★") })
	if _, err := os.Readlink(filepath.Join(m.home, "settings.json")); err != nil || !strings.Contains(m.read("elsewhere.json"), `"treasure": 0`) {
		t.Errorf("%v; the link's target holds %s", err, m.read("elsewhere.json"))
	}
}

func TestAnInterruptWhileTheLockIsHeldStoresTheGame(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	lock := flock.New(filepath.Join(m.home, "lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer lock.Close()
	term := start(t, program("arcade", m.home, "cards"), answering).sees("round 1").types("331").sees("game over").types("q")
	term.must(term.Until("the shell's screen", func() bool { return !strings.Contains(term.Text(), "game over") }))
	term.types("\x03").ends(0)
	if got := m.stats().Games["cards"].Played; got != 1 {
		t.Errorf("%d games were stored", got)
	}
}

func TestFormat3StillOpens(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 7)
	if err := os.CopyFS(m.home, os.DirFS("testdata/format-3")); err != nil {
		t.Fatal(err)
	}
	m.open("puzzle caves", func(p *player) { p.sees("level 12").lacks("and have 0.") })
	m.open("puzzle caves --rated", func(p *player) { p.sees("level 4", "rating 4.0").lacks("and have 0.") })
	m.open("puzzle quest --rated", func(p *player) { p.sees("level 3", "practice", "3.0 → 1.0") })
	m.open("daily", func(p *player) { p.sees("Caves", "level 14 given up") })
	m.open("duel --against 3", func(p *player) { p.sees("Leroy 78", "117 Ember", "game 1 of 2") })
	stats := m.pipe("stats --json", "")
	for _, want := range []string{
		`"ratings":{"caves":4,"hotcold":null,"quest":1}`, `"1":{"name":"Pip","played":1,"won":0,"tied":0,"lost":1`,
		`"caves":{"stars":7,"levels_solved":3,"deals_solved":3`,
	} {
		if !strings.Contains(stats, want) || m.err.Len() > 0 {
			t.Errorf("%s is not in %s%s", want, stats, &m.err)
		}
	}
}
