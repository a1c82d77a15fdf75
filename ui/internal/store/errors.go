package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"arcade/game"
)

var (
	errNoFolder = errors.New("there is no home folder; set ARCADE_HOME")
	errDamaged  = errors.New("its contents are wrong")
)

// unusableError is a failure that no second try can mend, and after which the file is left alone.
type unusableError struct{ error }

func (e unusableError) Unwrap() error { return e.error }

func isUnusable(err error) bool {
	_, unusable := errors.AsType[unusableError](err)
	return unusable
}

// explain turns SQLite's error into one that names the file, the cause and the remedy.
func (d *Database) explain(err error) error {
	path := d.path()
	switch {
	case err == nil || isUnusable(err):
		return err
	case errors.Is(err, game.ErrNewer):
		return d.giveUp(fmt.Errorf("%s is from a newer version of the arcade, and is left untouched, so this game will not be saved", path))
	case errors.Is(err, sqlite3.CORRUPT), errors.Is(err, sqlite3.NOTADB), errors.Is(err, errDamaged):
		return d.giveUp(fmt.Errorf("%s is damaged (%w), and is left untouched. Restore it from a backup, "+
			"try sqlite3's .recover on a copy, or move it away to start again", path, err))
	case errors.Is(err, sqlite3.BUSY):
		return fmt.Errorf("another program is keeping %s locked, such as a suspended copy of the arcade", path)
	case errors.Is(err, sqlite3.FULL):
		return fmt.Errorf("cannot write %s: the disk is full", path)
	case isLockFailure(err):
		return fmt.Errorf("the system cannot lock %s (%w); the file is not damaged, but needs a file system with working locks", path, err)
	}
	if _, fromSQLite := errors.AsType[*sqlite3.Error](err); fromSQLite {
		return fmt.Errorf("cannot use %s: %w", path, err)
	}
	return err
}

func isLockFailure(err error) bool {
	codes := []error{sqlite3.IOERR_LOCK, sqlite3.IOERR_RDLOCK, sqlite3.IOERR_UNLOCK, sqlite3.IOERR_CHECKRESERVEDLOCK, sqlite3.IOERR_SHMLOCK}
	return slices.ContainsFunc(codes, func(code error) bool { return errors.Is(err, code) })
}

func (d *Database) giveUp(err error) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.unusable = unusableError{err}
	return d.unusable
}

// verifyIfSmall looks for damage before the first write, so that a damaged file is not made worse.
// Reading a large file would hold up every start, so there only the pages in use are checked, by SQLite itself.
func (d *Database) verifyIfSmall(pool *sql.DB) error {
	const small = 16 << 20
	if d.verified {
		return nil
	}
	size, err := fileSize(pool)
	if err == nil && size <= small {
		err = verify(pool)
	}
	d.verified = err == nil
	return err
}

func verify(pool *sql.DB) error {
	var finding string
	if err := pool.QueryRow("PRAGMA quick_check(1)").Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, strings.Join(strings.Fields(finding), " "))
	}
	return nil
}

func fileSize(q querier) (bytes int64, err error) {
	err = q.QueryRow("SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size").Scan(&bytes)
	return bytes, err
}
