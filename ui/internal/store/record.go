package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arcade/game"
)

// Record is a game, finished or not. Scores are not stored: they follow from the moves.
type Record struct {
	Header
	ID   string `json:"id"`
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Daily is the date of a daily challenge.
	Daily string `json:"daily,omitempty"`
	// Against is the other side of a duel.
	Against  string    `json:"against,omitempty"`
	Started  time.Time `json:"started"`
	Finished time.Time `json:"finished,omitzero"`
	Assisted bool      `json:"assisted"`
	// Given marks a deal that flags named.
	Given    bool `json:"given,omitempty"`
	Practice bool `json:"practice,omitempty"`
	// Effort is kept for puzzles alone.
	game.Effort

	// Start and Moves are in each game's own form.
	Start json.RawMessage `json:"start,omitempty"`
	Moves json.RawMessage `json:"moves,omitempty"`
}

// DailyID is the id of a daily challenge. It is the same in every copy of the
// program, so only the first finish is kept.
func DailyID(date, game string) string { return "daily-" + date + "-" + game }

// The versions of a record. A release leaves alone those that came after it.
const (
	ClassicVersion = 1
	PuzzleVersion  = 2
	// CavesVersion is that of Caves, rated play and duels.
	CavesVersion = 3
)

// The modes that the store tells apart. Any other is a classic game's.
const (
	PuzzleMode = "puzzle"
	RatedMode  = "rated"
	DuelMode   = "duel"
)

// Rules is what the record's match allows, and what it counts for.
func (r *Record) Rules() game.Rules {
	if r.Mode == RatedMode {
		return game.RatedRules
	}
	return game.UnratedRules(r.Mode == PuzzleMode, r.Daily != "")
}

func (r *Record) newest() int {
	if r.Rules().Puzzle || r.Mode == DuelMode {
		return CavesVersion
	}
	return ClassicVersion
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
	switch r.Rules().Slot {
	case game.DailySlot:
		name = DailyID(r.Daily, r.Game)
	case game.RatedSlot:
		name = "rated-" + r.Game
	}
	return filepath.Join(savedFolder, name+extension)
}

func (r *Record) finishedPath() string {
	folder := classicFolder
	switch rules := r.Rules(); {
	case rules.Slot == game.DailySlot:
		folder = dailyFolder
	case rules.Slot == game.RatedSlot:
		folder = ratedFolder
	case rules.Puzzle:
		folder = puzzleFolder
	case r.Mode == DuelMode:
		folder = duelFolder
	}
	return filepath.Join(folder, r.ID+extension)
}

// contradicts reports whether a record lacks moves of the same match that have to stand.
func (r *Record) contradicts(other *Record) bool {
	sameMatch := r.ID == other.ID && !r.Practice && !other.Practice
	return sameMatch && r.Rules().MovesStand && !r.continues(other)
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
