//go:build unix

package tests

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"arcade/tests/internal/tty"
	"arcade/ui"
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
		slow.press("enter").sees("another window", "You win!")
	})
	m.open("hotcold", func(p *player) { p.sees("0 is too low") }) // the quick one's next game is safe
	if got := m.stats().Games["hotcold"]; got.Played != 1 || got.Won != 1 {
		t.Errorf("got %+v", got)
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
		p.press("1 esc").choose("21 Cards").sees("round 2").press("1 1 esc").choose("Daily").press(giveUpADaily + " esc").sees("given up")
		p.press("esc").choose("Statistics").sees("1 played", "not being saved")
	})
	if m.err.Len() > 0 {
		t.Error("a second warning:", &m.err)
	}
}

func TestACopyThatIsBehindCatchesUpInEveryGame(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ command, slot, first, more, late string }{
		{"hotcold --evil", "hotcold", "0 enter", "1 enter 2 enter 3 enter 4 enter", "enter"},
		{"treasure", "treasure", "0 enter", "9 enter", "enter"},
		{"cards", "cards", "1", "2", "3"},
		{"quest", "quest", "up", "up up", "left"},
		{"puzzle caves --level 14", "caves-puzzle", "enter", "u enter", "enter"},
		{"puzzle treasure --level 14", "treasure-puzzle", "enter", "c", "enter"},
		{"duel --against friend", "duel", "enter", "enter enter enter enter", "enter enter"},
	} {
		m := newMachine(t)
		m.holding = c.slot == "quest"
		m.open(c.command, func(p *player) { p.press(c.first) })
		var theirs string
		m.open(c.command, func(late *player) {
			other := m.otherWindow()
			other.holding = m.holding
			other.open(c.command, func(p *player) { p.settle().press(c.more) })
			theirs = m.saved(c.slot)
			late.settle().press(strings.Fields(c.late)[0]).sees("another window")
		})
		if got := m.saved(c.slot); got != theirs || got == "" {
			t.Errorf("%s: the late copy made\n%s of\n%s", c.command, got, theirs)
		}
	}
}

// interruptedInput does something just before its first line is read.
type interruptedInput struct {
	io.Reader
	before func()
}

func (in *interruptedInput) Read(p []byte) (int, error) {
	if in.before != nil {
		in.before()
		in.before = nil
	}
	return in.Reader.Read(p)
}

func TestALateCopyInRatedLineModeClaimsNoWin(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	system := m.system()
	system.In = &interruptedInput{strings.NewReader(cavePicks(firstRatedLevel, 1)), func() { m.otherWindow().pipe("puzzle caves --rated", "-1\n") }}
	code := ui.Main(strings.Fields("puzzle caves --rated"), system)
	if out := m.out.String(); code != 0 || !strings.Contains(out, "another window") || strings.Contains(out, "Leroy wins!") || !strings.Contains(out, "Rating: 1.0") {
		t.Errorf("exit code %d:\n%s", code, out)
	}
}

func TestAnOldWindowDoesNotEraseANewGame(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("hotcold --secret 5", func(p *player) { p.press("enter") })
	m.open("hotcold", func(old *player) {
		m.otherWindow().open("hotcold --secret 70", func(p *player) { p.press("1 enter 2 enter 3 enter") })
		old.press("6 enter 5 enter").sees("You win!")
	})
	m.open("hotcold", func(p *player) { p.sees("guess 4", "3 is too low") })
}

func TestOnlyItsOwnerCanReadTheDatabase(t *testing.T) {
	t.Parallel()
	m := machineAt(t, filepath.Join(t.TempDir(), "a folder?#%"))
	m.pipe("cards", "1\n1\n1\n")
	s := startServer(t, t.TempDir(), "")
	s.login("ida", tty.NewKey()).pipe("cards", "1\n1\n1\n")
	files, _ := filepath.Glob(filepath.Join(s.folder, "arcade.db*"))
	for _, file := range append(files, m.home, filepath.Join(m.home, "arcade.db")) {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm()&0o077 != 0 || len(files) != 3 {
			t.Errorf("%s, of %v: %v, %v", file, files, info.Mode(), err)
		}
	}
}

func TestOnlyWhatNeedsTheDatabaseOpensIt(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("", func(p *player) { p.choose("Statistics") })
	m.pipe("stats", "")
	if made, _ := os.ReadDir(m.home); len(made) > 0 {
		t.Errorf("looking around made %v", made)
	}
	m.write("arcade.db", "not a database")
	for _, command := range []string{"--help", "track " + cases + "rules/meeting.txt", "solve hotcold", "puzzle caves --level 1 --seed 1 --json"} {
		if m.pipe(command, ""); m.err.Len() > 0 {
			t.Errorf("%s: %s", command, &m.err)
		}
	}
}

func TestADamagedOrNewerDatabaseIsNeverWritten(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spoil func(*machine)
		says  string
	}{
		"not a database": {func(m *machine) { m.write("arcade.db", strings.Repeat("junk", 999)) }, "arcade.db is damaged"},
		"cut short":      {func(m *machine) { m.write("arcade.db", m.read("arcade.db")[:9000]) }, "Restore it from a backup"},
		"a bad page": {func(m *machine) {
			whole := m.read("arcade.db")
			m.write("arcade.db", whole[:len(whole)-4096]+strings.Repeat("x", 4096))
		}, "arcade.db is damaged"},
		"newer": {func(m *machine) { m.sql("PRAGMA user_version = 99") }, "this game will not be saved"},
	} {
		m := newMachine(t)
		m.pipe("hotcold --secret 5", "5\n")
		c.spoil(m)
		before := m.read("arcade.db")
		if out := m.pipe("hotcold --secret 5", "5\n"); !strings.Contains(out, "You win!") || !strings.Contains(m.err.String(), c.says) {
			t.Errorf("%s: %s", name, &m.err)
		}
		if code := ui.Main([]string{"stats"}, m.system()); code != 1 || m.out.Len() > 0 || strings.Count(m.err.String(), "\n") != 1 {
			t.Errorf("%s: stats exits %d: %s%s", name, code, &m.out, &m.err)
		}
		if m.read("arcade.db") != before {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestARecordThatCannotBePlayedIsNamedAndKept(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ from, to, says string }{
		{`"chest":0`, `"chest":77`, "damaged"},
		{`"start"`, `"start`, "damaged"},
		{`"classic"`, `"evil"`, "newer version"},
		{`"version":1`, `"version":9`, "newer version"},
		{`"mode"`, `"wrap":true,"mode"`, "newer version"},
		{`"board"`, `"wrap":true,"board"`, "newer version"},
		{`"chest":0`, `"row":1,"chest":44`, "newer version"},
	} {
		m := newMachine(t)
		m.open("treasure", func(p *player) { p.press("0 enter") })
		m.edit(c.from, c.to)
		kept := m.saved("treasure")
		m.open("treasure", func(p *player) { p.sees(c.says, "turn 1").press("9 enter") })
		m.open("treasure", func(p *player) { p.sees("turn 2").lacks(c.says) })
		if m.sql("SELECT record FROM saved_games ORDER BY sequence") != kept {
			t.Errorf("with %s, the record was not kept", c.to)
		}
	}
}

func TestALockedDatabaseHoldsUpNoKeyAndLosesNothing(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.pipe("cards", "1\n1\n1\n")
	db := m.database()
	defer db.Close()
	m.open("cards", func(p *player) {
		lock, err := db.Begin()
		if err != nil {
			t.Fatal(err)
		}
		defer lock.Rollback()
		p.press("3 3 1").sees("game over").press("n 1 esc").choose("21 Cards").sees("round 2")
	})
	if played := m.stats().Games["cards"].Played; played != 2 || m.saved("cards") == "" {
		t.Errorf("%d games were stored", played)
	}
}

// onAFullDisk makes a command that can write no file beyond so many blocks of 512 bytes.
func onAFullDisk(blocks int, home, args string) *exec.Cmd {
	cmd := program("arcade", home, args)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d; exec "$@"`, blocks), "sh", cmd.Path}, cmd.Args[1:]...)
	return cmd
}

func TestAFirstStartOnAFullDiskLeavesNothingDamaged(t *testing.T) {
	t.Parallel()
	for _, blocks := range []int{0, 4, 40} {
		m := newMachine(t)
		play := onAFullDisk(blocks, m.home, "hotcold --secret 5")
		play.Stdin = strings.NewReader("5\n")
		if out, err := play.CombinedOutput(); err != nil || strings.Count(string(out), "not being saved") != 1 {
			t.Errorf("%d blocks: %v\n%s", blocks, err, out)
		}
		if m.pipe("hotcold --secret 5", "5\n"); m.err.Len() > 0 || m.stats().Games["hotcold"].Won != 1 {
			t.Errorf("%d blocks, afterwards: %s", blocks, &m.err)
		}

		folder := t.TempDir()
		if out, err := onAFullDisk(blocks, m.home, "serve --listen 127.0.0.1:0 --data "+folder).CombinedOutput(); err == nil || strings.Contains(string(out), "damaged") {
			t.Errorf("%d blocks: the server says %v: %s", blocks, err, out)
		}
		startServer(t, folder, "").stop()
	}
}
