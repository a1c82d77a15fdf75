package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

// writeRecord never writes what a reader would call damaged.
func (s *Store) writeRecord(path string, record *Record) error {
	_, err := s.judge(*record)
	if err = cmp.Or(record.complete(), err); err != nil {
		return fmt.Errorf("%w: %v", errUnsound, err)
	}
	return s.write(path, record)
}

// write replaces a file in one step, or not at all.
func (s *Store) write(path string, doc document) error {
	data, err := json.MarshalIndent(doc, "", " ")
	if err != nil || len(data) >= largestFile {
		return fmt.Errorf("%w: %v", errUnsound, cmp.Or(err, errNotAFile))
	}
	return s.replace(path, append(data, '\n'))
}

func (s *Store) replace(path string, data []byte) error {
	path = filepath.Join(s.folder, path)
	if err := s.reserve(path, len(data)); err != nil {
		return err
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	path = linkTarget(path)
	err := retryWhileBusy(fileIsBusy, func() error { return atomic.WriteFile(path, bytes.NewReader(data)) })
	if err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func makeFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	syncFolder(filepath.Dir(folder))
	return nil
}

// linkTarget follows symbolic links, even to a file that does not exist yet.
// Replacing the link itself would cut it from the file that its owner keeps elsewhere.
func linkTarget(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it holds the link just read
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// syncFolder makes a rename survive a power cut. Not every system can, Windows for
// one, and the file is in place either way.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// retryWhileBusy gives another process a moment to close a file.
func retryWhileBusy(busy func(error) bool, try func() error) error {
	const firstPause, lastPause = 5 * time.Millisecond, time.Second
	err := try()
	for pause := firstPause; err != nil && busy(err) && pause < lastPause; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}
