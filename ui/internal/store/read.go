package store

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"arcade/game"
)

// Finished is a game that counts, with the result that its moves give.
type Finished struct {
	Record
	Result game.Result `json:"-"`
}

func (s *Store) checkSaved(path string, record *Record) func() error {
	return func() error {
		if record.slotPath() != path {
			return errors.New("it holds another game")
		}
		_, err := s.judge(*record)
		return err
	}
}

func (s *Store) checkFinished(f *Finished) func() error {
	return func() (err error) {
		f.Result, err = s.judge(f.Record)
		if err == nil && f.Result.Outcome == game.Playing {
			return errors.New("its game is not over")
		}
		return err
	}
}

// Saved is the game in a slot; daily is a date, or empty for the game's own slot.
// If another copy of the program has finished that game, it is practice now.
func (s *Store) Saved(name, daily string) (record Record, found bool) {
	return s.saved((&Record{Game: name, Daily: daily}).slotPath())
}

func (s *Store) saved(path string) (record Record, found bool) {
	s.mutex.Lock()
	unwritten, changed := s.slots[path]
	s.mutex.Unlock()
	if changed && unwritten.record != nil {
		return *unwritten.record, true
	}
	if changed || !s.read(path, &record, s.checkSaved(path, &record)) {
		return Record{}, false
	}
	record.Practice = s.isPractice(record)
	return record, true
}

// Overtaken is a daily as another copy of the program has played it, if that copy
// has made moves that this record lacks.
func (s *Store) Overtaken(mine Record) (theirs Record, overtaken bool) {
	var finished Finished
	if s.read(mine.finishedPath(), &finished, s.checkFinished(&finished)) {
		sameMoves := mine.continues(&finished.Record) && finished.continues(&mine)
		return finished.Record, !sameMoves || mine.GaveUp != finished.GaveUp
	}
	path := mine.slotPath()
	found := s.read(path, &theirs, s.checkSaved(path, &theirs))
	return theirs, found && !mine.continues(&theirs)
}

// SavedDailies is the daily challenges that are under way.
func (s *Store) SavedDailies() (records []Record) {
	s.mutex.Lock()
	unwritten := slices.Collect(maps.Keys(s.slots))
	s.mutex.Unlock()
	for _, path := range s.list(savedFolder, unwritten) {
		if !strings.HasPrefix(filepath.Base(path), "daily-") {
			continue
		}
		if record, found := s.saved(path); found {
			records = append(records, record)
		}
	}
	return records
}

// list is the paths in a folder, with those of the unwritten ones that belong there.
func (s *Store) list(folder string, unwritten []string) []string {
	paths := slices.DeleteFunc(unwritten, func(path string) bool { return filepath.Dir(path) != folder })
	if s.folder != "" {
		entries, err := os.ReadDir(filepath.Join(s.folder, folder))
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			s.fail(err)
		}
		for _, entry := range entries {
			if name := entry.Name(); strings.HasSuffix(name, extension) && name[0] != '.' {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Result is the first finish of a game.
func (s *Store) Result(of Record) (first Finished, found bool) { return s.result(of.finishedPath()) }

func (s *Store) result(path string) (first Finished, found bool) {
	if s.read(path, &first, s.checkFinished(&first)) {
		return first, true
	}
	s.mutex.Lock()
	record, unwritten := s.results[path]
	s.mutex.Unlock()
	if !unwritten {
		return Finished{}, false
	}
	first = Finished{Record: record}
	err := s.checkFinished(&first)()
	return first, err == nil
}

// History is every finished game, oldest first.
func (s *Store) History() []Finished { return s.finished(finishedFolder, puzzleFolder, dailyFolder) }

// Puzzles is the part of the history that has the puzzles in it, and every daily.
func (s *Store) Puzzles() []Finished { return s.finished(puzzleFolder, dailyFolder) }

// Dailies is the finished daily challenges, oldest first.
func (s *Store) Dailies() []Finished { return s.finished(dailyFolder) }

func (s *Store) finished(folders ...string) []Finished {
	s.mutex.Lock()
	unwritten := slices.Collect(maps.Keys(s.results))
	s.mutex.Unlock()
	var paths []string
	for _, folder := range folders {
		paths = append(paths, s.list(folder, slices.Clone(unwritten))...)
	}

	games, workers := make([]Finished, len(paths)), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(paths); i += workers {
				games[i], _ = s.result(paths[i])
			}
		})
	}
	group.Wait()

	seen := make(map[string]bool, len(games)) // a copied file is still one game
	games = slices.DeleteFunc(games, func(f Finished) bool {
		leave := seen[f.ID] || f.Result.Outcome == game.Playing
		seen[f.ID] = true
		return leave
	})
	slices.SortFunc(games, func(a, b Finished) int { return cmp.Or(a.Finished.Compare(b.Finished), strings.Compare(a.ID, b.ID)) })
	return games
}
