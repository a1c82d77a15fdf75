package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	"arcade/game"
)

// This file is what only a server needs: names, ratings, the daily's board and live duels.

// FirstRating is a player's rating before any live duel.
const FirstRating = 1200

// ErrFull means that the server has reached Options.MaxBytes.
var ErrFull = errors.New("the server has no room for new players")

// Member is a key that has stored something.
type Member struct {
	Key, Name          string
	Rating, RatedDuels int
	Daily              Daily

	bytes int64
}

// Daily is what a player has solved of one date's daily. Tries and Time are those of the solved puzzles.
type Daily struct {
	Date          string
	Solved, Tries int
	Time          time.Duration
}

// OpenServer opens a server's database now, and checks all of it. hasRun says whether the
// folder has served before, in which case an empty file has lost its contents.
func OpenServer(ctx context.Context, options Options, hasRun bool) (*Database, error) {
	d := New(options)
	info, statErr := os.Stat(d.path())
	if statErr == nil && info.Size() == 0 && hasRun && !d.hasOldFiles() {
		return nil, fmt.Errorf("%s is empty, but this server has run before. Restore it from a backup, or delete it to start with no games, names or ratings", d.path())
	}
	if err := d.retry(ctx, lockTimeout, d.prepareToServe); err != nil {
		_ = d.Close()
		if info, _ := os.Stat(d.path()); statErr != nil && info != nil && info.Size() == 0 {
			_ = os.Remove(d.path()) // or the next start would take it for an emptied one
		}
		return nil, err
	}
	d.verified = true
	return d, nil
}

// prepareToServe switches to a write-ahead log, with which no visitor's read waits for another's
// write. Local play does without, because it does not work in a home folder on a network.
func (d *Database) prepareToServe() error {
	pool, err := d.open(true)
	if err != nil {
		return err
	}
	if err := verify(pool); err != nil {
		return err
	}
	if _, err := pool.Exec("PRAGMA journal_mode = WAL; SELECT count(*) FROM players"); err != nil {
		return err
	}
	return os.Chmod(d.path()+"-shm", 0o600) // the first read has made the log's index, with the default permissions
}

const selectMembers = "SELECT key, name, rating, rated_duels, daily_date, daily_solved, daily_tries, daily_seconds, bytes FROM players"

func scanMember(scan func(...any) error) (m Member, err error) {
	var seconds int64
	err = scan(&m.Key, &m.Name, &m.Rating, &m.RatedDuels, &m.Daily.Date, &m.Daily.Solved, &m.Daily.Tries, &seconds, &m.bytes)
	m.Daily.Time = time.Duration(seconds) * time.Second
	return m, err
}

func member(q querier, key string) (Member, error) {
	return scanMember(q.QueryRow(selectMembers+" WHERE key = ?", key).Scan)
}

// Members returns every key that has stored something.
func (d *Database) Members() (members []Member, err error) {
	err = d.read(context.Background(), lockTimeout, func(db *sql.DB) error {
		rows, err := db.Query(selectMembers + " WHERE key != '' ORDER BY rowid")
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			m, err := scanMember(rows.Scan)
			if err != nil {
				return err
			}
			members = append(members, m)
		}
		return rows.Err()
	})
	return members, err
}

// Full reports whether a new key has to play as a guest.
func (d *Database) Full() bool {
	return errors.Is(d.read(context.Background(), keyTimeout, func(db *sql.DB) error { return d.checkRoom(db) }), ErrFull)
}

func (d *Database) checkRoom(q querier) error {
	if d.options.MaxBytes == 0 {
		return nil
	}
	size, err := fileSize(q)
	if err == nil && size >= d.options.MaxBytes {
		return ErrFull
	}
	return err
}

// admit returns a player's row. For a new player it adds one, if there is room, and returns the zero value.
func (d *Database) admit(tx *sql.Tx, key, name string) (Member, error) {
	existing, err := member(tx, key)
	if !errors.Is(err, sql.ErrNoRows) {
		return existing, err
	}
	if err := d.checkRoom(tx); err != nil {
		return Member{}, err
	}
	return Member{}, addPlayer(tx, key, name)
}

func addPlayer(tx *sql.Tx, key, name string) error {
	_, err := tx.Exec("INSERT INTO players (key, name) VALUES (?, ?) ON CONFLICT DO NOTHING", key, name)
	return err
}

// SaveName stores a key's name.
func (d *Database) SaveName(key, name string) error {
	return d.write(context.Background(), func(tx *sql.Tx) error {
		if _, err := d.admit(tx, key, name); err != nil {
			return err
		}
		_, err := tx.Exec("UPDATE players SET name = ? WHERE key = ?", name, key)
		return err
	})
}

// DuelResult is one key's side of a finished live duel.
type DuelResult struct {
	Key, Name string
	Record    game.Record
	Result    game.Result
	// Rated means that the duel changes the key's rating, by Gained.
	Rated  bool
	Gained int
}

// SaveDuels stores the sides of some duels in one transaction, so that a duel has
// both of its records and both ratings or none. Only a key that is over its limit gets no record.
func (d *Database) SaveDuels(sides []DuelResult) error {
	return d.write(context.Background(), func(tx *sql.Tx) error {
		for _, side := range sides {
			if err := d.saveDuelSide(tx, side); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *Database) saveDuelSide(tx *sql.Tx, side DuelResult) error {
	if err := addPlayer(tx, side.Key, side.Name); err != nil {
		return err
	}
	player, err := member(tx, side.Key)
	if err != nil {
		return err
	}
	if limit := d.options.MaxPlayerBytes; limit == 0 || player.bytes < limit {
		if err := addResult(tx, side.Key, side.Record, side.Result); err != nil {
			return err
		}
	}
	if side.Rated {
		_, err = tx.Exec("UPDATE players SET rating = rating + ?, rated_duels = rated_duels + 1 WHERE key = ?", side.Gained, side.Key)
	}
	return err
}
