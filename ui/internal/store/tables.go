package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"arcade/game"
)

// This file reads and writes single rows.

// slotName identifies where a match is saved.
func slotName(h game.Header) string {
	switch h.Policy().Slot {
	case game.DailySlot:
		return dailySlots + h.Daily + "-" + h.Game
	case game.RatedSlot:
		return "rated-" + h.Game
	}
	return h.Game
}

const dailySlots = "daily-"

// row is a stored record. If it cannot be decoded, err says why, and only its ID is set.
type row struct {
	game.Record
	err error
}

func decodeRow(id string, text []byte) row {
	record, err := game.Decode[game.Record](text)
	if err != nil {
		record = game.Record{}
	}
	record.ID = id
	return row{record, err}
}

func encodeRecord(record game.Record) string {
	text, _ := json.Marshal(record) // a match has made or replayed it
	return string(text)
}

// savedIn returns the games in a slot, the latest first.
func savedIn(q querier, player, slot string) (saved []row, err error) {
	rows, err := q.Query("SELECT id, record FROM saved_games WHERE player = ? AND slot = ? ORDER BY sequence DESC", player, slot)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id string
		var text []byte
		if err := rows.Scan(&id, &text); err != nil {
			return nil, err
		}
		saved = append(saved, decodeRow(id, text))
	}
	return saved, rows.Err()
}

func deleteSaved(tx *sql.Tx, player, slot, id string) error {
	_, err := tx.Exec("DELETE FROM saved_games WHERE player = ? AND slot = ? AND id = ?", player, slot, id)
	return err
}

// putSaved makes a game the latest in its slot.
func putSaved(tx *sql.Tx, player string, record game.Record) error {
	slot := slotName(record.Header)
	if err := deleteSaved(tx, player, slot, record.ID); err != nil {
		return err
	}
	_, err := tx.Exec("INSERT INTO saved_games (player, slot, id, record) VALUES (?, ?, ?, ?)", player, slot, record.ID, encodeRecord(record))
	return err
}

// finishedGame returns nil if the game has no result.
func finishedGame(q querier, player, id string) (*row, error) {
	var text []byte
	err := q.QueryRow("SELECT record FROM games WHERE player = ? AND id = ?", player, id).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return new(decodeRow(id, text)), err
}

const summaryColumns = `id, game, mode, daily, against, started, finished, assisted, given, retries, unmoved,
	outcome, score, rated_moves, best_moves, level, stars, summary`

// insertGame keeps only the first result of a game. Its arguments come from gameValues.
const insertGame = `INSERT INTO games (player, record, ` + summaryColumns + `)
	VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`

func gameValues(player string, record game.Record, result game.Result) []any {
	h := record.Header
	return []any{
		player, encodeRecord(record), h.ID, h.Game, string(h.Mode), h.Daily, h.Against, h.Started.Format(time.RFC3339), h.Finished.UnixMicro(),
		h.Assisted, h.Given, h.Retries, !record.HasMoves(),
		int(result.Outcome), result.Score, result.Judged, result.Best, result.Level, result.Stars, result.Text,
	}
}

// scanSummary reads the summaryColumns.
func scanSummary(rows *sql.Rows) (s game.Summary, err error) {
	var started string
	var finished int64
	r := &s.Result
	err = rows.Scan(&s.ID, &s.Game, (*string)(&s.Mode), &s.Daily, &s.Against, &started, &finished, &s.Assisted, &s.Given, &s.Retries, &s.Unmoved,
		&r.Outcome, &r.Score, &r.Judged, &r.Best, &r.Level, &r.Stars, &r.Text)
	if err != nil {
		return s, err
	}
	if s.Started, err = time.Parse(time.RFC3339, started); err != nil || r.Outcome < game.Won || r.Outcome > game.Lost || r.Stars > game.MaxStars {
		return s, fmt.Errorf("%w: the row of game %s cannot be read", errDamaged, s.ID)
	}
	s.Finished = time.UnixMicro(finished).In(s.Started.Location())
	return s, nil
}

func putHint(tx *sql.Tx, player, name string, level int) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO hint_levels VALUES (?, ?, ?)", player, name, level)
	return err
}
