package tty

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
)

// timeout is long, because its only purpose is to end a test that has hung.
const timeout = 30 * time.Second

// Options describes the terminal.
type Options struct {
	Width, Height int
	// Silent makes it answer no queries.
	Silent bool
	// ReportsNoSize makes it say that it is 0×0, as a serial console does.
	ReportsNoSize bool
	// NoAlternateScreen makes it ignore the alternate screen, as GNU screen does by default.
	NoAlternateScreen bool
	// BytesPerSecond, if not 0, limits how fast it reads output.
	BytesPerSecond int
}

// Screen is a terminal emulator fed with a program's output.
type Screen struct {
	keys    io.Writer
	changed chan struct{}
	// ended is closed once all the output is on the screen.
	ended chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	lastRead time.Time
}

func newScreen(output io.Reader, keys io.Writer, options Options) *Screen {
	s := &Screen{keys: keys, changed: make(chan struct{}, 1), ended: make(chan struct{}), emulator: vt.NewEmulator(options.Width, options.Height)}
	go func() {
		if !options.Silent {
			_, _ = io.Copy(keys, s.emulator)
		}
		_, _ = io.Copy(io.Discard, s.emulator) // or the emulator would block at its next answer
	}()
	reads := make(chan chunk, 1024)
	go s.read(output, reads, options.BytesPerSecond)
	go s.emulate(reads, options)
	return s
}

// Type sends keys.
func (s *Screen) Type(keys string) { _, _ = io.WriteString(s.keys, keys) }

func (s *Screen) resize(width, height int) {
	s.Look(func(screen *vt.Emulator) { screen.Resize(max(1, width), max(1, height)) })
}

func (s *Screen) close() {
	if pipe, ok := s.emulator.InputPipe().(io.Closer); ok {
		_ = pipe.Close()
	}
}

// chunk is the result of one read, and its time. Reading does not wait for the emulator, whose
// time would otherwise be counted as the program's.
type chunk struct {
	bytes []byte
	at    time.Time
}

func (s *Screen) read(output io.Reader, reads chan<- chunk, bytesPerSecond int) {
	defer close(reads)
	buffer := make([]byte, 64<<10)
	if bytesPerSecond > 0 {
		buffer = buffer[:bytesPerSecond/50]
	}
	for {
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		if bytesPerSecond > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(bytesPerSecond))
		}
		reads <- chunk{at: time.Now(), bytes: slices.Clone(buffer[:n])}
	}
}

var alternateScreen = regexp.MustCompile(`\x1b\[\?1049[hl]`)

func (s *Screen) emulate(reads <-chan chunk, options Options) {
	defer close(s.ended)
	for r := range reads {
		s.mutex.Lock()
		s.raw, s.lastRead = append(s.raw, r.bytes...), r.at
		if options.NoAlternateScreen {
			r.bytes = alternateScreen.ReplaceAll(r.bytes, nil)
		}
		_, _ = s.emulator.Write(r.bytes)
		s.mutex.Unlock()
		select {
		case s.changed <- struct{}{}:
		default:
		}
	}
}

// Look calls at with the emulator locked.
func (s *Screen) Look(at func(*vt.Emulator)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at(s.emulator)
}

// Text returns the screen's contents.
func (s *Screen) Text() (text string) {
	s.Look(func(screen *vt.Emulator) { text = screen.String() })
	return text
}

// Output returns all the output so far, and the time of the last read.
func (s *Screen) Output() (raw string, at time.Time) {
	s.Look(func(*vt.Emulator) { raw, at = string(s.raw), s.lastRead })
	return raw, at
}

// Written is like Output, but returns only the length, which avoids a copy.
func (s *Screen) Written() (bytes int, at time.Time) {
	s.Look(func(*vt.Emulator) { bytes, at = len(s.raw), s.lastRead })
	return bytes, at
}

// Until waits for condition to be true, checking it after each piece of output.
func (s *Screen) Until(what string, condition func() bool) error {
	for deadline := time.After(timeout); !condition(); {
		select {
		case <-s.changed:
		case <-deadline:
			return fmt.Errorf("gave up waiting for %s; the screen is:\n%s", what, s.Text())
		}
	}
	return nil
}

// Await waits for text to be on the screen.
func (s *Screen) Await(text string) error {
	return s.Until(text, func() bool { return strings.Contains(s.Text(), text) })
}
