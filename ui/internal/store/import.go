package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/ncruces/go-sqlite3"

	"arcade/game"
	"arcade/ui/internal/store/legacy"
)

// Earlier releases kept a file for each game, and a server's hall in hall.db. An import has two
// steps. The first reads them all in the migration's transaction, and notes in pending_import
// where they are to go. The second moves them there and deletes the note. A kill before the
// commit changes nothing, and after it the next start only finishes the move.

func (d *Database) hasOldFiles() bool {
	return d.options.Folder != "" && legacy.Present(d.options.Folder)
}

// Import opens the database now if there are old files. It waits for as long as another
// program is importing them. A failed import is not tried again until the next start.
func (d *Database) Import(ctx context.Context) error {
	for d.needsImport() {
		_, err := d.open(true)
		switch {
		case errors.Is(err, sqlite3.BUSY) && ctx.Err() == nil:
			d.options.Progress(0, 0)
		case err != nil:
			return d.giveUp(fmt.Errorf("the old files in %s could not be imported, and are unchanged: %w", d.options.Folder, d.explain(err)))
		}
	}
	return nil
}

func (d *Database) needsImport() bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.pool == nil && d.unusable == nil && d.hasOldFiles()
}

// importer is one import.
type importer struct {
	*Database
	tx     *sql.Tx
	insert *sql.Stmt
	// keptIn is the subfolder that the old files will be moved to.
	keptIn   string
	problems []string
}

func (d *Database) importOldFiles(tx *sql.Tx) error {
	var pending int
	if err := tx.QueryRow("SELECT count(*) FROM pending_import").Scan(&pending); err != nil || pending > 0 || !d.hasOldFiles() {
		return err
	}
	insert, err := tx.Prepare(insertGame)
	if err != nil {
		return err
	}
	im := &importer{Database: d, tx: tx, insert: insert, keptIn: legacy.FreeSubfolder(d.options.Folder)}
	if err := im.importHall(); err != nil {
		return err
	}
	if err := im.importFiles(); err != nil {
		return err
	}
	problems, _ := json.Marshal(im.problems)
	_, err = tx.Exec("INSERT INTO pending_import VALUES (?, ?)", im.keptIn, string(problems))
	return err
}

func (im *importer) skip(path string, why error) {
	kept := filepath.Join(im.options.Folder, im.keptIn, path)
	im.problems = append(im.problems, fmt.Sprintf("A file could not be imported (%v). It is kept as %s", why, kept))
}

func (im *importer) importHall() error {
	profiles, err := legacy.ReadHall(im.options.Folder)
	if err != nil {
		return err
	}
	for _, p := range profiles {
		_, err := im.tx.Exec(`INSERT INTO players (key, name, rating, rated_duels, daily_date, daily_solved, daily_tries, daily_seconds)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			p.Key, p.Name, FirstRating+p.Gained, p.RatedDuels, p.Daily.Date, p.Daily.Solved, p.Daily.Tries, int64(p.Daily.Time.Seconds()))
		if err != nil {
			return err
		}
		for _, duel := range p.Results { // those that the visitor's own folder may lack
			if err := im.add(im.replay(legacy.File{Player: p.Key, Path: legacy.HallFile}, duel.Record(), nil)); err != nil {
				return err
			}
		}
	}
	return nil
}

// importFiles works in batches, because replaying the games takes most of the time and can be done in parallel.
func (im *importer) importFiles() error {
	const batchSize = 1000
	files, err := legacy.List(im.options.Folder)
	if err != nil {
		return err
	}
	done := 0
	for batch := range slices.Chunk(files, batchSize) {
		if len(files) > batchSize {
			im.options.Progress(done, len(files))
		}
		for _, loaded := range im.loadAll(batch) {
			if err := im.add(loaded); err != nil {
				return err
			}
		}
		done += len(batch)
	}
	if len(files) > batchSize {
		im.options.Progress(done, len(files))
	}
	return nil
}

// oldFile is what was read from a file: hint levels, or a game, or why neither.
type oldFile struct {
	legacy.File
	hints  map[string]int
	record game.Record
	result game.Result
	err    error
}

func (im *importer) loadAll(files []legacy.File) []oldFile {
	loaded, workers := make([]oldFile, len(files)), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(files); i += workers {
				loaded[i] = im.load(files[i])
			}
		})
	}
	group.Wait()
	return loaded
}

func (im *importer) load(file legacy.File) oldFile {
	path := filepath.Join(im.options.Folder, file.Path)
	if file.Kind == legacy.Settings {
		hints, err := legacy.ReadHints(path)
		return oldFile{File: file, hints: hints, err: err}
	}
	record, err := legacy.ReadRecord(path)
	return im.replay(file, record, err)
}

func (im *importer) replay(file legacy.File, record game.Record, readErr error) oldFile {
	match, err := im.restore(row{record, readErr})
	if err != nil {
		return oldFile{File: file, err: err}
	}
	loaded := oldFile{File: file, record: record, result: match.Result()}
	if file.Kind == legacy.Finished && !match.HasResult() {
		loaded.err = errors.New("its game is not over")
	}
	return loaded
}

func (im *importer) add(file oldFile) error {
	if file.err != nil {
		im.skip(file.Path, file.err)
		return nil
	}
	if err := addPlayer(im.tx, file.Player, ""); err != nil {
		return err
	}
	switch file.Kind {
	case legacy.Finished:
		_, err := im.insert.Exec(gameValues(file.Player, file.record, file.result)...)
		return err
	case legacy.Saved:
		return im.addSaved(file)
	}
	for name, level := range file.hints {
		if err := putHint(im.tx, file.Player, name, level); err != nil {
			return err
		}
	}
	return nil
}

// addSaved relies on the player's finished games having been added first.
func (im *importer) addSaved(file oldFile) error {
	finished, err := finishedGame(im.tx, file.Player, file.record.ID)
	if err != nil {
		return err
	}
	slot, err := savedIn(im.tx, file.Player, slotName(file.record.Header))
	if err != nil {
		return err
	}
	if indexOf(slot, file.record.ID) >= 0 {
		im.skip(file.Path, errors.New("the database has that game under way already"))
		return nil
	}
	file.record.Practice = file.record.Practice || finished != nil
	return putSaved(im.tx, file.Player, file.record)
}

// finishImport moves the imported files away. Whichever program deletes the note names the
// files that could not be imported, so they are named once.
func (d *Database) finishImport(pool *sql.DB) error {
	var keptIn, text string
	err := pool.QueryRow("SELECT folder FROM pending_import").Scan(&keptIn)
	if err == nil {
		if err := legacy.MoveAway(d.options.Folder, keptIn); err != nil {
			d.options.Warn(fmt.Sprintf("The old files were imported, but could not be moved away: %v.", err))
			return nil
		}
		err = inTransaction(pool, func(tx *sql.Tx) error {
			return tx.QueryRow("DELETE FROM pending_import RETURNING problems").Scan(&text)
		})
	}
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	var problems []string
	if err == nil && json.Unmarshal([]byte(text), &problems) == nil {
		for _, problem := range problems {
			d.options.Warn(problem)
		}
	}
	return err
}
