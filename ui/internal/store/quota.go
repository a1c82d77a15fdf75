package store

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// quota bounds what the folder may hold. Measuring means walking the folder, so that is
// done only at first, and when a running sum of the writes says that it may be full.
type quota struct {
	mutex sync.Mutex
	// limit is in bytes, or 0 for none. The folder holds no more than atMost, unless that is 0.
	limit, atMost int64
}

// Limit refuses writes that would take the files in the folder past so many bytes.
func (s *Store) Limit(bytes int64) {
	s.quota.mutex.Lock()
	defer s.quota.mutex.Unlock()
	s.quota.limit = bytes
}

// reserve makes sure of the room to give a file a new size.
func (s *Store) reserve(path string, size int) error {
	q := &s.quota
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.limit == 0 {
		return nil
	}
	growth := int64(size)
	if old, err := os.Stat(path); err == nil {
		growth -= old.Size()
	}
	if q.atMost == 0 || q.atMost+growth > q.limit {
		q.atMost = folderSize(s.folder)
	}
	if growth > 0 && q.atMost+growth > q.limit {
		return fmt.Errorf("your data has reached its limit of %d KiB", q.limit>>10)
	}
	q.atMost += growth
	return nil
}

func folderSize(folder string) (bytes int64) {
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil // what cannot be read is not counted
		}
		if info, err := entry.Info(); err == nil {
			bytes += info.Size()
		}
		return nil
	})
	return bytes
}
