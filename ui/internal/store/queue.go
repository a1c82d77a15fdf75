package store

import (
	"errors"
	"slices"

	"arcade/game"
)

// job is a piece of writing. Jobs run one at a time, in order, in the background.
//
// One that fails, say on a full disk, is owed: it goes back into the queue at the next
// save, and at Close. It is forgotten once a later job has written the same thing.
type job struct {
	// key is shared by jobs of which only the latest matters, and target by those that write the same thing.
	key, target string
	run         func() error
}

// enqueue needs the mutex.
func (s *Store) enqueue(j job) {
	last := len(s.queue) - 1
	switch {
	case last < 0:
		s.owed = slices.DeleteFunc(s.owed, func(owed job) bool { return owed.key == j.key })
		s.startWriter(j)
	case last > 0 && s.queue[last].key == j.key:
		s.queue[last] = j
	default:
		s.queue = append(s.queue, j)
	}
}

// startWriter needs the mutex, and an empty queue.
func (s *Store) startWriter(jobs ...job) {
	s.queue, s.owed = slices.Concat(s.owed, jobs), nil
	if len(s.queue) > 0 {
		go s.drain(s.queue[0])
	}
}

func (s *Store) drain(current job) {
	for more := true; more; {
		err := s.run(current)
		// The reader has told of files that must be left alone.
		leftAlone := errors.Is(err, game.ErrNewer) || errors.Is(err, errNotAFile)
		if err != nil && !leftAlone && !errors.Is(err, errResultOwed) {
			s.fail(err)
		}
		hopeless := leftAlone || errors.Is(err, errUnsound) || errors.Is(err, errNoFolder)

		s.mutex.Lock()
		switch {
		case err == nil:
			s.owed = slices.DeleteFunc(s.owed, func(owed job) bool { return owed.target == current.target })
		case !hopeless:
			s.owed = slices.DeleteFunc(s.owed, func(owed job) bool { return owed.key == current.key })
			s.owed = append(s.owed, current)
		}
		s.queue = s.queue[1:]
		more = len(s.queue) > 0
		if more {
			current = s.queue[0]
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

// Flush waits until everything has been tried.
func (s *Store) Flush() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waitForWriter()
}

func (s *Store) waitForWriter() {
	for len(s.queue) > 0 {
		s.drained.Wait()
	}
}

// Close is Flush with a last try at what is owed. If that fails too, it warns again.
// The store can still be used.
func (s *Store) Close() {
	s.mutex.Lock()
	s.waitForWriter()
	s.startWriter()
	s.waitForWriter()
	lost, warning := len(s.owed) > 0, s.failure
	s.mutex.Unlock()
	if lost && warning != "" {
		s.warn(warning)
	}
}
