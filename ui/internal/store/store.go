// Package store keeps games as JSON files, one for each. Writing happens in the
// background, and trouble becomes a warning: nothing here can stop a game.
// docs/data.md describes the format.
package store

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"arcade/game"
)

// Store is one data folder.
type Store struct {
	ctx     context.Context
	folder  string
	restore func(game.Record) (*game.Match, error)
	now     func() time.Time
	warn    func(message string)
	warned  sync.Map
	// lockedOutSince is when the lock was first found taken, or nil if it has been had since.
	lockedOutSince atomic.Pointer[time.Time]
	quota          quota

	mutex   sync.Mutex
	drained *sync.Cond
	queue   []job // the first is being written
	// owed is the jobs that failed, oldest first, and failure the warning that was given.
	owed    []job
	failure string
	// What is not on disk yet, or could not be put there, is read from these.
	slots   map[string]*slotChange
	results map[string]Record
	hints   map[string]int

	summariesMutex sync.Mutex
	summaries      map[string]summary
}

// Open uses a folder, which is made at the first write. With no folder, games last for this run.
// When the context ends, so does any wait for the lock; the writing goes on.
func Open(ctx context.Context, folder string, restore func(game.Record) (*game.Match, error), now func() time.Time, warn func(message string)) *Store {
	s := &Store{
		ctx: ctx, folder: folder, restore: restore, now: now, warn: warn,
		slots: map[string]*slotChange{}, results: map[string]Record{}, hints: map[string]int{}, summaries: map[string]summary{},
	}
	s.drained = sync.NewCond(&s.mutex)
	return s
}

// Folder makes a folder in the store, for files that are not the store's own.
func (s *Store) Folder(name string) (string, error) {
	if s.folder == "" {
		return "", errNoFolder
	}
	path := filepath.Join(s.folder, name)
	return path, makeFolder(path)
}

func (s *Store) warnOnce(topic, message string) {
	if _, done := s.warned.LoadOrStore(topic, true); !done {
		s.warn(message)
	}
}

// fail warns of the first failure. Those that follow most likely have the same cause.
func (s *Store) fail(err error) {
	message := fmt.Sprintf("Games are not being saved: %v.", err)
	s.mutex.Lock()
	first := s.failure == ""
	if first {
		s.failure = message
	}
	s.mutex.Unlock()
	if first {
		s.warn(message)
	}
}
