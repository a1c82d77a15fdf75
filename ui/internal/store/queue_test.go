//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/game"
)

// warned opens a store whose warnings are kept. They may be read after a Flush.
func warned(t *testing.T, folder string) (*Store, *[]string) {
	warnings := new([]string)
	return Open(t.Context(), folder, judgeByMode, func(message string) { *warnings = append(*warnings, message) }), warnings
}

func TestWhatCouldNotBeWrittenIsTriedAgain(t *testing.T) {
	for name, then := range map[string]func(*Store){
		"at the next save": func(s *Store) { s.SaveHint("toy", 1); s.Flush() },
		"at the close":     (*Store).Close,
	} {
		folder := t.TempDir()
		s, warnings := warned(t, folder)
		s.Save(record("first", 1))
		s.Flush()
		s.Limit(1) // the disk is full
		s.Save(record("first", 2))
		s.Finish(finished(record("first", 3)))
		s.Flush()
		s.Limit(0)
		then(s)
		later := open(t, folder)
		if _, underWay := later.Saved("toy", ""); underWay || len(later.History()) != 1 || len(*warnings) != 1 {
			t.Errorf("%s: under way %v, history %v, warnings %q", name, underWay, later.History(), *warnings)
		}
	}
}

func TestAnOwedSaveNeverReplacesALaterOne(t *testing.T) {
	folder := t.TempDir()
	s, _ := warned(t, folder)
	s.Limit(1000)
	s.Save(record("large", 5000))
	s.Flush()
	s.Save(record("small", 1))
	s.Flush()
	s.Limit(0)
	s.Close()
	if saved, _ := open(t, folder).Saved("toy", ""); saved.ID != "small" {
		t.Errorf("the slot holds %q", saved.ID)
	}
}

func TestALossAtTheCloseIsToldAgain(t *testing.T) {
	s, warnings := warned(t, t.TempDir())
	s.Limit(1 << 10)
	s.Finish(finished(record("first", 5000)))
	s.Close()
	if len(*warnings) != 2 || !strings.Contains((*warnings)[1], "limit of 1 KiB") {
		t.Errorf("the warnings were %q", *warnings)
	}
}

func TestNothingIsWrittenThatWouldBeCalledDamaged(t *testing.T) {
	illegal, nameless := record("illegal", 1), record("", 1)
	judge := func(r Record) (game.Result, error) {
		if r.ID == illegal.ID {
			return game.Result{}, errors.New("move 1 is illegal")
		}
		if r.ID == "panics" {
			panic("the dice are lost")
		}
		return game.Result{}, nil
	}
	for _, unsound := range []Record{illegal, nameless, record("panics", 1), record("huge", largestFile)} {
		folder, warning := t.TempDir(), ""
		s := Open(t.Context(), folder, judge, func(message string) { warning = message })
		s.Save(unsound)
		s.Close()
		if _, err := os.Stat(filepath.Join(folder, unsound.slotPath())); err == nil || !strings.Contains(warning, "would not open again") {
			t.Errorf("%q: %v, with the warning %q", unsound.ID, err, warning)
		}
	}
}

func TestHelpInAnotherCopyStaysWithTheGame(t *testing.T) {
	for _, help := range []game.Effort{{Hinted: true}, {Undone: true}, {Retries: 2}} {
		folder, helped := t.TempDir(), record("first", 1)
		helped.Effort, helped.Assisted = help, true
		other, s := open(t, folder), open(t, folder)
		other.Save(helped)
		other.Flush()
		s.Finish(finished(record("first", 1)))
		s.Flush()
		if got := s.History()[0]; got.Effort != help || !got.Assisted {
			t.Errorf("%+v became %+v", help, got)
		}
	}
}

func TestAnOwedSaveOutlastsTheDropOfAnotherGame(t *testing.T) {
	folder := t.TempDir()
	s, _ := warned(t, folder)
	s.Limit(1) // the disk is full
	s.Save(record("owed", 1))
	s.Drop(record("never saved", 1))
	s.Flush()
	s.Limit(0)
	s.Close()
	if saved, _ := open(t, folder).Saved("toy", ""); saved.ID != "owed" {
		t.Errorf("the slot holds %q", saved.ID)
	}
}
