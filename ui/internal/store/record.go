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
	Daily    string    `json:"daily,omitempty"`
	Started  time.Time `json:"started"`
	Finished time.Time `json:"finished,omitzero"`
	Assisted bool      `json:"assisted"`
	// Given marks a deal that flags named.
	Given    bool `json:"given,omitempty"`
	Practice bool `json:"practice,omitempty"`
	// Effort is kept for puzzles alone.
	game.Effort

	// Start and Moves are in each game's own form.
	Start json.RawMessage `json:"start"`
	Moves json.RawMessage `json:"moves"`
}

// DailyID is the id of a daily challenge. It is the same in every copy of the
// program, so only the first finish is kept.
func DailyID(date, game string) string { return "daily-" + date + "-" + game }

// The versions of a record. Releases that know no puzzles leave the second alone.
const (
	ClassicVersion = 1
	PuzzleVersion  = 2
)

// PuzzleMode is the mode of every puzzle.
const PuzzleMode = "puzzle"

func (r *Record) newest() int {
	if r.Mode == PuzzleMode {
		return PuzzleVersion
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

const (
	savedFolder    = "saved"
	finishedFolder = "games"
	puzzleFolder   = "puzzles"
	dailyFolder    = "daily"
	extension      = ".json"
)

func (r *Record) slotPath() string {
	if r.Daily != "" {
		return filepath.Join(savedFolder, DailyID(r.Daily, r.Game)+extension)
	}
	return filepath.Join(savedFolder, r.Game+extension)
}

func (r *Record) finishedPath() string {
	if r.Daily != "" {
		return filepath.Join(dailyFolder, r.ID+extension)
	}
	if r.Version == PuzzleVersion { // apart, so that the ladders open without reading every game
		return filepath.Join(puzzleFolder, r.ID+extension)
	}
	return filepath.Join(finishedFolder, r.ID+extension)
}

// displaces reports whether a record may take a slot from another. Practice never
// pushes out a game that counts, and the moves of a daily stand once they are made.
func (r *Record) displaces(other *Record) bool {
	if r.Daily != "" && !r.Practice && !other.Practice {
		return r.continues(other)
	}
	return !r.Practice || other.Practice || r.ID == other.ID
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
