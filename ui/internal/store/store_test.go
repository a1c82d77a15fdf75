//go:build unix

package store

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"

	"arcade/game"
)

func judgeByMode(r Record) (game.Result, error) {
	if r.Mode == "over" {
		return game.Result{Outcome: game.Won}, nil
	}
	return game.Result{}, nil
}

func record(id string, size int) Record {
	return Record{Header: Header{Version: 1}, ID: id, Game: "toy", Started: time.Unix(1, 0), Start: json.RawMessage(`"` + strings.Repeat("x", size) + `"`), Moves: json.RawMessage("[]")}
}

func finished(r Record) Record {
	r.Mode, r.Finished = "over", time.Unix(2, 0)
	return r
}

func open(t *testing.T, folder string) *Store {
	return Open(t.Context(), folder, judgeByMode, func(message string) { t.Error(message) })
}

// TestMain doubles as another copy of the program, which misbehaves as it is told.
func TestMain(m *testing.M) {
	s := Open(context.Background(), os.Getenv("STORE"), judgeByMode, func(message string) { fmt.Println(message) })
	switch os.Getenv("STORE_ROLE") {
	case "saves until killed":
		for {
			s.Save(record("big", 1<<20))
			s.Flush()
			fmt.Println("saved")
		}
	case "fills the disk":
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: 1000})
		s.Save(record("first", 5000))
		s.Finish(finished(record("first", 5000)))
		s.Flush()
	default:
		m.Run()
	}
}

func copyThat(role, folder string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = []string{"STORE_ROLE=" + role, "STORE=" + folder}
	return cmd
}

func TestAKillInMidWriteLeavesTheOldFileAndNoLock(t *testing.T) {
	folder := t.TempDir()
	halfWritten := func() []string {
		paths, _ := filepath.Glob(filepath.Join(folder, savedFolder, "toy.json?*"))
		return paths
	}
	// Kill on sight of a temporary file, until three kills have left one behind.
	for len(halfWritten()) < 3 {
		cmd, before := copyThat("saves until killed", folder), len(halfWritten())
		out, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "saved\n" {
			t.Fatal(line)
		}
		for deadline := time.Now().Add(time.Minute); len(halfWritten()) == before; {
			if time.Now().After(deadline) {
				t.Fatal("no temporary file was ever written")
			}
		}
		_, _ = cmd.Process.Kill(), cmd.Wait()

		if saved, found := open(t, folder).Saved("toy", ""); !found || len(saved.Start) != 1<<20+2 {
			t.Fatalf("found %v, with %d bytes", found, len(saved.Start))
		}
		lock := flock.New(filepath.Join(folder, "lock"))
		if free, err := lock.TryLock(); !free || lock.Unlock() != nil {
			t.Fatalf("the lock is stale: %v", err)
		}
	}
}

func TestAFullDiskLeavesWhatWasStored(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	s.Save(record("first", 10))
	s.Finish(finished(record("earlier", 10)))
	s.Flush()
	if out, err := copyThat("fills the disk", folder).Output(); err != nil || strings.Count(string(out), "not being saved") != 1 {
		t.Fatalf("%v: %s", err, out)
	}
	s = open(t, folder)
	if saved, found := s.Saved("toy", ""); !found || len(saved.Start) != 12 || len(s.History()) != 1 {
		t.Errorf("found %v, with %d bytes and %d results", found, len(saved.Start), len(s.History()))
	}
}

func TestSavingDoesNotWaitForTheDisk(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	unlock := s.lock(patience)
	for size := range 100 {
		s.Save(record("first", size))
	}
	saved, _ := s.Saved("toy", "")
	if len(saved.Start) != 99+2 || exists(filepath.Join(folder, savedFolder)) {
		t.Errorf("while another copy holds the lock, the slot has %d bytes", len(saved.Start))
	}
	unlock()
	s.Flush()
	if saved, _ := open(t, folder).Saved("toy", ""); len(saved.Start) != 99+2 {
		t.Errorf("afterwards it has %d bytes", len(saved.Start))
	}
}

func TestAGameFinishedElsewhereResumesAsPractice(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	s.Finish(finished(record("first", 1)))
	s.Save(record("first", 1))
	s.Flush()
	if saved, _ := open(t, folder).Saved("toy", ""); !saved.Practice {
		t.Errorf("got %+v", saved)
	}
}

func TestAHeldLockIsWaitedForOnce(t *testing.T) {
	folder := t.TempDir()
	unlock := open(t, folder).lock(patience)
	defer unlock()
	synctest.Test(t, func(t *testing.T) { // its clock moves only while everything waits
		s, began := open(t, folder), time.Now()
		s.Save(record("first", 1))
		s.Flush()
		s.SaveHint("toy", 1)
		s.Finish(finished(record("first", 1)))
		s.Flush()
		if waited := time.Since(began); waited != patience || len(open(t, folder).History()) != 1 {
			t.Errorf("waited %v, and stored %v", waited, open(t, folder).History())
		}
	})
}

func TestAnInterruptEndsTheWaitAndTheGameIsStored(t *testing.T) {
	folder := t.TempDir()
	unlock := open(t, folder).lock(patience)
	defer unlock()
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithTimeout(t.Context(), time.Second)
		defer interrupt()
		s, began := Open(ctx, folder, judgeByMode, func(message string) { t.Error(message) }), time.Now()
		s.Finish(finished(record("first", 1)))
		s.Flush()
		if waited := time.Since(began); waited != time.Second || len(open(t, folder).History()) != 1 {
			t.Errorf("waited %v, and stored %v", waited, open(t, folder).History())
		}
	})
}

func TestADailysMovesStandAgainstACopyThatDidNotLook(t *testing.T) {
	daily := func(moves string) Record {
		r := record(DailyID("2026-03-07", "toy"), 1)
		r.Daily, r.Moves = "2026-03-07", json.RawMessage(moves)
		return r
	}
	folder := t.TempDir()
	early, late := open(t, folder), open(t, folder)
	early.Save(daily("[1]"))
	early.Flush()
	late.Save(daily("[12]"))
	late.Finish(finished(daily("[12,3]")))
	late.Flush()
	theirs, overtaken := late.Overtaken(daily("[12,3]"))
	if !overtaken || !slices.Equal(moveList(theirs.Moves), []string{"1"}) || len(late.History()) != 0 {
		t.Errorf("overtaken %v by %s, with results %v", overtaken, theirs.Moves, late.History())
	}
	if _, overtaken := early.Overtaken(daily("[1,2]")); overtaken {
		t.Error("the early copy was overtaken by its own move")
	}
}

func TestASlotStaysEmptyWhileTheWriterCatchesUp(t *testing.T) {
	s := open(t, t.TempDir())
	reached, goOn := make(chan struct{}), make(chan struct{})
	pauseWriter := func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.enqueue(job{"pause", "pause", func() error {
			reached <- struct{}{}
			<-goOn
			return nil
		}})
	}
	pauseWriter()
	<-reached
	s.Save(record("first", 1))
	s.Drop(record("first", 1))
	s.Save(record("second", 1))
	pauseWriter()
	s.Drop(record("second", 1))

	goOn <- struct{}{}
	<-reached // the second game is on disk now, and its drop has yet to be written
	if saved, found := s.Saved("toy", ""); found {
		t.Errorf("the dropped game %q is back in its slot", saved.ID)
	}
	goOn <- struct{}{}
	s.Flush()
}

func TestDroppingAGameThatNeverTookTheSlotHidesNoOther(t *testing.T) {
	s := open(t, t.TempDir())
	s.Save(record("kept", 1))
	s.Flush()
	unlock := s.lock(patience) // the writer has to wait
	s.Drop(record("never saved", 1))
	if saved, _ := s.Saved("toy", ""); saved.ID != "kept" {
		t.Errorf("the slot seems to hold %q", saved.ID)
	}
	s.Drop(record("kept", 1))
	if saved, found := s.Saved("toy", ""); found {
		t.Errorf("the slot still holds %q", saved.ID)
	}
	unlock()
	s.Flush()
}
