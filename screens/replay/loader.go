package replay

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Open loads a file in the background and then plays it, or shows what is wrong with it.
func Open(name string, open func() (io.ReadCloser, error), options Options) kit.Screen {
	return openSource(newSource(name, open, options))
}

// OpenFile is like Open for a path in options.Files. The file is reloaded when it changes.
func OpenFile(path string, options Options) kit.Screen { return openSource(fileSource(path, options)) }

func openSource(from *source) kit.Screen {
	at := from.options.At
	return &loader{
		source: from,
		load: func(progress tracker.Progress) (*tracker.Timeline, error) {
			return from.load(from.options.Rule, at, progress)
		},
		done: func(timeline *tracker.Timeline) kit.Screen { return newScreen(from, timeline) },
	}
}

// progressDelay is how long a load runs before the progress bar appears, to avoid flicker.
const progressDelay = 80 * time.Millisecond

// loader is the screen shown while a file is read, or replayed under another rule.
type loader struct {
	kit.StaticScreen
	source *source
	// previous, if not nil, is shown during the load. It owns the source.
	previous kit.Screen
	load     func(tracker.Progress) (*tracker.Timeline, error)
	done     func(*tracker.Timeline) kit.Screen

	started, finished bool
	waited            time.Duration
	loadErr           error

	// These are shared with the background goroutine.
	moves, total atomic.Int64
	cancelled    atomic.Bool
}

func (l *loader) Title() (string, []string) { return title + " · " + l.source.name, nil }
func (l *loader) Rules() string             { return rules }
func (l *loader) Moving() bool              { return l.loadErr == nil }

func (l *loader) Keys() []kit.Key {
	return []kit.Key{kit.Bind("esc", "esc", "cancel").If(l.loadErr == nil).Navigate(func() kit.Next { return kit.Next{Back: true} })}
}

func (l *loader) Resize(width, height int) {
	if l.previous != nil {
		l.previous.Resize(width, height)
	}
}

func (l *loader) Update(event kit.Event) kit.Next {
	switch event := event.(type) {
	case kit.Tick:
		l.waited += time.Duration(event)
	case kit.Closed:
		l.cancelled.Store(true)
		if l.previous == nil && !l.finished {
			l.source.end()
		}
		return kit.Next{}
	}
	if l.started {
		return kit.Next{}
	}
	return l.start()
}

func (l *loader) start() kit.Next {
	l.started, l.loadErr = true, nil
	return kit.Next{Work: func() func() kit.Next {
		timeline, err := l.load(l.progress)
		return func() kit.Next { return l.finish(timeline, err) }
	}}
}

func (l *loader) finish(timeline *tracker.Timeline, err error) kit.Next {
	l.loadErr, l.finished = err, err == nil
	switch {
	case err == nil:
		return kit.Next{Back: true, Open: l.done(timeline)}
	case l.previous == nil:
		return l.source.whenSaved(l.start)
	}
	return kit.Next{}
}

func (l *loader) progress(moves, total int64) error {
	l.moves.Store(moves)
	l.total.Store(total)
	if l.cancelled.Load() {
		return errCancelled
	}
	return nil
}

func (l *loader) View(c kit.Canvas) {
	switch {
	case l.loadErr != nil:
		drawError(c, "This file cannot be played", l.source, l.loadErr)
	case l.waited >= progressDelay:
		moves, total := l.moves.Load(), l.total.Load()
		rows := c.Stack(1, 1, 1)
		rows[0].Centre(0, kit.Plain.Bold().Text("Loading…"))
		rows[1].Centre(0, kit.Bar(min(60, c.W-4), float64(moves)/float64(max(1, total)), kit.Accent)...)
		if total > 0 {
			rows[2].Centre(0, kit.Muted.Text(tracker.Grouped(moves)+" of "+tracker.Grouped(total)+" moves"))
		}
	case l.previous != nil:
		l.previous.View(c)
		c.ClearMouseHandlers()
	}
}

// drawError shows an error in a popup, with the offending line.
func drawError(c kit.Canvas, heading string, from *source, err error) {
	message, command := describeError(from.name, err)
	words := []kit.Span{kit.Bad.Bold().Text(heading), kit.Plain.Text(message)}
	if command != "" {
		words = append(words, kit.Accent.Text(command))
	} else if fileErr, ok := errors.AsType[*tracker.FileError](err); ok && fileErr.Text != "" {
		words = append(words, kit.Gold.Text(kit.Clip(fmt.Sprintf("%d │ %s", fileErr.Line, showTabs(fileErr.Text)), min(c.W, 72)-4)))
	}
	if from.saved != nil && c.H >= 14 {
		words = append(words, kit.Muted.Text("It is reloaded as soon as you save it."))
	}
	c.Popup(kit.Bad, words...)
}

// describeError is like tracker.Describe, but for a file that needs --encoding it also
// returns the command to run, because the picker takes no flags.
func describeError(file string, err error) (message, command string) {
	message = tracker.Describe(file, err)
	encodingErr, ok := errors.AsType[*tracker.EncodingError](err)
	if !ok || encodingErr.Given != "" {
		return message, ""
	}
	name, suits := encodingErr.Suggestion()
	advice := "this is not UTF-8. Save it as CSV UTF-8, or name its encoding. For " + suits + ", quit and run:"
	return strings.Replace(message, err.Error(), advice, 1), "arcade replay --encoding " + name + " FILE"
}

// showTabs shows tabs as arrows. They would otherwise be escaped.
func showTabs(line string) string { return strings.ReplaceAll(line, "\t", "→") }
