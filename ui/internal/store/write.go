package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"arcade/game"
)

type writeKind int

const (
	saveGame writeKind = iota
	finishGame
	deleteGame
	saveHint
)

// write is one queued change. A hint's has no Change.
type write struct {
	kind writeKind
	game.Change
	hintGame  string
	hintLevel int
}

// supersedes reports whether an earlier write is pointless once this one is made.
func (w write) supersedes(earlier write) bool {
	if w.kind == saveHint {
		return earlier.kind == saveHint && earlier.hintGame == w.hintGame
	}
	return w.kind == saveGame && earlier.kind == saveGame && earlier.After.ID == w.After.ID
}

// addsResult reports whether the write finishes a game that counts.
func (w write) addsResult() bool { return w.kind == finishGame && !w.After.Practice }

// applyTo returns what the game's slot holds after the write, the latest first.
//
// A slot usually holds one game, and a new game replaces it. But a game that is still open
// in another window goes back in beside the new one at its next move, so neither is lost.
// Practice never takes the slot from a game that counts.
func (w write) applyTo(slot []row) []row {
	others := slices.DeleteFunc(slices.Clone(slot), func(r row) bool { return r.ID == w.After.ID })
	counts := func(r row) bool { return !r.Practice }
	switch {
	case w.kind != saveGame:
		return others
	case w.After.Practice && slices.ContainsFunc(others, counts):
		return others
	case w.Replaces:
		others = nil
	}
	others = slices.DeleteFunc(others, func(r row) bool { return r.Practice })
	return append([]row{{Record: w.After}}, others...)
}

// writeAll makes some writes in one transaction.
func (s *Store) writeAll(batch []write) (err error) {
	defer func() { // on a server, a panic in this goroutine would end every visit
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	name := ""
	if s.player.Name != nil {
		name = s.player.Name()
	}
	var before, after Member
	err = s.db.write(s.ctx, func(tx *sql.Tx) (err error) {
		if before, err = s.db.admit(tx, s.player.Key, name); err != nil {
			return err
		}
		for _, w := range batch {
			if err := s.apply(tx, w); err != nil {
				return err
			}
		}
		if after, err = member(tx, s.player.Key); err != nil {
			return err
		}
		if limit := s.db.options.MaxPlayerBytes; limit > 0 && after.bytes > max(limit, before.bytes) {
			return fmt.Errorf("your data has reached its limit of %d KiB", limit>>10)
		}
		return nil
	})
	if err == nil && s.db.OnMember != nil && (before.Key == "" || after.Daily != before.Daily) {
		s.db.OnMember(after)
	}
	return err
}

func (s *Store) apply(tx *sql.Tx, w write) error {
	key := s.player.Key
	if w.kind == saveHint {
		return putHint(tx, key, w.hintGame, w.hintLevel)
	}
	slot, err := savedIn(tx, key, slotName(w.After.Header))
	if err != nil {
		return err
	}
	finished, err := finishedGame(tx, key, w.After.ID)
	if err != nil {
		return err
	}
	// Practice after a result is no conflict with that result.
	practisesOwnResult := finished != nil && w.After.Practice && !w.Before.Practice
	if theirs := newerCopy(w.Before, slot, finished); theirs != nil && !practisesOwnResult && w.kind != deleteGame {
		return s.dropConflicting(tx, w, *theirs)
	}
	if w.addsResult() && finished == nil {
		if err := addResult(tx, key, w.After, w.Result); err != nil {
			return err
		}
	}
	return s.updateSlot(tx, w, slot)
}

// newerCopy returns the stored match if it is no longer as a copy of the program last saw it, or else nil.
func newerCopy(seen game.Record, slot []row, finished *row) *row {
	if finished != nil && !seen.Practice {
		return finished
	}
	for _, stored := range slot {
		switch {
		case stored.err != nil:
		case stored.ID == seen.ID && !stored.SameProgress(seen):
			return &stored
		case stored.ID != seen.ID && seen.Mode == game.Rated && !seen.Practice && !stored.Practice:
			return &stored // two copies dealt at once, and only one rated deal may be open
		}
	}
	return nil
}

// dropConflicting drops a write that lost a race with another copy of the program. The match catches
// up at its next key. But any help that it showed stays with the game.
func (s *Store) dropConflicting(tx *sql.Tx, w write, theirs row) error {
	if w.addsResult() && !w.After.GaveUp && !theirs.SameProgress(w.After) {
		s.warnOnce(w.After.ID, "This deal was played on in another window first, so the result here does not count.")
	}
	if theirs.ID != w.After.ID || !theirs.Finished.IsZero() || theirs.err != nil {
		return nil
	}
	theirs.Assisted = theirs.Assisted || w.After.Assisted
	theirs.Hinted = theirs.Hinted || w.After.Hinted
	theirs.Undone = theirs.Undone || w.After.Undone
	theirs.Retries = max(theirs.Retries, w.After.Retries)
	return putSaved(tx, s.player.Key, theirs.Record)
}

// updateSlot never deletes a record that this release cannot read. A damaged one is moved
// to a slot of its own, and a later release's stays where it is.
func (s *Store) updateSlot(tx *sql.Tx, w write, slot []row) error {
	key, name := s.player.Key, slotName(w.After.Header)
	var readable []row
	for _, stored := range slot {
		var err error
		if stored.ID != w.After.ID || !stored.SameProgress(w.Before) {
			_, err = s.db.restore(stored)
		}
		switch {
		case err == nil:
			readable = append(readable, stored)
		case !errors.Is(err, game.ErrNewer):
			if _, err := tx.Exec("UPDATE saved_games SET slot = 'damaged' WHERE player = ? AND slot = ? AND id = ?", key, name, stored.ID); err != nil {
				return err
			}
		case stored.ID == w.After.ID:
			return nil
		}
	}
	after := w.applyTo(readable)
	for _, stored := range readable {
		if indexOf(after, stored.ID) >= 0 {
			continue
		}
		if err := deleteSaved(tx, key, name, stored.ID); err != nil {
			return err
		}
	}
	if indexOf(after, w.After.ID) < 0 {
		return nil
	}
	return putSaved(tx, key, w.After)
}

func indexOf(rows []row, id string) int {
	return slices.IndexFunc(rows, func(r row) bool { return r.ID == id })
}

// addResult stores a finished game, and puts a solved daily on the board. A daily that
// was begun on another day, by naming its date, does not count there.
func addResult(tx *sql.Tx, player string, record game.Record, result game.Result) error {
	if _, err := tx.Exec(insertGame, gameValues(player, record, result)...); err != nil {
		return err
	}
	if record.Daily == "" || record.Given || result.Outcome != game.Won {
		return nil
	}
	took := max(0, record.Finished.Sub(record.Started)).Round(time.Second)
	_, err := tx.Exec(`UPDATE players SET daily_date = ?1,
		daily_solved  = iif(daily_date = ?1, daily_solved, 0) + 1,
		daily_tries   = iif(daily_date = ?1, daily_tries, 0) + ?2,
		daily_seconds = iif(daily_date = ?1, daily_seconds, 0) + ?3
		WHERE key = ?4 AND daily_date <= ?1`, record.Daily, record.Retries+1, int64(took.Seconds()), player)
	return err
}
