package replay

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"sync"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Options says how a file is to be played. The zero value plays it from the start.
type Options struct {
	Rule     tracker.Rule
	Order    tracker.Order
	Encoding tracker.Encoding
	// Speed is in moves a second, or 0 to suit the file's length.
	Speed  float64
	At     int64
	Paused bool
	// Deps may be nil, and then no file is reloaded.
	Deps Deps
	// Files may be nil, and then only the built-in examples can be opened.
	Files Files
}

// Deps is what the replay needs from the rest of the program.
type Deps interface {
	// Watch signals each change to the file at path, until stop is closed. It returns
	// nil if the file cannot be watched.
	Watch(path string, stop <-chan struct{}) (saved <-chan struct{})
	// ExpandTilde replaces a path's leading ~ with the home folder.
	ExpandTilde(path string) string
	// Discarded is called when a large timeline is no longer needed.
	Discarded()
}

var errCancelled = errors.New("cancelled")

// source is where a replay's file comes from. The loader owns it first and then the
// screen. Its owner calls end when it is closed.
type source struct {
	name    string
	open    func() (io.ReadCloser, error)
	options Options
	// saved is nil for input that cannot change, such as a pipe.
	saved <-chan struct{}
	ended chan struct{}
	end   func()
}

func newSource(name string, open func() (io.ReadCloser, error), options Options) *source {
	s := &source{name: name, open: open, options: options, ended: make(chan struct{})}
	s.end = sync.OnceFunc(func() { close(s.ended) })
	return s
}

func fileSource(path string, options Options) *source {
	name, files := filepath.Base(path), options.Files
	if files == nil {
		return newSource(name, func() (io.ReadCloser, error) { return nil, errNoFiles }, options)
	}
	if info, err := files.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe is read only once
		return newSource(name, func() (io.ReadCloser, error) { return files.Open(path) }, options)
	}
	s := newSource(name, func() (io.ReadCloser, error) { return files.OpenRegular(path) }, options)
	if options.Deps != nil {
		s.saved = options.Deps.Watch(path, s.ended)
	}
	return s
}

// load reads the file, and stops as soon as the source ends.
func (s *source) load(rule tracker.Rule, at int64, progress tracker.Progress) (*tracker.Timeline, error) {
	file, err := s.open()
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err
	}
	if err != nil {
		return nil, err
	}
	loaded := make(chan struct{})
	defer close(loaded)
	go func() { // closing the file unblocks a read from an idle pipe
		select {
		case <-loaded:
		case <-s.ended:
		}
		_ = file.Close()
	}()
	return tracker.Load(file, tracker.Options{
		Rule: rule, Order: s.options.Order, Encoding: s.options.Encoding, At: at,
		Progress: func(done, total int64) error {
			select {
			case <-s.ended:
				return errCancelled
			default:
				return progress(done, total)
			}
		},
	})
}

// whenSaved waits in the background for the file's next save, and then calls act.
func (s *source) whenSaved(act func() kit.Next) kit.Next {
	if s.saved == nil {
		return kit.Next{}
	}
	return kit.Next{Work: func() func() kit.Next {
		select {
		case <-s.saved:
			return act
		case <-s.ended:
			return func() kit.Next { return kit.Next{} }
		}
	}}
}
