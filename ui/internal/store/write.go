package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// keep keeps a game in its slot.
func (s *Store) keep(record Record) {
	s.change("save", record, &record, func(old *Record) error {
		written := record // the original is shared with readers
		written.Practice = s.isPractice(record)
		if old != nil && !written.displaces(old) {
			return nil
		}
		written.keepMarksOf(old)
		return s.writeRecord(record.slotPath(), &written)
	})
}

// Drop empties a game's slot, unless another game has taken it.
func (s *Store) Drop(record Record) {
	s.change("drop", record, nil, func(old *Record) error {
		// If the result was not written, the slot is all that is left of the game.
		resultMissing := !record.Finished.IsZero() && !s.isPractice(record)
		if resultMissing && s.owesResult(record) {
			return errResultOwed
		}
		if old == nil || old.ID != record.ID || resultMissing {
			return nil
		}
		return retryWhileBusy(fileIsBusy, func() error { return os.Remove(filepath.Join(s.folder, record.slotPath())) })
	})
}

var errResultOwed = errors.New("a result has yet to be written")

func (s *Store) owesResult(record Record) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_, owed := s.results[record.finishedPath()]
	return owed
}

// slotChange is what a slot will hold once the writer has caught up. Each change has its
// own, so that writing an earlier one never clears a later one, even if both empty the slot.
type slotChange struct {
	record *Record // nil for an emptied slot
	// dropsOnly is set while nothing but drops are waiting. It has their games, and any
	// other game on disk will stay in the slot.
	dropsOnly []string
}

// nextChange is what a slot will hold after an earlier change, which may be nil, and then
// a save of a game or, where after is nil, a drop.
func nextChange(earlier *slotChange, id string, after *Record) *slotChange {
	switch {
	case earlier == nil && after == nil:
		return &slotChange{dropsOnly: []string{id}}
	case earlier == nil:
		return &slotChange{record: after}
	case earlier.dropsOnly != nil && after == nil:
		return &slotChange{dropsOnly: append(slices.Clone(earlier.dropsOnly), id)}
	case earlier.record == nil || earlier.record.ID == id || after != nil && after.displaces(earlier.record):
		return &slotChange{record: after}
	}
	return earlier
}

// change has the writer edit a slot. Until it has, readers see what will be there.
func (s *Store) change(verb string, record Record, after *Record, edit func(old *Record) error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	path := record.slotPath()
	earlier := s.slots[path]
	own := nextChange(earlier, record.ID, after)
	s.slots[path] = own
	key, target := verb+record.ID, path
	if own == earlier || own.dropsOnly != nil { // it leaves other games in the slot, so what is owed for them stays owed
		target = key
	}
	s.enqueue(job{key, target, func() error {
		old, err := s.readSlotLocked(path)
		if err != nil {
			return err
		}
		if err := edit(old); err != nil {
			return err
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.slots[path] == own && own != earlier {
			delete(s.slots, path)
		}
		return nil
	}})
}

// readSlotLocked gives nil for an empty slot.
func (s *Store) readSlotLocked(path string) (*Record, error) {
	record := new(Record)
	found, err := s.readLocked(path, record, s.checkSaved(path, record))
	if !found {
		return nil, err
	}
	return record, nil
}

// Finish counts a game, unless it is practice or was counted before, and empties its slot.
func (s *Store) Finish(record Record) {
	defer s.Drop(record)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	path := record.finishedPath()
	if _, again := s.results[path]; again || record.Practice {
		return
	}
	s.results[path] = record
	s.enqueue(job{"finish" + record.ID, path, func() error {
		if err := s.writeResult(record); err != nil {
			return err
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		delete(s.results, path)
		return nil
	}})
}

func (s *Store) writeResult(record Record) error {
	path := record.finishedPath()
	first := new(Finished)
	if found, err := s.readLocked(path, &first.Record, s.checkFinished(first)); found || err != nil {
		return err
	}
	saved, _ := s.readSlotLocked(record.slotPath()) // one that cannot be read has nothing to add
	if saved != nil && record.contradicts(saved) {
		return nil // another copy's moves came first
	}
	record.keepMarksOf(saved)
	return s.writeRecord(path, &record)
}

// isPractice also holds for a game whose result is stored, perhaps by another copy of the program.
func (s *Store) isPractice(record Record) bool {
	return record.Practice || (s.folder != "" && exists(filepath.Join(s.folder, record.finishedPath())))
}
