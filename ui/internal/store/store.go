package store

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"arcade/game"
)

// Store is one player's data, for one run of the program or one visit to a server.
//
// Changes go into a queue, which a goroutine writes in the background, so no move waits for
// a write. Reads combine the database with the queue. A change that cannot be written stays
// queued and is tried again with the next one, so on a full disk, or with no database at
// all, the player's games still last until the program ends.
type Store struct {
	// ctx ends any wait for another program's lock.
	ctx    context.Context
	db     *Database
	player Player
	warned sync.Map

	mutex sync.Mutex
	queue []write
	// taken counts the writes at the front of the queue that the writer is working on.
	taken int
	// idle is closed when the writer stops. It is nil while none runs.
	idle chan struct{}
	// writeErr is why the last attempt failed, and readErr why a read did.
	writeErr, readErr error
}

// Player is whose data a Store holds.
type Player struct {
	// Key is an SSH key's fingerprint, or "" for the owner of the data folder.
	Key string
	// Guest means that nothing is written or read, and that the player knows.
	Guest bool
	// Name, if not nil, gives the name to store with a new key.
	Name func() string
	// Warn tells the player of trouble, from any goroutine.
	Warn func(message string)
}

// Store returns a player's store. It does not touch the file.
func (d *Database) Store(ctx context.Context, player Player) *Store {
	return &Store{ctx: ctx, db: d, player: player}
}

// Save implements game.Store.
func (s *Store) Save(change game.Change) {
	w := write{kind: saveGame, Change: change}
	if change.Result.Outcome != game.Playing {
		w.kind, w.After.Finished = finishGame, s.db.options.Now()
	}
	s.enqueue(w)
}

// Delete implements game.Store.
func (s *Store) Delete(record game.Record) {
	s.enqueue(write{kind: deleteGame, Change: game.Change{Before: record, After: record}})
}

// SaveHint remembers a game's hint level.
func (s *Store) SaveHint(name string, level int) {
	s.enqueue(write{kind: saveHint, hintGame: name, hintLevel: level})
}

func (s *Store) enqueue(w write) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if last := len(s.queue) - 1; last >= s.taken && w.supersedes(s.queue[last]) {
		w.Before, w.Replaces = s.queue[last].Before, s.queue[last].Replaces
		s.queue = s.queue[:last]
	}
	s.queue = append(s.queue, w)
	s.startWriter()
}

// queued returns a copy of the writes that may not be in the database yet. Take it
// before reading the database, so that a write which lands in between is not missed.
func (s *Store) queued() []write {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.queue)
}

// startWriter needs the mutex.
func (s *Store) startWriter() {
	if s.idle == nil && len(s.queue) > 0 && !s.player.Guest && !isUnusable(s.writeErr) {
		s.idle = make(chan struct{})
		go s.runWriter()
	}
}

// runWriter writes the queue until it is empty or an attempt fails.
func (s *Store) runWriter() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.writeErr = nil; len(s.queue) > 0 && s.writeErr == nil; {
		batch := slices.Clone(s.queue)
		s.taken = len(batch)
		s.mutex.Unlock()
		err := s.writeAll(batch)
		s.reportFailure(err)
		s.mutex.Lock()
		if err == nil {
			s.queue = slices.Delete(s.queue, 0, len(batch))
		}
		s.taken, s.writeErr = 0, err
	}
	close(s.idle)
	s.idle = nil
}

// Flush implements game.Store. A key is waiting, so it gives up on a disk that is slow or locked.
func (s *Store) Flush() { s.waitForWriter(time.After(4 * keyTimeout)) }

func (s *Store) waitForWriter(timeout <-chan time.Time) {
	s.mutex.Lock()
	idle := s.idle
	s.mutex.Unlock()
	if idle != nil {
		select {
		case <-idle:
		case <-timeout:
		}
	}
}

// Sync waits until everything is written, and tries once more what could not be. If that
// fails too, it warns again. The store can still be used.
func (s *Store) Sync() {
	s.waitForWriter(nil)
	s.mutex.Lock()
	s.startWriter()
	s.mutex.Unlock()
	s.waitForWriter(nil)

	s.mutex.Lock()
	err := s.writeErr
	s.mutex.Unlock()
	if err != nil && !isUnusable(err) {
		s.player.Warn(failureMessage(err))
	}
}

func failureMessage(err error) string {
	return fmt.Sprintf("Games are not being saved: %v.", err)
}

// reportFailure warns of the first failure. Those that follow most likely have the same cause.
func (s *Store) reportFailure(err error) {
	if err != nil {
		s.warnOnce("failure", failureMessage(err))
	}
}

func (s *Store) warnOnce(topic, message string) {
	if _, done := s.warned.LoadOrStore(topic, true); !done {
		s.player.Warn(message)
	}
}
