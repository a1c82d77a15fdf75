// Package watch reports when the contents of a path change.
//
// It polls a few times a second. File system notifications follow a file or folder
// rather than a path, so they stop when a folder is replaced or a link is retargeted,
// and many network drives do not send them at all.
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
	pollInterval = 200 * time.Millisecond
	// settleTime is how long a changed file must stay the same before it is reported.
	// Editors save in several steps.
	settleTime = 50 * time.Millisecond
	// maxUnsettledPolls limits the wait for a file that keeps changing.
	maxUnsettledPolls = 20

	// A file can change without changing its size or time, so its checksum is compared
	// too: once a second, or less often if that would average more than bytesPerPoll.
	pollsPerChecksum = 5
	bytesPerPoll     = 1 << 20
	maxChecksumBytes = 256 << 20
)

// File signals after each change, until stop is closed. Deleting or recreating the
// file counts as a change. The error is always nil.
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
	// unsettledPolls counts the polls that found a change not yet signalled.
	unsettledPolls int
	// pollsSinceChecksum counts the polls since the last checksum.
	pollsSinceChecksum int64
}

func (w *watcher) run(signals chan<- struct{}, stop <-chan struct{}) {
	w.takeChecksum()
	for {
		wait := pollInterval
		if w.unsettledPolls > 0 {
			wait = settleTime
		}
		select {
		case <-stop:
			return
		case <-time.After(wait):
		}
		if w.poll() {
			select {
			case signals <- struct{}{}:
			default: // a signal is already pending
			}
		}
	}
}

// poll reports whether it is time to signal a change.
func (w *watcher) poll() bool {
	before := w.seen
	w.seen = stat(w.path)
	switch {
	case !same(before, w.seen):
		w.unsettledPolls++
		if w.unsettledPolls < maxUnsettledPolls {
			return false
		}
	case w.unsettledPolls == 0:
		return w.bytesChanged()
	}
	w.unsettledPolls = 0
	w.takeChecksum()
	return true
}

// bytesChanged compares the file's checksum, if that is due.
func (w *watcher) bytesChanged() bool {
	w.pollsSinceChecksum++
	if w.seen == nil || w.pollsSinceChecksum < max(pollsPerChecksum, w.seen.Size()/bytesPerPoll) {
		return false
	}
	before := w.checksum
	w.takeChecksum()
	if !same(w.seen, stat(w.path)) { // a save began meanwhile; a later poll will report it
		w.checksum = before
	}
	return w.checksum != before
}

// takeChecksum ignores read errors, which are reported when the file is loaded.
func (w *watcher) takeChecksum() {
	sum := crc32.NewIEEE()
	if file, err := OpenRegular(w.path); err == nil {
		_, _ = io.CopyN(sum, file, maxChecksumBytes)
		_ = file.Close()
	}
	w.checksum, w.pollsSinceChecksum = sum.Sum32(), 0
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
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // in case it has just become a pipe
}
