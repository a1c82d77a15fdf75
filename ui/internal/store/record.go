package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"arcade/game"
	"arcade/game/daily"
)

// Record is a game as a file holds it.
type Record struct{ game.Record }

func (r *Record) version() int { return r.Version }

func (r *Record) newest() int {
	if r.Policy().Puzzle || r.Mode == game.Duel {
		return 3
	}
	return 1
}

// complete also keeps a record from naming a file outside the store.
func (r *Record) complete() error {
	unsafe := func(r rune) bool { return r != '-' && (r < '0' || r > '9') && (r < 'a' || r > 'z') }
	if r.ID == "" || r.Game == "" || r.Started.IsZero() || strings.ContainsFunc(r.ID+r.Game+r.Daily, unsafe) {
		return errors.New("it lacks a proper id, game or start time")
	}
	return nil
}

// Each kind of result has a folder, so that a screen reads only the kinds that it shows.
const (
	savedFolder   = "saved"
	classicFolder = "games"
	puzzleFolder  = "puzzles"
	dailyFolder   = "daily"
	ratedFolder   = "rated"
	duelFolder    = "duels"
	extension     = ".json"
)

func (r *Record) slotPath() string {
	name := r.Game
	switch r.Policy().Slot {
	case game.DailySlot:
		name = daily.MatchID(r.Daily, r.Game)
	case game.RatedSlot:
		name = "rated-" + r.Game
	}
	return filepath.Join(savedFolder, name+extension)
}

func (r *Record) finishedPath() string {
	folder := classicFolder
	switch rules := r.Policy(); {
	case rules.Slot == game.DailySlot:
		folder = dailyFolder
	case rules.Slot == game.RatedSlot:
		folder = ratedFolder
	case rules.Puzzle:
		folder = puzzleFolder
	case r.Mode == game.Duel:
		folder = duelFolder
	}
	return filepath.Join(folder, r.ID+extension)
}

// contradicts reports whether a record lacks moves of the same match that have to stand.
func (r *Record) contradicts(other *Record) bool {
	sameMatch := r.ID == other.ID && !r.Practice && !other.Practice
	return sameMatch && r.Policy().Slot != game.GameSlot && !r.continues(other)
}

// displaces reports whether a record may take a slot from another. Practice never
// pushes out another game that counts.
func (r *Record) displaces(other *Record) bool {
	if r.ID == other.ID {
		return !r.contradicts(other)
	}
	return !r.Practice || other.Practice
}

// keepMarksOf adds the help that another copy of the program had with the same game.
func (r *Record) keepMarksOf(other *Record) {
	if other == nil || other.ID != r.ID {
		return
	}
	r.Assisted = r.Assisted || other.Assisted
	r.Hinted = r.Hinted || other.Hinted
	r.Undone = r.Undone || other.Undone
	r.Retries = max(r.Retries, other.Retries)
}

// continues reports whether a record has all the moves of an earlier one of the same game.
func (r *Record) continues(earlier *Record) bool {
	if r.Retries != earlier.Retries {
		return r.Retries > earlier.Retries
	}
	moves, earlierMoves := moveList(r.Moves), moveList(earlier.Moves)
	return len(moves) >= len(earlierMoves) && slices.Equal(moves[:len(earlierMoves)], earlierMoves)
}

// moveList cuts stored moves apart. They are a list, or a text with a letter for each.
func moveList(stored json.RawMessage) (moves []string) {
	var spelled string
	if json.Unmarshal(stored, &spelled) == nil {
		return strings.Split(spelled, "")
	}
	var list []json.RawMessage
	_ = json.Unmarshal(stored, &list) // the judge has read them
	for _, move := range list {
		var compact bytes.Buffer
		_ = json.Compact(&compact, move)
		moves = append(moves, compact.String())
	}
	return moves
}
