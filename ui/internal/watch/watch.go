// Package watch tells when a file has been saved.
package watch

import (
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long a file must rest before it counts as saved. Editors write in several steps.
const quiet = 60 * time.Millisecond

// File signals after each save, until stop is closed. It watches the file's folder,
// since many editors save by putting a new file in the old one's place.
func File(path string, stop <-chan struct{}) (saved <-chan struct{}, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	for _, file := range []string{path, target} {
		if err := watcher.Add(filepath.Dir(file)); err != nil {
			_ = watcher.Close()
			return nil, err
		}
	}
	signals := make(chan struct{}, 1)
	go relay(watcher, filepath.Base(path), filepath.Base(target), signals, stop)
	return signals, nil
}

func relay(watcher *fsnotify.Watcher, name, targetName string, signals chan<- struct{}, stop <-chan struct{}) {
	defer watcher.Close()
	var rested <-chan time.Time
	for {
		select {
		case event := <-watcher.Events:
			changed := filepath.Base(event.Name)
			if (changed == name || changed == targetName) && event.Op != fsnotify.Chmod {
				rested = time.After(quiet)
			}
		case <-watcher.Errors: // events were lost, and a save may be among them
			rested = time.After(quiet)
		case <-rested:
			select {
			case signals <- struct{}{}:
			default: // the last one has not been taken yet
			}
		case <-stop:
			return
		}
	}
}
