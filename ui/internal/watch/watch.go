// Package watch tells when the bytes at a path have changed.
//
// It looks at the path a few times a second. A file system's own notices follow a
// file or a folder and not a path, so they fall silent when a folder is replaced or a
// link is pointed elsewhere, and many network drives send none.
package watch

import (
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"
)

const (
	betweenLooks = 200 * time.Millisecond
	// rest is how long a changed file must stay as it is. Editors write in several steps.
	rest = 50 * time.Millisecond
	// mostRestlessLooks is when to stop waiting for a file that keeps changing.
	mostRestlessLooks = 20

	// A file can change and keep its size and its time, so its bytes are compared too:
	// once a second, or less often if that would read more than bytesPerLook on average.
	looksPerChecksum = 5
	bytesPerLook     = 1 << 20
	mostBytesSummed  = 256 << 20
)

// File signals after each change, until stop is closed. That the file has gone, or
// has come back, is a change too. It never fails.
func File(path string, stop <-chan struct{}) (changed <-chan struct{}, err error) {
	signals := make(chan struct{}, 1)
	w := &watcher{path: path, seen: stat(path)}
	go w.run(signals, stop)
	return signals, nil
}

type watcher struct {
	path     string
	seen     fs.FileInfo // nil if nothing was there
	checksum uint32
	// restlessLooks have each found a change that is not yet signalled.
	restlessLooks int
	// quietLooks have passed since the checksum was taken.
	quietLooks int64
}

func (w *watcher) run(signals chan<- struct{}, stop <-chan struct{}) {
	w.takeChecksum()
	for {
		wait := betweenLooks
		if w.restlessLooks > 0 {
			wait = rest
		}
		select {
		case <-stop:
			return
		case <-time.After(wait):
		}
		if w.look() {
			select {
			case signals <- struct{}{}:
			default: // the last one has not been taken yet
			}
		}
	}
}

// look reports whether it is time to signal a change.
func (w *watcher) look() bool {
	before := w.seen
	w.seen = stat(w.path)
	switch {
	case !same(before, w.seen):
		w.restlessLooks++
		if w.restlessLooks < mostRestlessLooks {
			return false
		}
	case w.restlessLooks == 0:
		return w.bytesChanged()
	}
	w.restlessLooks = 0
	w.takeChecksum()
	return true
}

// bytesChanged compares the file's checksum, if that is due.
func (w *watcher) bytesChanged() bool {
	w.quietLooks++
	if w.seen == nil || w.quietLooks < max(looksPerChecksum, w.seen.Size()/bytesPerLook) {
		return false
	}
	before := w.checksum
	w.takeChecksum()
	if !same(w.seen, stat(w.path)) { // a save began meanwhile, and is left to a later look
		w.checksum = before
	}
	return w.checksum != before
}

// takeChecksum sums what can be read. Whoever loads the file is told of any error.
func (w *watcher) takeChecksum() {
	sum := crc32.NewIEEE()
	if file, err := OpenRegular(w.path); err == nil {
		_, _ = io.CopyN(sum, file, mostBytesSummed)
		_ = file.Close()
	}
	w.checksum, w.quietLooks = sum.Sum32(), 0
}

func stat(path string) fs.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	return info
}

func same(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime())
}

var errNotRegular = errors.New("a pipe, a folder or a device is in the file's place")

// OpenRegular opens a regular file, and refuses anything else at once. A plain open
// of a named pipe would wait for a writer, perhaps for ever.
func OpenRegular(path string) (io.ReadCloser, error) {
	if info := stat(path); info != nil && !info.Mode().IsRegular() {
		return nil, errNotRegular // even opening a pipe would disturb its writer
	}
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // in case one has come since
}
