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

// fixture is a watched path, folder/link, that points to folder/file. It runs on a fake clock.
type fixture struct {
	*testing.T
	folder, link, file string
	changed            <-chan struct{}
}

func watching(t *testing.T, content string, script func(fixture)) {
	synctest.Test(t, func(t *testing.T) {
		folder := filepath.Join(t.TempDir(), "folder")
		p := fixture{T: t, folder: folder, link: filepath.Join(folder, "link"), file: filepath.Join(folder, "file")}
		p.make(content)
		p.changed, _ = File(p.link, t.Context().Done())
		synctest.Wait()
		script(p)
	})
}

func (p fixture) must(errs ...error) {
	p.Helper()
	if err := errors.Join(errs...); err != nil {
		p.Fatal(err)
	}
}

func write(path, content string) error { return os.WriteFile(path, []byte(content), 0o600) }

func (p fixture) make(content string) {
	p.must(os.Mkdir(p.folder, 0o700), write(p.file, content), os.Symlink("file", p.link))
}

func (p fixture) signalsWithin(limit time.Duration) bool {
	select {
	case <-p.changed:
		return true
	case <-time.After(limit):
		return false
	}
}

// signalsOnce expects one signal within limit, and then no more.
func (p fixture) signalsOnce(limit time.Duration) {
	p.Helper()
	if !p.signalsWithin(limit) {
		p.Fatal("there was no signal")
	}
	if p.signalsWithin(5 * time.Second) {
		p.Fatal("there was a second signal")
	}
}

func TestEveryKindOfChangeIsSignalled(t *testing.T) {
	t.Parallel()
	const soon = 300 * time.Millisecond
	watching(t, "one", func(p fixture) {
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
		watching(t, start+"1", func(p fixture) {
			saved := stat(p.file).ModTime()
			p.must(write(p.file, start+"2"), os.Chtimes(p.file, saved, saved))
			p.signalsOnce(limit)
		})
	}
}

func TestASaveDuringTheChecksumIsSignalledLater(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "file")
	p := fixture{T: t}
	p.must(write(path, "one"))
	w := &watcher{path: path, seen: stat(path)}
	w.takeChecksum()

	saved := w.seen.ModTime()
	p.must(write(path, "two"), os.Chtimes(path, saved, saved.Add(time.Hour)))
	w.pollsSinceChecksum = pollsPerChecksum
	if w.bytesChanged() {
		t.Fatal("there was a signal before the save had rested")
	}
	p.must(os.Chtimes(path, saved, saved)) // the save ends by putting the time back
	w.pollsSinceChecksum = pollsPerChecksum
	if !w.poll() {
		t.Fatal("the save was never signalled")
	}
}

func TestAFileThatKeepsChangingIsSignalled(t *testing.T) {
	t.Parallel()
	watching(t, "", func(p fixture) {
		for size := 1; !p.signalsWithin(settleTime / 3); size++ {
			if size > 100 {
				p.Fatal("there was no signal")
			}
			p.must(write(p.file, strings.Repeat("x", size)))
		}
	})
}
