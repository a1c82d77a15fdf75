//go:build unix

package tests

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"arcade/tests/internal/tty"
)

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

func TestWhatIsNoFileIsNamedAndSkipped(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	before := copyOfFormat1(t).stats()
	err := errors.Join(syscall.Mkfifo(filepath.Join(m.home, "games/pipe.json"), 0o600),
		os.Symlink("/dev/zero", filepath.Join(m.home, "games/device.json")), os.Mkdir(filepath.Join(m.home, "daily/folder.json"), 0o700))
	if err != nil {
		t.Fatal(err)
	}
	if after := m.stats(); !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v", after)
	}
	for _, name := range []string{"pipe", "device", "folder"} {
		if !strings.Contains(m.err.String(), name+".json") {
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
	m.open("treasure", func(p *player) { p.lacks("★") })
}

// contents returns every file below a folder, by its path there.
func contents(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(filepath.Join(folder, path))
			files[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryOldFileIsImportedAndKeptByteForByte(t *testing.T) {
	t.Parallel()
	for _, sample := range []string{"testdata/format-1", "testdata/format-2", "testdata/format-3"} {
		m, old := newMachine(t), contents(t, sample)
		if err := os.CopyFS(m.home, os.DirFS(sample)); err != nil {
			t.Fatal(err)
		}
		m.stats()
		if left, _ := os.ReadDir(m.home); m.err.Len() > 0 || len(left) != 2 || !maps.Equal(contents(t, m.home+"/imported"), old) {
			t.Errorf("%s: %v are left: %s", sample, left, &m.err)
		}
		delete(old, "settings.json")
		for path, text := range old {
			if m.sql("SELECT 1 FROM (SELECT record FROM games UNION SELECT record FROM saved_games) WHERE record = json('"+strings.ReplaceAll(text, "'", "''")+"')") == "" {
				t.Errorf("%s/%s is not in the database", sample, path)
			}
		}
	}
}

func TestAFileThatCannotBeImportedIsNamedOnceAndKept(t *testing.T) {
	t.Parallel()
	whole := copyOfFormat1(t).stats().Games
	for name, damage := range map[string]func(string) string{
		"empty":     func(string) string { return "" },
		"cut short": func(file string) string { return file[:len(file)/2] },
		"garbage":   func(string) string { return "\x00\xff\x1b[2J" },
		"not ours":  func(string) string { return `{"version": 1, "hints": {"quest": -1}}` },
		"newer":     func(file string) string { return strings.Replace(file, `"version": 1`, `"version": 9`, 1) },
		"no game": func(string) string {
			return `{"version": 1, "id": "a", "game": "treasure", "started": "2026-01-01T00:00:00Z", "start": {}, "moves": []}`
		},
		"an illegal move": func(file string) string {
			return strings.NewReplacer(`"moves": [`, `"moves": [777,`, `"hints": {`, `"hints": {"x": "y",`).Replace(file)
		},
	} {
		for _, pattern := range []string{"games/*", "daily/*", "saved/hotcold.json", "settings.json"} {
			m := copyOfFormat1(t)
			paths, _ := fs.Glob(os.DirFS(m.home), pattern)
			damaged := damage(m.read(paths[0]))
			m.write(paths[0], damaged)

			games, kept := m.stats().Games, filepath.Join("imported", paths[0])
			if !strings.Contains(m.err.String(), kept) || m.read(kept) != damaged {
				t.Errorf("%s, %s: %s", name, pattern, &m.err)
			}
			lost := 0
			for game := range whole {
				lost += whole[game].Played - games[game].Played
			}
			if m.stats(); m.err.Len() > 0 || lost != strings.Count(pattern, "*") {
				t.Errorf("%s, %s: %d games were lost; the second time: %s", name, pattern, lost, &m.err)
			}
		}
	}
}

// copyRecords copies the files of a folder under new ids, until it holds so many.
func copyRecords(t testing.TB, folder string, count int) {
	played, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	for i := len(played); i < count; i++ {
		var record struct{ ID string }
		data, _ := os.ReadFile(played[i%len(played)])
		id := fmt.Sprint(filepath.Base(folder), "-", i)
		if json.Unmarshal(data, &record) != nil || os.WriteFile(filepath.Join(folder, id+".json"), []byte(strings.Replace(string(data), record.ID, id, 1)), 0o600) != nil {
			t.Fatal("cannot copy a game")
		}
	}
}

func TestAnImportSurvivesAFullDiskAKillAndTwoCopiesAtOnce(t *testing.T) {
	t.Parallel()
	const games = 2100
	m := copyOfFormat1(t)
	copyRecords(t, m.home+"/games", games)
	old := contents(t, m.home)

	if out, err := onAFullDisk(400, m.home, "stats").CombinedOutput(); err == nil || !strings.Contains(string(out), "could not be imported, and are unchanged") {
		t.Errorf("on a full disk: %v: %s", err, out)
	}

	killed := program("arcade", m.home, "stats")
	progress, _ := killed.StderrPipe()
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(progress).ReadString('\n')
	_, _ = killed.Process.Kill(), killed.Wait()
	if !strings.HasPrefix(line, "Importing your games: 0 of 21") {
		t.Errorf("the progress is %q", line)
	}

	var copies sync.WaitGroup
	var printed [3][]byte
	for i := range printed {
		copies.Go(func() { printed[i], _ = program("arcade", m.home, "stats").Output() })
	}
	copies.Wait()
	if len(printed[0]) == 0 || !bytes.Equal(printed[0], printed[1]) || !bytes.Equal(printed[0], printed[2]) {
		t.Errorf("the copies printed %s", printed)
	}
	if got := m.sql("SELECT count(*) FROM games WHERE daily = ''"); got != fmt.Sprint(games) || !maps.Equal(contents(t, m.home+"/imported"), old) {
		t.Errorf("%s games were imported, or the old files changed", got)
	}
}

func TestAKillAfterTheCommitOnlyLeavesFilesToMove(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	m.stats()
	m.sql("DELETE FROM saved_games")
	m.sql(`INSERT INTO pending_import VALUES ('imported', '["one problem"]')`)
	if err := os.Rename(m.home+"/imported/saved", m.home+"/saved"); err != nil {
		t.Fatal(err)
	}
	if m.stats(); !strings.Contains(m.err.String(), "one problem") || m.saved("cards") != "" || m.read("imported/saved/cards.json") == "" {
		t.Errorf("it was imported again, or said %s", &m.err)
	}
}

func TestWhatAnEarlierReleaseStoresLaterIsImportedToo(t *testing.T) {
	t.Parallel()
	m := copyOfFormat1(t)
	before := m.stats()
	if err := os.CopyFS(m.home, os.DirFS("testdata/format-2")); err != nil {
		t.Fatal(err)
	}
	if after := m.stats(); after.Puzzles["treasure"].Stars == 0 || !reflect.DeepEqual(after.Games, before.Games) || len(contents(t, m.home+"/imported-2")) == 0 {
		t.Errorf("got %+v", after)
	}
}

func TestAServerImportsItsHallAndItsVisitors(t *testing.T) {
	t.Parallel()
	folder, key := t.TempDir(), tty.NewKey()
	own := strings.NewReplacer(":", "-", "/", "_", "+", "-").Replace(ssh.FingerprintSHA256(key.PublicKey()))
	err := errors.Join(os.CopyFS(folder, os.DirFS("testdata/hall-1")), os.CopyFS(filepath.Join(folder, "visitors", own), os.DirFS("testdata/format-3")))
	if err != nil {
		t.Fatal(err)
	}
	old := contents(t, folder)
	ida := startServer(t, folder, "").login("ida", key)
	if out, stderr, _ := ida.pipe("stats --json", ""); !strings.Contains(out, `"caves":4`) || stderr != "" {
		t.Errorf("%s%s", out, stderr)
	}
	ida.open("puzzle caves", answering).sees("level 12").types("q").ends(0)
	ida.inHall().types("l").sees("1216")
	if !maps.Equal(contents(t, folder+"/imported"), old) {
		t.Error("the old files changed")
	}
}

func TestDatabaseVersion1StillOpens(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 7)
	if err := os.CopyFS(m.home, os.DirFS("testdata/database-1")); err != nil {
		t.Fatal(err)
	}
	m.open("puzzle hotcold", func(p *player) { p.sees("level 12", "reading 2 of 3") })
	m.open("puzzle hotcold --rated", func(p *player) { p.sees("level 3", "practice", "3.0 → 1.0") })
	m.open("treasure", func(p *player) { p.sees("seed 1", "turn 2").lacks("★") })
	m.open("duel --against 3", func(p *player) { p.sees("Leroy 78", "117 Ember") })
	m.open("", func(p *player) { p.choose("Statistics").sees("1 played").press("enter").sees("review 1 of 4") })
	if got := m.stats(); *got.Ratings["caves"] != 4 || got.Puzzles["caves"].Stars != 7 || got.Games["hotcold"].Played != 2 || got.Streak != 0 || m.err.Len() > 0 {
		t.Errorf("got %+v: %s", got, &m.err)
	}
	startServer(t, m.home+"/server", "").login("cy", tty.NewKey()).inHall().types("l").sees("ada").sees("1216").sees("1184")
}
