package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const version = 1

// ErrNewer marks data that only a later release can read.
var ErrNewer = errors.New("it is from a newer version of the arcade")

var errNoFolder = errors.New("there is no home folder; set ARCADE_HOME")

// header starts every file.
type header struct {
	Version int `json:"version"`
}

func (h *header) format() *header { return h }

type document interface{ format() *header }

// damage is a fault in what a file holds.
type damage struct{ error }

// decode reads a file into doc, which check then vets.
func (s *Store) decode(path string, doc document, check func() error) error {
	if s.folder == "" {
		return fs.ErrNotExist
	}
	data, err := os.ReadFile(filepath.Join(s.folder, path))
	if err != nil {
		return err
	}
	if err = json.Unmarshal(data, doc); err != nil {
		_ = json.Unmarshal(data, doc.format()) // a newer file need not fit today's types
	}
	switch found := doc.format().Version; {
	case found > version:
		return ErrNewer
	case err == nil && found < 1:
		err = errors.New("it has no version")
	case err == nil:
		err = check()
	}
	if err != nil && !errors.Is(err, ErrNewer) {
		return damage{err}
	}
	return err
}

// readLocked is decode for a holder of the lock. A damaged file is set aside, and
// then counts as missing. Any other error means that the file must be left alone.
func (s *Store) readLocked(path string, doc document, check func() error) (found bool, err error) {
	err, full := s.decode(path, doc, check), filepath.Join(s.folder, path)
	if fault, damaged := errors.AsType[damage](err); damaged {
		aside := full + ".damaged"
		for n := 2; exists(aside); n++ {
			aside = fmt.Sprintf("%s.damaged-%d", full, n)
		}
		if err = os.Rename(full, aside); err != nil {
			s.warnOnce(path, fmt.Sprintf("%s is damaged (%v), and was skipped.", full, fault))
			return false, err
		}
		s.warn(fmt.Sprintf("A damaged file (%v) was set aside as %s", fault, aside))
		return false, nil
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case errors.Is(err, ErrNewer):
		s.warnOnce("newer", full+" is from a newer version of the arcade. Such files are left untouched.")
	case err != nil:
		s.fail(err)
	}
	return err == nil, err
}

// read takes the lock only if something is wrong, and then looks again: another
// copy may have dealt with it meanwhile.
func (s *Store) read(path string, doc document, check func() error) (found bool) {
	if err := s.decode(path, doc, check); err == nil || errors.Is(err, fs.ErrNotExist) {
		return err == nil
	}
	defer s.lock()()
	found, _ = s.readLocked(path, doc, check)
	return found
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// write replaces a file in one step, or not at all.
func (s *Store) write(path string, doc document) error {
	doc.format().Version = version
	data, err := json.MarshalIndent(doc, "", " ")
	if err != nil {
		return err
	}
	path = filepath.Join(s.folder, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}

// lock keeps other copies of the program out. The system frees it when its holder
// dies. If it cannot be had, say from a suspended copy, work goes on without:
// files are still replaced whole, and waiting for ever would lose more.
func (s *Store) lock() (unlock func()) {
	const patience, retry = 5 * time.Second, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(s.ctx, patience)
	defer cancel()
	lock := flock.New(filepath.Join(s.folder, "lock"))
	_, _ = lock.TryLockContext(ctx, retry)
	return func() { _ = lock.Unlock() }
}
