// Package store keeps all of the arcade's data in one SQLite file. A Database is the
// file, and a Store is one player's use of it: local play is a database with one player.
// docs/data.md describes the tables.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"

	"arcade/game"
)

// FileName is the database's name in its folder.
const FileName = "arcade.db"

const (
	// lockTimeout is how long to wait for another program that has the database locked.
	lockTimeout = 5 * time.Second
	// keyTimeout replaces it where a key press is waiting.
	keyTimeout = 250 * time.Millisecond
)

// Options configures a Database.
type Options struct {
	// Folder is empty if there is nowhere to store anything.
	Folder string
	// Restore replays a record. Its error says why the record is not a legal game.
	Restore func(game.Record) (*game.Match, error)
	Now     func() time.Time
	// Warn is told of each old file that could not be imported.
	Warn func(message string)
	// Progress is told how far an import has come. With a total of 0, it is waiting for another program's.
	Progress func(done, total int)

	// MaxBytes is the size of the file beyond which no new player is stored, and
	// MaxPlayerBytes the limit to one player's records. 0 is no limit.
	MaxBytes, MaxPlayerBytes int64
}

// Database is the file. It is opened at its first use, and created at the first write.
type Database struct {
	options Options
	// OnMember, if not nil, is told when a Store has changed a player's row.
	OnMember func(Member)

	mutex sync.Mutex
	pool  *sql.DB
	// unusable is set once the file is known to be damaged or from a later release.
	unusable error

	// writing makes this program's writers queue, instead of polling SQLite's lock.
	writing sync.Mutex
	// verified is set once the file has been checked for damage. It is guarded by writing.
	verified bool
	// stalled is set from a wait for the lock that timed out until the next success, so that only one caller waits.
	stalled atomic.Bool
}

// New returns a database that has not been opened yet.
func New(options Options) *Database {
	d := &Database{options: options}
	if options.Folder == "" {
		d.unusable = unusableError{errNoFolder}
	}
	return d
}

func (d *Database) path() string { return filepath.Join(d.options.Folder, FileName) }

// Close closes the file. Every Store must have been closed.
func (d *Database) Close() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.pool == nil {
		return nil
	}
	err := d.pool.Close()
	d.pool = nil
	return err
}

// open returns the connections, after any migration and import. If there is no data yet
// and create is false, it returns nil.
func (d *Database) open(create bool) (*sql.DB, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.pool != nil || d.unusable != nil {
		return d.pool, d.unusable
	}
	if _, err := os.Stat(d.path()); errors.Is(err, fs.ErrNotExist) {
		if !create && !d.hasOldFiles() {
			return nil, nil
		}
		if err := createPrivate(d.path()); err != nil {
			return nil, err
		}
	}
	pool, err := driver.Open(dataSource(d.path()))
	if err != nil {
		return nil, err
	}
	const connections = 8
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	if err := d.upgrade(pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	d.pool = pool
	return pool, nil
}

// createPrivate makes an empty file that only its owner can read. SQLite's own would be open to all.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// dataSource gives the journal the file's own permissions. SQLite waits only briefly for a lock, and retry does the rest.
func dataSource(path string) string {
	escaped := strings.ReplaceAll(url.QueryEscape(path), "+", "%20")
	return "file:" + escaped + "?modeof=" + escaped + "&_txlock=immediate&_pragma=busy_timeout(50)"
}

// retry repeats an operation for as long as another program has the database locked,
// until the timeout passes or the context ends.
func (d *Database) retry(ctx context.Context, timeout time.Duration, operation func() error) error {
	if err := d.Import(ctx); err != nil {
		return err
	}
	deadline := time.Now().Add(timeout)
	for {
		err := operation()
		if !errors.Is(err, sqlite3.BUSY) {
			return d.explain(err)
		}
		timedOut := time.Now().After(deadline)
		if timedOut && timeout == lockTimeout {
			d.stalled.Store(true)
		}
		if timedOut || d.stalled.Load() || ctx.Err() != nil {
			return d.explain(err)
		}
	}
}

// read runs a query, unless there is no data yet.
func (d *Database) read(ctx context.Context, timeout time.Duration, query func(*sql.DB) error) error {
	return d.retry(ctx, timeout, func() error {
		pool, err := d.open(false)
		if pool == nil || err != nil {
			return err
		}
		return query(pool)
	})
}

// write runs a transaction, which may be tried more than once.
func (d *Database) write(ctx context.Context, change func(*sql.Tx) error) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.retry(ctx, lockTimeout, func() error {
		pool, err := d.open(true)
		if err != nil {
			return err
		}
		if err := d.verifyIfSmall(pool); err != nil {
			return err
		}
		err = inTransaction(pool, func(tx *sql.Tx) error {
			if _, err := schemaVersion(tx); err != nil { // a later release may have migrated the file meanwhile
				return err
			}
			return change(tx)
		})
		if err == nil {
			d.stalled.Store(false)
		}
		return err
	})
}

func inTransaction(pool *sql.DB, change func(*sql.Tx) error) error {
	tx, err := pool.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is a connection pool or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}
