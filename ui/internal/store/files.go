package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"arcade/game"
)

var (
	errNoFolder = errors.New("there is no home folder; set ARCADE_HOME")
	errNotAFile = errors.New("it is not an ordinary file of a sensible size")
	// errUnsound marks a write that no second try could mend.
	errUnsound = errors.New("a game would not open again as it stands")
)

// largestFile is far more than any game needs.
const largestFile = 16 << 20

// document is what a file holds.
type document interface {
	version() int
	// newest is the latest version of its format that this release knows.
	newest() int
	// complete says what the document lacks to be one of its kind at all.
	complete() error
}

// damage is a fault in what a file holds.
type damage struct{ error }

// Decode reads JSON into a value. A field that the value lacks gives game.ErrNewer,
// since it may change the rules, and saving would erase it.
func Decode(data []byte, into any) error {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(into) == nil && len(bytes.TrimSpace(data[strict.InputOffset():])) == 0 {
		return nil
	}
	if err := json.Unmarshal(data, into); err != nil {
		return err
	}
	return game.ErrNewer
}

// readFile refuses a pipe or a device, which might never answer or never end.
func readFile(path string) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		if info, statErr := os.Stat(path); statErr == nil && !info.Mode().IsRegular() {
			return nil, errNotAFile
		}
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > largestFile {
		return nil, errNotAFile
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// load reads a file into doc, which check then vets.
func (s *Store) load(path string, doc document, check func() error) error {
	if s.folder == "" {
		return fs.ErrNotExist
	}
	var data []byte
	err := retryWhileBusy(fileIsBusy, func() (err error) {
		data, err = readFile(filepath.Join(s.folder, path))
		return err
	})
	if err != nil {
		return err
	}
	err = parse(bytes.TrimPrefix(data, []byte("\ufeff")), doc) // some editors start with that mark
	if err == nil {
		err = check()
	}
	if err != nil && !errors.Is(err, game.ErrNewer) {
		return damage{err}
	}
	return err
}

func parse(data []byte, doc document) error {
	err := Decode(data, doc)
	if err != nil {
		_ = json.Unmarshal(data, doc) // a newer file need not fit today's types
	}
	switch version := doc.version(); {
	case version > doc.newest():
		return game.ErrNewer
	case err != nil && !errors.Is(err, game.ErrNewer):
		return err
	case version < 1:
		return errors.New("it has no version")
	}
	if lack := doc.complete(); lack != nil {
		return lack
	}
	return err
}

// readLocked is load for a holder of the lock. A damaged file is set aside, and
// then counts as missing. Any other error means that the file must be left alone.
func (s *Store) readLocked(path string, doc document, check func() error) (found bool, err error) {
	err = s.load(path, doc, check)
	if fault, damaged := errors.AsType[damage](err); damaged {
		return false, s.setAside(path, fault)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	s.reportUnread(path, err)
	return err == nil, err
}

// read takes the lock only for a damaged file, and then looks again: another copy
// may have dealt with it meanwhile.
func (s *Store) read(path string, doc document, check func() error) (found bool) {
	err := s.load(path, doc, check)
	if _, damaged := errors.AsType[damage](err); !damaged {
		s.reportUnread(path, err)
		return err == nil
	}
	unlock := s.lock(readerPatience)
	defer unlock()
	found, _ = s.readLocked(path, doc, check)
	return found
}

func (s *Store) reportUnread(path string, err error) {
	switch {
	case err == nil, errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, game.ErrNewer):
		s.warnOnce("newer", filepath.Join(s.folder, path)+" is from a newer version of the arcade. Such files are left untouched.")
	case errors.Is(err, errNotAFile):
		s.warnOnce(path, fmt.Sprintf("%s was skipped: %v.", filepath.Join(s.folder, path), err))
	default:
		s.fail(err)
	}
}

func (s *Store) setAside(path string, fault damage) error {
	full := filepath.Join(s.folder, path)
	aside := full + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", full, n)
	}
	if err := os.Rename(full, aside); err != nil {
		s.warnOnce(path, fmt.Sprintf("%s is damaged (%v), and was skipped.", full, fault))
		return err
	}
	s.warn(fmt.Sprintf("A damaged file (%v) was set aside as %s", fault, aside))
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
