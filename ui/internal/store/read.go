package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/game"
)

// read runs a query for the player. If it fails, the player is warned, and play goes on with what is queued.
func (s *Store) read(query func(*sql.DB) error) {
	if s.player.Guest {
		return
	}
	err := s.db.read(s.ctx, lockTimeout, query)
	s.reportFailure(err)
	if err != nil && !errors.Is(err, errNoFolder) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.readErr = err
	}
}

// Err returns why stored data could not be read, if that has happened.
func (s *Store) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.readErr
}

// restore replays a record, because SQLite does not notice a changed digit inside one.
func (d *Database) restore(stored row) (match *game.Match, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			match, err = nil, fmt.Errorf("internal error: %v", cause)
		}
	}()
	if stored.err != nil {
		return nil, stored.err
	}
	return d.options.Restore(stored.Record)
}

// match returns nil, with a warning, for a record that cannot be played.
func (s *Store) match(stored row) *game.Match {
	match, err := s.db.restore(stored)
	switch {
	case errors.Is(err, game.ErrNewer):
		s.warnOnce("newer", "A stored game is from a newer version of the arcade. Such games are left untouched.")
	case err != nil:
		s.warnOnce(stored.ID, fmt.Sprintf("The game %s in %s is damaged (%v). It is kept, but skipped.", stored.ID, s.db.path(), err))
	}
	return match
}

// Saved returns the unfinished match in the slot that a header belongs to, or nil.
func (s *Store) Saved(header game.Header) *game.Match { return s.savedInSlot(slotName(header)) }

func (s *Store) savedInSlot(name string) *game.Match {
	queued := s.queued()
	var slot []row
	s.read(func(db *sql.DB) (err error) {
		slot, err = savedIn(db, s.player.Key, name)
		return err
	})
	for _, w := range queued {
		if w.kind != saveHint && slotName(w.After.Header) == name {
			slot = w.applyTo(slot)
		}
	}
	for _, stored := range slot {
		if match := s.match(stored); match != nil {
			return match
		}
	}
	return nil
}

// SavedDailies returns the daily challenges that are under way, in order of date.
func (s *Store) SavedDailies() (matches []*game.Match) {
	var slots []string
	for _, w := range s.queued() {
		if w.After.Daily != "" {
			slots = append(slots, slotName(w.After.Header))
		}
	}
	s.read(func(db *sql.DB) error {
		var stored sql.NullString
		err := db.QueryRow("SELECT group_concat(slot, ' ') FROM saved_games WHERE player = ? AND slot GLOB ?", s.player.Key, dailySlots+"*").Scan(&stored)
		slots = append(slots, strings.Fields(stored.String)...)
		return err
	})
	slices.Sort(slots)
	for _, slot := range slices.Compact(slots) {
		if match := s.savedInSlot(slot); match != nil {
			matches = append(matches, match)
		}
	}
	return matches
}

// Load returns a finished match, or nil.
func (s *Store) Load(id string) *game.Match {
	queued := s.queued()
	var finished *row
	s.read(func(db *sql.DB) (err error) {
		finished, err = finishedGame(db, s.player.Key, id)
		return err
	})
	if finished != nil {
		return s.match(*finished)
	}
	for _, w := range queued {
		if w.addsResult() && w.After.ID == id {
			return s.match(row{Record: w.After})
		}
	}
	return nil
}

// Newer implements game.Store. It runs at every key, so it waits only briefly and reports no
// failure. A change that it misses is still caught when the match is written.
func (s *Store) Newer(seen game.Record) (theirs *game.Match, found bool) {
	if s.player.Guest || slices.ContainsFunc(s.queued(), func(w write) bool { return w.After.ID == seen.ID }) {
		return nil, false
	}
	var newer *row
	_ = s.db.read(s.ctx, keyTimeout, func(db *sql.DB) error {
		slot, err := savedIn(db, s.player.Key, slotName(seen.Header))
		if err != nil {
			return err
		}
		finished, err := finishedGame(db, s.player.Key, seen.ID)
		if err == nil {
			newer = newerCopy(seen, slot, finished)
		}
		return err
	})
	if newer == nil {
		return nil, false
	}
	theirs = s.match(*newer)
	return theirs, theirs != nil
}

// Hint returns the hint level last chosen in a game.
func (s *Store) Hint(name string) (level int, chosen bool) {
	for _, w := range slices.Backward(s.queued()) {
		if w.kind == saveHint && w.hintGame == name {
			return w.hintLevel, true
		}
	}
	var stored sql.Null[int]
	s.read(func(db *sql.DB) error {
		return db.QueryRow("SELECT max(level) FROM hint_levels WHERE player = ? AND game = ?", s.player.Key, name).Scan(&stored)
	})
	return stored.V, stored.Valid
}

// HasGames reports whether the player has any game stored, finished or not.
func (s *Store) HasGames() (found bool) {
	if slices.ContainsFunc(s.queued(), func(w write) bool { return w.kind != saveHint }) {
		return true
	}
	s.read(func(db *sql.DB) error {
		const query = "SELECT EXISTS (SELECT 1 FROM games WHERE player = ?1) OR EXISTS (SELECT 1 FROM saved_games WHERE player = ?1)"
		return db.QueryRow(query, s.player.Key).Scan(&found)
	})
	return found
}
