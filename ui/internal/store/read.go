package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcade/game"
)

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
		f.GaveUpUnmoved = f.GaveUp && len(moveList(f.Moves)) == 0
		return err
	}
}

func (s *Store) saved(path string) (record Record, found bool) {
	s.mutex.Lock()
	unwritten, changed := s.slots[path]
	s.mutex.Unlock()
	if changed && unwritten.record != nil {
		return *unwritten.record, true
	}
	if changed && unwritten.dropsOnly == nil || !s.read(path, &record, s.checkSaved(path, &record)) {
		return Record{}, false
	}
	if changed && slices.Contains(unwritten.dropsOnly, record.ID) {
		return Record{}, false
	}
	record.Practice = s.isPractice(record)
	return record, true
}

// Overtaken is a match as another copy of the program has played it, if that copy
// has made moves that this record lacks.
func (s *Store) Overtaken(mine Record) (theirs Record, overtaken bool) {
	var finished Finished
	if s.read(mine.finishedPath(), &finished.Record, s.checkFinished(&finished)) {
		sameMoves := mine.continues(&finished.Record) && finished.continues(&mine)
		return finished.Record, !sameMoves || mine.GaveUp != finished.GaveUp
	}
	path := mine.slotPath()
	found := s.read(path, &theirs, s.checkSaved(path, &theirs))
	return theirs, found && mine.contradicts(&theirs)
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

func (s *Store) result(path string) (first Finished, found bool) {
	s.mutex.Lock()
	record, unwritten := s.results[path] // before the disk, since the writer may move it there meanwhile
	s.mutex.Unlock()
	first.Path = path
	if s.read(path, &first.Record, s.checkFinished(&first)) {
		return first, true
	}
	first = Finished{Record: record, Path: path, fromMemory: true}
	if !unwritten || s.checkFinished(&first)() != nil {
		return Finished{}, false
	}
	return first, true
}
