package store

import (
	"context"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	// patience is how long the store waits, in all, for a copy that keeps the lock.
	patience = 5 * time.Second
	// readerPatience is shorter, since a screen may be waiting for the reader.
	readerPatience = 200 * time.Millisecond
	lockRetry      = 2 * time.Millisecond
)

// lock keeps other copies of the program out. The system frees it when its holder
// dies. If it cannot be had, say from a suspended copy, work goes on without:
// files are still replaced whole, and waiting for ever would lose more.
//
// All waits for one holder share a deadline. Once that has passed, or the store's
// context has ended, each caller tries once and goes on.
func (s *Store) lock(atMost time.Duration) (unlock func()) {
	lock := flock.New(filepath.Join(s.folder, "lock"))
	held, err := lock.TryLock()
	if !held && err == nil {
		ctx, cancel := context.WithTimeout(s.ctx, min(atMost, s.patienceLeft()))
		held, _ = lock.TryLockContext(ctx, lockRetry)
		cancel()
	}
	if held {
		s.lockedOutSince.Store(nil)
	}
	return func() { _ = lock.Unlock() }
}

func (s *Store) patienceLeft() time.Duration {
	now := time.Now()
	if s.lockedOutSince.CompareAndSwap(nil, &now) {
		return patience
	}
	since := s.lockedOutSince.Load()
	if since == nil { // another goroutine has just had the lock
		return patience
	}
	return patience - now.Sub(*since)
}
