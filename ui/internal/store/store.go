// Package store keeps games as JSON files, one for each. Writing happens in the
// background, and trouble becomes a warning: nothing here can stop a game.
// docs/data.md describes the format.
package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"arcade/game"
)

// Judge replays a record. Its error says why the record is not a legal game.
type Judge func(Record) (game.Result, error)

// Store is one data folder.
type Store struct {
	ctx    context.Context
	folder string
	judge  Judge
	warn   func(message string)
	warned sync.Map
	// lockedOutSince is when the lock was first found taken, or nil if it has been had since.
	lockedOutSince atomic.Pointer[time.Time]

	mutex   sync.Mutex
	drained *sync.Cond
	queue   []job // the first is being written
	// What is not on disk yet, or could not be put there, is read from these.
	slots   map[string]*slotChange
	results map[string]Record
	hints   map[string]int64
}

type job struct {
	// key is shared by jobs of which only the latest matters.
	key string
	run func() error
}

// Open uses a folder, which is made at the first write. With no folder, games last for this run.
// When the context ends, so does any wait for the lock; the writing goes on.
func Open(ctx context.Context, folder string, judge Judge, warn func(message string)) *Store {
	s := &Store{ctx: ctx, folder: folder, judge: judge, warn: warn, slots: map[string]*slotChange{}, results: map[string]Record{}, hints: map[string]int64{}}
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

func (s *Store) fail(err error) {
	s.warnOnce("failure", fmt.Sprintf("Games are not being saved: %v.", err))
}

// enqueue needs the mutex.
func (s *Store) enqueue(j job) {
	last := len(s.queue) - 1
	if last > 0 && s.queue[last].key == j.key {
		s.queue[last] = j
		return
	}
	s.queue = append(s.queue, j)
	if len(s.queue) == 1 {
		go s.drain(j)
	}
}

func (s *Store) drain(next job) {
	for more := true; more; {
		if err := s.run(next); err != nil && !errors.Is(err, ErrNewer) && !errors.Is(err, errNotAFile) {
			s.fail(err)
		}
		s.mutex.Lock()
		s.queue = s.queue[1:]
		more = len(s.queue) > 0
		if more {
			next = s.queue[0]
		}
		s.mutex.Unlock()
	}
	s.drained.Broadcast()
}

func (s *Store) run(j job) error {
	if _, err := s.Folder(""); err != nil {
		return err
	}
	unlock := s.lock(patience)
	defer unlock()
	return j.run()
}

// Flush waits until everything is written.
func (s *Store) Flush() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.queue) > 0 {
		s.drained.Wait()
	}
}
