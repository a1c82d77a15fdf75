package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/screens/play"
	"arcade/tracker/quest"
)

type questTable = play.Table[quest.Deal, *quest.State, quest.Direction]

// writeQuest writes a quest as a tracker file, at a path that must be new.
func writeQuest(path string, q *quest.Play) error {
	file, err := create(path)
	if err != nil {
		return err
	}
	err = errors.Join(q.State.Timeline.WriteFile(file, fmt.Sprint("Charm Quest, seed ", q.Deal.Seed)), file.Close())
	if err != nil {
		_ = os.Remove(path) // half a file would only mislead
	}
	return err
}

func create(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// exportToStore saves a quest in the data folder, under the first name that is free.
func (a *app) exportToStore(q *quest.Play) (string, error) {
	folder, err := a.store.Folder("exports")
	for n := 1; err == nil; n++ {
		path := filepath.Join(folder, fmt.Sprintf("quest-%d-%d.txt", q.Deal.Seed, n))
		if err := writeQuest(path, q); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
	return "", err
}

// exporter serves --export. It writes once: when a quest ends, or else on quitting.
type exporter struct {
	path    string
	quest   *quest.Play
	written bool
}

// check tries the path at the start, so that no quest is played for a file that cannot be written.
func (e *exporter) check() error {
	if e.path == "" {
		return nil
	}
	file, err := create(e.path)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and --export never overwrites", e.path)
	} else if err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	return errors.Join(file.Close(), os.Remove(e.path))
}

// watch follows the quest that was last moved in, the daily's aside.
func (e *exporter) watch(table *questTable, warn func(string)) {
	if table.Daily != "" {
		return
	}
	e.quest = cmp.Or(e.quest, table.Play)
	save := table.Save
	table.Save = func() {
		save()
		if e.quest = table.Play; !table.Over() {
			return
		}
		if err := e.finish(); err != nil {
			warn(err.Error())
		}
	}
}

func (e *exporter) finish() error {
	if e.path == "" || e.written {
		return nil
	}
	if err := writeQuest(e.path, e.quest); err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	e.written = true
	return nil
}
