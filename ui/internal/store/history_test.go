//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"arcade/game"
)

// look opens a folder afresh, as a new run would, and gives its games' ids and how many it judged.
func look(t *testing.T, folder string) (ids []string, judged int) {
	var count atomic.Int32
	judge := func(r Record) (game.Result, error) {
		count.Add(1)
		return judgeByMode(r)
	}
	for _, f := range Open(t.Context(), folder, judge, func(string) {}).History() {
		ids = append(ids, f.ID)
	}
	return ids, int(count.Load())
}

func TestAHistoryIsJudgedOnceAndFollowsItsFiles(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	for _, id := range []string{"a", "b", "c"} {
		s.Finish(finished(record(id, 1)))
	}
	s.Flush()
	game := func(id string) string { return filepath.Join(folder, classicFolder, id+extension) }
	edit := func(from, to, old, new string) error {
		data, err := os.ReadFile(from)
		return errors.Join(err, os.WriteFile(to, []byte(strings.Replace(string(data), old, new, 1)), 0o600))
	}
	summary := filepath.Join(folder, summaryPath(classicFolder))
	for _, step := range []struct {
		what   string
		do     func() error
		ids    string
		judged int
	}{
		{"the first look", func() error { return nil }, "a b c", 3},
		{"the second", func() error { return nil }, "a b c", 0},
		{"a file added by hand", func() error { return edit(game("a"), game("d"), `"a"`, `"d"`) }, "a b c d", 1},
		{"a file deleted", func() error { return os.Remove(game("b")) }, "a c d", 0},
		{"a file edited", func() error { return edit(game("c"), game("c"), `"c"`, `"cc"`) }, "a cc d", 1},
		{"the summary edited", func() error { return edit(summary, summary, `"a"`, `"z"`) }, "a cc d", 3},
		{"the summary deleted", func() error { return os.Remove(summary) }, "a cc d", 3},
		{"every game deleted", func() error { return os.RemoveAll(filepath.Dir(game("a"))) }, "", 0},
	} {
		if err := step.do(); err != nil {
			t.Fatal(err)
		}
		if ids, judged := look(t, folder); !slices.Equal(ids, strings.Fields(step.ids)) || judged != step.judged {
			t.Errorf("after %s: %v, of which %d were judged", step.what, ids, judged)
		}
	}
}

func TestAGameOfTheHistoryCanBeHadWhole(t *testing.T) {
	s := open(t, t.TempDir())
	s.Finish(finished(record("a", 5)))
	s.Flush()
	listed := s.History()[0]
	if whole, found := s.Whole(listed); !found || string(whole.Start) != `"xxxxx"` || listed.Start != nil {
		t.Errorf("found %v: %s", found, whole.Start)
	}
}
