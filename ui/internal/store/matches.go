package store

import (
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"arcade/game"
)

// Filter selects part of the history.
type Filter int

// The filters.
const (
	All Filter = iota
	Puzzles
	Dailies
	Rated
	Duels
)

// History returns finished games, oldest first.
func (s *Store) History(of Filter) iter.Seq[game.Summary] {
	folders := [][]string{
		All:     {classicFolder, puzzleFolder, dailyFolder, ratedFolder, duelFolder},
		Puzzles: {puzzleFolder, dailyFolder, ratedFolder}, Dailies: {dailyFolder}, Rated: {ratedFolder}, Duels: {duelFolder},
	}
	var history []game.Summary
	for _, f := range s.history(folders[of]...) {
		history = append(history, game.Summary{Header: f.Header, Result: f.Result, Unmoved: f.GaveUpUnmoved})
	}
	return slices.Values(history)
}

func (s *Store) judge(record Record) (game.Result, error) {
	match, err := s.restore(record.Record)
	if err != nil {
		return game.Result{}, err
	}
	return match.Result(), nil
}

func (s *Store) match(record Record, found bool) *game.Match {
	if !found {
		return nil
	}
	match, _ := s.restore(record.Record) // it was checked when it was read
	return match
}

// Saved returns the unfinished match in a header's slot, or nil.
func (s *Store) Saved(slot game.Header) *game.Match {
	return s.match(s.saved((&Record{game.Record{Header: slot}}).slotPath()))
}

// Load returns a finished match, or nil.
func (s *Store) Load(header game.Header) *game.Match {
	first, found := s.result((&Record{game.Record{Header: header}}).finishedPath())
	return s.match(first.Record, found)
}

// SavedDailies returns the daily challenges that are under way.
func (s *Store) SavedDailies() (matches []*game.Match) {
	s.mutex.Lock()
	unwritten := slices.Collect(maps.Keys(s.slots))
	s.mutex.Unlock()
	for _, path := range s.list(savedFolder, unwritten) {
		if !strings.HasPrefix(filepath.Base(path), "daily-") {
			continue
		}
		if match := s.match(s.saved(path)); match != nil {
			matches = append(matches, match)
		}
	}
	return matches
}

// Save implements game.Store.
func (s *Store) Save(change game.Change) {
	record := Record{change.After}
	if change.Result.Outcome == game.Playing {
		s.keep(record)
		return
	}
	if record.Finished.IsZero() {
		record.Finished = s.now()
	}
	s.Finish(record)
}

// Delete implements game.Store.
func (s *Store) Delete(record game.Record) { s.Drop(Record{record}) }

// Newer implements game.Store.
func (s *Store) Newer(mine game.Record) (*game.Match, bool) {
	if mine.Practice || mine.Policy().Slot == game.GameSlot {
		return nil, false
	}
	theirs := s.match(s.Overtaken(Record{mine}))
	return theirs, theirs != nil
}
