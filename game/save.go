package game

import (
	"errors"
	"time"
)

// Store keeps a player's matches. It reports its own failures to the player, so a game
// goes on even when it cannot be saved.
type Store interface {
	// Save queues a change and returns at once.
	Save(Change)
	// Delete queues the removal of an unfinished match.
	Delete(Record)
	// Flush waits until the queued changes have been tried.
	Flush()
	// Newer returns the stored match, if another copy of the program has changed it since this record.
	Newer(Record) (theirs *Match, found bool)
}

// Change is one step of a match.
type Change struct {
	// Before is what the match expects the store to hold.
	Before, After Record
	// Replaces is set when the match first takes its slot, from any other match in it.
	Replaces bool
	// Result is the zero value while the match is unfinished.
	Result Result
}

// ErrCaughtUp is returned in place of an action that was meant for an earlier position.
var ErrCaughtUp = errors.New("this deal was played on in another window. Those moves stand, and this one has caught up")

// Save stores the match as it stands. The other methods call it after every change.
func (m *Match) Save() {
	result := m.Result()
	finished := result.Outcome != Playing
	if finished && !m.Practice {
		m.wonFirstTry = result.Stars == MaxStars
	}
	if m.Store == nil || m.ResultOnly && !finished {
		return
	}
	record := m.Record()
	record.Finished = time.Time{} // the store dates a result
	m.queue(record, result)
	if finished && m.Mode == Rated {
		if !m.Over() { // it was given up, and waits to be played out
			record.Practice = true
			m.queue(record, Result{})
		}
		m.flush() // before the player sees a loss, so that a kill cannot undo it
	}
	if m.OnSave != nil {
		m.OnSave()
	}
}

func (m *Match) queue(record Record, result Result) {
	m.Store.Save(Change{Before: m.stored, After: record, Replaces: !m.inSlot, Result: result})
	m.stored, m.inSlot = record, result.Outcome == Playing
}

func (m *Match) flush() {
	if m.Store != nil {
		m.Store.Flush()
	}
}

// IsSaved reports whether the match can be continued after the program ends.
func (m *Match) IsSaved() bool { return m.inSlot }

// CatchUp takes over what another copy of the program has played in the same match,
// and reports whether there was anything.
func (m *Match) CatchUp() bool {
	if m.Store == nil || m.ResultOnly || m.HasResult() && !m.inSlot {
		return false
	}
	theirs, found := m.Store.Newer(m.stored)
	if !found {
		return false
	}
	m.Header, m.Deal, m.Moves, m.State = theirs.Header, theirs.Deal, theirs.Moves, theirs.State
	m.stored, m.inSlot = theirs.stored, theirs.inSlot
	if !m.Practice {
		m.wonFirstTry = m.Result().Stars == MaxStars
	}
	m.hidePuzzleHint()
	if m.OnCatchUp != nil {
		m.OnCatchUp()
	}
	return true
}
