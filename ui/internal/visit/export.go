package visit

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"arcade/game"
	"arcade/ui/internal/catalog"
)

// writeExport writes a match as a tracker file, at a path that must be new.
func writeExport(files Files, path string, match *game.Match) error {
	file, err := files.CreateNew(path)
	if err != nil {
		return err
	}
	err = errors.Join(catalog.Find(match.Game).Export(file, match, exportTitle(match)), file.Close())
	if err != nil {
		_ = files.Remove(path) // half a file would only mislead
	}
	return err
}

func exportTitle(match *game.Match) string {
	title := catalog.Find(match.Game).Title
	if match.Policy().Puzzle {
		title += fmt.Sprint(", level ", match.Level())
	}
	switch {
	case match.Daily != "":
		return title + ", daily " + match.Daily
	case match.SeedIsSecret():
		return title
	}
	return fmt.Sprint(title, ", seed ", match.Deal.Origin().Seed)
}

func exportLabel(match *game.Match) string {
	switch {
	case match.Daily != "":
		return match.Daily
	case match.SeedIsSecret():
		return fmt.Sprint("level", match.Level())
	}
	return fmt.Sprint(match.Deal.Origin().Seed)
}

// exportToDataFolder saves a match in the data folder, under the first name that is free.
func (v *Visit) exportToDataFolder(match *game.Match) (string, error) {
	if !v.CanExport() {
		return "", errors.New("a visitor cannot save files on the server")
	}
	folder, err := v.config.Files.ExportFolder()
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%s-%d.txt", match.Game, exportLabel(match), n))
		if err := writeExport(v.config.Files, path, match); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// CanExport reports whether the player may write files.
func (v *Visit) CanExport() bool { return v.config.Files != nil }

// ExportTo asks for a game to be written to a new file when it ends, or else when
// the visit does. The path is tried now, so that no game is played for nothing.
func (v *Visit) ExportTo(path string, g *catalog.Game) error {
	path = v.config.Files.ExpandPath(path)
	file, err := v.config.Files.CreateNew(path)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and --export never overwrites", path)
	}
	if err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	v.export.path, v.export.game = path, g
	return errors.Join(file.Close(), v.config.Files.Remove(path))
}

// exporter serves --export. It follows the match that was last moved in, and writes once.
type exporter struct {
	files   Files
	path    string
	game    *catalog.Game // nil if no export was asked for
	match   *game.Match
	written bool
}

func (e *exporter) wants(match *game.Match) bool {
	return e.game != nil && match.Game == e.game.Name && match.Policy().Slot != game.DailySlot
}

func (e *exporter) opened(match *game.Match) {
	if e.match == nil && e.wants(match) {
		e.match = match
	}
}

func (e *exporter) movedIn(match *game.Match) error {
	if !e.wants(match) {
		return nil
	}
	e.match = match
	if !match.HasResult() {
		return nil
	}
	return e.finish()
}

func (e *exporter) finish() error {
	if e.match == nil || e.written {
		return nil
	}
	if err := writeExport(e.files, e.path, e.match); err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	e.written = true
	return nil
}
