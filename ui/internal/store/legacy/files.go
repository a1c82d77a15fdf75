// Package legacy reads what releases before the database stored, so that it can be
// imported: a JSON file for each game (formats 1 to 3), and a server's hall.db.
package legacy

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"arcade/game"
)

const (
	savedFolder    = "saved"
	settingsFile   = "settings.json"
	visitorsFolder = "visitors"
)

var finishedFolders = []string{"games", "puzzles", "daily", "rated", "duels"}

// Kind is what a file holds.
type Kind int

// The kinds.
const (
	Finished Kind = iota
	Saved
	Settings
)

// File is one old file.
type File struct {
	// Player is a visitor's fingerprint, or "" for the folder's owner.
	Player string
	// Path is relative to the data folder.
	Path string
	Kind Kind
}

// Present reports whether a folder has anything to import.
func Present(folder string) bool {
	for _, name := range []string{settingsFile, HallFile, visitorsFolder} {
		if exists(filepath.Join(folder, name)) {
			return true
		}
	}
	return slices.ContainsFunc(append([]string{savedFolder}, finishedFolders...), func(sub string) bool {
		names, err := recordsIn(filepath.Join(folder, sub))
		return len(names) > 0 || err != nil
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func recordsIn(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && name[0] != '.' {
			names = append(names, name)
		}
	}
	return names, err
}

// List returns the files of the folder's owner and of every visitor, each one's finished games first.
func List(folder string) ([]File, error) {
	files, err := listPlayer(folder, "", "")
	if err != nil {
		return nil, err
	}
	visitors, err := os.ReadDir(filepath.Join(folder, visitorsFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, visitor := range visitors {
		hash, isKey := strings.CutPrefix(visitor.Name(), "SHA256-")
		if !isKey {
			continue
		}
		fingerprint := "SHA256:" + strings.NewReplacer("_", "/", "-", "+").Replace(hash)
		theirs, err := listPlayer(folder, filepath.Join(visitorsFolder, visitor.Name()), fingerprint)
		if err != nil {
			return nil, err
		}
		files = append(files, theirs...)
	}
	return files, nil
}

func listPlayer(folder, own, player string) (files []File, err error) {
	for _, sub := range append(slices.Clone(finishedFolders), savedFolder) {
		names, err := recordsIn(filepath.Join(folder, own, sub))
		if err != nil {
			return nil, err
		}
		kind := Finished
		if sub == savedFolder {
			kind = Saved
		}
		for _, name := range names {
			files = append(files, File{player, filepath.Join(own, sub, name), kind})
		}
	}
	if path := filepath.Join(own, settingsFile); exists(filepath.Join(folder, path)) {
		files = append(files, File{player, path, Settings})
	}
	return files, nil
}

// readJSON refuses a pipe or a device, which might never answer or never end.
func readJSON[T any](path string) (value T, err error) {
	const largest = 16 << 20
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > largest) {
		return value, errors.New("it is not an ordinary file of a sensible size")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	return game.Decode[T](bytes.TrimPrefix(data, []byte("\ufeff"))) // some editors start with that mark
}

// ReadRecord reads a game's file.
func ReadRecord(path string) (game.Record, error) {
	record, err := readJSON[game.Record](path)
	if err == nil && (record.Version < 1 || record.ID == "" || record.Game == "" || record.Started.IsZero()) {
		err = errors.New("it lacks a version, an id, a game or a start time")
	}
	return record, err
}

// ReadHints reads the settings, which are each game's hint level.
func ReadHints(path string) (map[string]int, error) {
	settings, err := readJSON[struct {
		Version int              `json:"version"`
		Hints   map[string]int64 `json:"hints"`
	}](path)
	switch {
	case err != nil:
		return nil, err
	case settings.Version > 1:
		return nil, game.ErrNewer
	}
	hints := map[string]int{}
	for name, level := range settings.Hints {
		if level < 0 {
			return nil, errors.New("a hint level is negative")
		}
		hints[name] = int(min(level, math.MaxInt32))
	}
	return hints, nil
}

// FreeSubfolder returns a name for the subfolder that will keep the old files. There can be
// more than one import, if an earlier release is run on the folder again.
func FreeSubfolder(folder string) string {
	name := "imported"
	for n := 2; exists(filepath.Join(folder, name)); n++ {
		name = fmt.Sprint("imported-", n)
	}
	return name
}

// MoveAway moves the old files into a subfolder. It can be repeated, also by two programs at once.
func MoveAway(folder, subfolder string) error {
	if err := os.MkdirAll(filepath.Join(folder, subfolder), 0o700); err != nil {
		return err
	}
	for _, name := range append([]string{savedFolder, settingsFile, "summaries", "lock", visitorsFolder, HallFile}, finishedFolders...) {
		from, to := filepath.Join(folder, name), filepath.Join(folder, subfolder, name)
		if exists(to) { // it was moved already, and what is there now was written since
			continue
		}
		if err := os.Rename(from, to); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
