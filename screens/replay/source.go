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
	// Outside may be nil, and then no file is reloaded.
	Outside Outside
	// Files may be nil, and then only the built-in examples can be opened.
	Files Files
}

// Outside is what the replay needs from the program around it.
type Outside interface {
	// Watch signals each time the bytes at a path have changed, until stop is closed. It gives nil if it cannot.
	Watch(path string, stop <-chan struct{}) (saved <-chan struct{})
	// ExpandTilde puts the home folder in place of a path's leading ~.
	ExpandTilde(path string) string
	// Discarded hears that a large timeline has been let go.
	Discarded()
	// Note tells the player what the reader had to guess. Any goroutine may call it.
	Note(file, note string)
}

var errCancelled = errors.New("cancelled")

// source is where a replay's file comes from. It passes from the loader to the
// screen, and ends with whichever is closed while it has it.
type source struct {
	name    string
	open    func() (io.ReadCloser, error)
	options Options
	// saved is nil for what cannot change, such as a pipe.
	saved <-chan struct{}
	ended chan struct{}
	end   func()
	// noted has the notes that have been told, as its keys.
	noted sync.Map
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
	if options.Outside != nil {
		s.saved = options.Outside.Watch(path, s.ended)
	}
	return s
}

// load reads the file, and stops as soon as the source ends.
func (s *source) load(rule tracker.Rule, at int64, progress tracker.Progress) (*tracker.Timeline, error) {
	file, err := s.open()
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, onPath.Err
	}
	if err != nil {
		return nil, err
	}
	loaded := make(chan struct{})
	defer close(loaded)
	go func() { // closing the file is what ends a read from a silent pipe
		select {
		case <-loaded:
		case <-s.ended:
		}
		_ = file.Close()
	}()
	return tracker.Load(file, tracker.Options{
		Rule: rule, Order: s.options.Order, Encoding: s.options.Encoding, At: at, Note: s.note,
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

// note is told once, and not again at every save.
func (s *source) note(note string) {
	if _, told := s.noted.LoadOrStore(note, true); !told && s.options.Outside != nil {
		s.options.Outside.Note(s.name, note)
	}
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
