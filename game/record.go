package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Header is everything about a match except its deal and its moves.
type Header struct {
	// Version is the first format that had this kind of match.
	Version int    `json:"version"`
	ID      string `json:"id"`
	Game    string `json:"game"`
	Mode    Mode   `json:"mode"`
	// Daily is the date of a daily challenge.
	Daily string `json:"daily,omitempty"`
	// Against is the opponent in a duel.
	Against  string    `json:"against,omitempty"`
	Started  time.Time `json:"started"`
	Finished time.Time `json:"finished,omitzero"`
	// Assisted is set by a hint that was requested or followed, or a move taken back.
	Assisted bool `json:"assisted"`
	// Given marks a deal that the player named, and so could have studied.
	Given bool `json:"given,omitempty"`
	// Practice is set when play goes on after the deal's first result.
	Practice bool `json:"practice,omitempty"`
	// Effort is stored only for puzzles.
	Effort
}

// Record is a match in its stored form. docs/data.md describes the JSON.
type Record struct {
	Header
	Start json.RawMessage `json:"start,omitempty"`
	Moves json.RawMessage `json:"moves,omitempty"`
}

// MoveCodec is implemented by a Deal whose moves are not stored as a list of numbers.
type MoveCodec interface {
	EncodeMoves(moves []int) json.RawMessage
	DecodeMoves(stored json.RawMessage) ([]int, error)
}

// ErrNewer marks data that only a later release can read: a later version, or a
// game, mode or field that this release does not know.
var ErrNewer = errors.New("it is from a newer version of the arcade")

// Decode reads stored JSON into a value. An unknown field returns ErrNewer, because
// it may change the rules, and saving would erase it.
func Decode[T any](data []byte) (value T, err error) {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(&value) == nil && len(bytes.TrimSpace(data[strict.InputOffset():])) == 0 {
		return value, nil
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, err
	}
	return value, ErrNewer
}

// Record returns the match as it now stands.
func (m *Match) Record() Record {
	record := Record{Header: m.Header}
	if !m.Policy().Puzzle {
		record.Effort = Effort{}
	}
	// Deals and moves are plain data, so marshalling cannot fail.
	record.Start, _ = json.Marshal(m.Deal)
	if codec, custom := m.Deal.(MoveCodec); custom {
		record.Moves = codec.EncodeMoves(m.Moves)
	} else {
		record.Moves, _ = json.Marshal(append([]int{}, m.Moves...))
	}
	return record
}

// Restore rebuilds a match from its record and the record's decoded deal. It trusts
// neither: it checks the deal and replays every move.
func Restore(record Record, deal Deal) (*Match, error) {
	if err := deal.Check(); err != nil {
		return nil, err
	}
	if record.Retries < 0 || record.Retries > MaxRetries {
		return nil, fmt.Errorf("it cannot have had %d retries", record.Retries)
	}
	decodeMoves := func(stored json.RawMessage) ([]int, error) { return Decode[[]int](stored) }
	if codec, custom := deal.(MoveCodec); custom {
		decodeMoves = codec.DecodeMoves
	}
	moves, err := decodeMoves(record.Moves)
	if err != nil {
		return nil, fmt.Errorf("its moves cannot be read: %w", err)
	}
	m := &Match{Header: record.Header, Deal: deal, State: deal.NewState(), stored: record, inSlot: record.Finished.IsZero()}
	m.Moves = slices.Grow(m.Moves, len(moves))
	for i, move := range moves {
		if err := m.apply(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	m.playReplies()
	return m, nil
}

// HasMoves reports whether the record's latest try has a move in it.
func (r Record) HasMoves() bool {
	return !slices.Contains([]string{"", "null", "[]", `""`}, string(r.Moves))
}

// SameProgress reports whether two records of one match have the same moves and the same help.
func (r Record) SameProgress(other Record) bool {
	return bytes.Equal(r.Moves, other.Moves) && r.Effort == other.Effort && r.Assisted == other.Assisted
}
