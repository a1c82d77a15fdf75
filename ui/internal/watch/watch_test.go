//go:build unix

package watch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// place is a watched path, folder/link, which leads to folder/file. Its clock is not the real one.
type place struct {
	*testing.T
	folder, link, file string
	changed            <-chan struct{}
}

func watching(t *testing.T, content string, script func(place)) {
	synctest.Test(t, func(t *testing.T) {
		folder := filepath.Join(t.TempDir(), "folder")
		p := place{T: t, folder: folder, link: filepath.Join(folder, "link"), file: filepath.Join(folder, "file")}
		p.make(content)
		p.changed, _ = File(p.link, t.Context().Done())
		synctest.Wait()
		script(p)
	})
}

func (p place) must(errs ...error) {
	p.Helper()
	if err := errors.Join(errs...); err != nil {
		p.Fatal(err)
	}
}

func write(path, content string) error { return os.WriteFile(path, []byte(content), 0o600) }

func (p place) make(content string) {
	p.must(os.Mkdir(p.folder, 0o700), write(p.file, content), os.Symlink("file", p.link))
}

func (p place) signalsWithin(limit time.Duration) bool {
	select {
	case <-p.changed:
		return true
	case <-time.After(limit):
		return false
	}
}

// signalsOnce also shows that a file at rest is not signalled.
func (p place) signalsOnce(limit time.Duration) {
	p.Helper()
	if !p.signalsWithin(limit) {
		p.Fatal("there was no signal")
	}
	if p.signalsWithin(5 * time.Second) {
		p.Fatal("there was a second signal")
	}
}

func TestThePathIsFollowedWhateverBecomesOfIt(t *testing.T) {
	t.Parallel()
	const soon = 300 * time.Millisecond
	watching(t, "one", func(p place) {
		other := filepath.Join(p.folder, "other")
		for _, step := range []struct {
			name string
			do   func()
		}{
			{"written", func() { p.must(write(p.file, "longer")) }},
			{"replaced", func() { p.must(write(other, "second"), os.Rename(other, p.file)) }},
			{"folder deleted", func() { p.must(os.RemoveAll(p.folder)) }},
			{"folder made again", func() { p.make("three") }},
			{"folder renamed away", func() { p.must(os.Rename(p.folder, p.folder+".old")); p.make("four") }},
			{"a pipe in its place", func() { p.must(os.Remove(p.file), syscall.Mkfifo(p.file, 0o600)) }},
			{"a file again", func() { p.must(os.Remove(p.file), write(p.file, "five")) }},
			{"link pointed elsewhere", func() { p.must(write(other, "six"), os.Remove(p.link), os.Symlink("other", p.link)) }},
			{"new target written", func() { p.must(write(other, "seven")) }},
			{"made unreadable", func() { p.must(os.Chmod(other, 0)) }},
		} {
			p.Log(step.name)
			step.do()
			p.signalsOnce(soon)
		}
	})
}

func TestAChangeThatKeepsTheSizeAndTheTime(t *testing.T) {
	t.Parallel()
	for size, limit := range map[int]time.Duration{10: 1100 * time.Millisecond, 10 << 20: 2100 * time.Millisecond} {
		start := strings.Repeat("x", size)
		watching(t, start+"1", func(p place) {
			saved := stat(p.file).ModTime()
			p.must(write(p.file, start+"2"), os.Chtimes(p.file, saved, saved))
			p.signalsOnce(limit)
		})
	}
}

func TestASaveDuringTheChecksumIsSignalledLater(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "file")
	p := place{T: t}
	p.must(write(path, "one"))
	w := &watcher{path: path, seen: stat(path)}
	w.takeChecksum()

	saved := w.seen.ModTime()
	p.must(write(path, "two"), os.Chtimes(path, saved, saved.Add(time.Hour)))
	w.quietLooks = looksPerChecksum
	if w.bytesChanged() {
		t.Fatal("there was a signal before the save had rested")
	}
	p.must(os.Chtimes(path, saved, saved)) // the save ends by putting the time back
	w.quietLooks = looksPerChecksum
	if !w.look() {
		t.Fatal("the save was never signalled")
	}
}

func TestAFileThatNeverRestsIsStillSignalled(t *testing.T) {
	t.Parallel()
	watching(t, "", func(p place) {
		for size := 1; !p.signalsWithin(rest / 3); size++ {
			if size > 100 {
				p.Fatal("there was no signal")
			}
			p.must(write(p.file, strings.Repeat("x", size)))
		}
	})
}
