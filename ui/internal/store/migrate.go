package store

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"arcade/game"
)

// migrations are applied in the order of their names. SQLite's user_version counts those
// that a file has had. A released migration never changes: add the next one.
//
//go:embed migrations/*.sql
var migrations embed.FS

var migrationFiles, _ = fs.Glob(migrations, "migrations/*.sql")

// schemaVersion returns how many migrations the file has had.
func schemaVersion(q querier) (version int, err error) {
	if err := q.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version > len(migrationFiles) {
		return 0, game.ErrNewer
	}
	return version, nil
}

// upgrade migrates the file and imports any old files, in one transaction.
func (d *Database) upgrade(pool *sql.DB) error {
	version, err := schemaVersion(pool)
	if err != nil {
		return err
	}
	if version < len(migrationFiles) || d.hasOldFiles() {
		err := inTransaction(pool, func(tx *sql.Tx) error {
			if err := migrate(tx); err != nil {
				return err
			}
			return d.importOldFiles(tx)
		})
		if err != nil {
			return err
		}
	}
	return d.finishImport(pool)
}

func migrate(tx *sql.Tx) error {
	version, err := schemaVersion(tx) // again, since another program may have got the lock first
	if err != nil {
		return err
	}
	var tables int
	if err := tx.QueryRow("SELECT count(*) FROM sqlite_schema").Scan(&tables); err != nil {
		return err
	}
	if version < 0 || version == 0 && tables > 0 {
		return fmt.Errorf("%w: it has tables, but no version of the arcade's", errDamaged)
	}
	for _, name := range migrationFiles[version:] {
		statements, _ := migrations.ReadFile(name)
		version++
		if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", statements, version)); err != nil {
			return err
		}
	}
	return nil
}
