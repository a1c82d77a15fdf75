package store

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"time"
)

// Record is a game, finished or not. Scores are not stored: they follow from the moves.
type Record struct {
	header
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

	// Start and Moves are in each game's own form.
	Start json.RawMessage `json:"start"`
	Moves json.RawMessage `json:"moves"`
}

// DailyID is the id of a daily challenge. It is the same in every copy of the
// program, so only the first finish is kept.
func DailyID(date, game string) string { return "daily-" + date + "-" + game }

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
	return filepath.Join(finishedFolder, r.ID+extension)
}

// displaces reports whether a record may take a slot from another: practice
// never pushes out a game that counts.
func (r *Record) displaces(other *Record) bool {
	return !r.Practice || other.Practice || r.ID == other.ID
}
