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

// OpenFile is Open for one of options.Files, which is loaded again each time it is saved.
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

// patience is how long a load may take before a progress bar is worth its flicker.
const patience = 80 * time.Millisecond

// loader is the screen of long work: reading a file, or playing it under another rule.
type loader struct {
	kit.Still
	source *source
	// behind, if not nil, is shown meanwhile, and keeps the source.
	behind kit.Screen
	load   func(tracker.Progress) (*tracker.Timeline, error)
	done   func(*tracker.Timeline) kit.Screen

	started, finished bool
	waited            time.Duration
	failure           error

	// These are shared with the work in the background.
	moves, total atomic.Int64
	cancelled    atomic.Bool
}

func (l *loader) Title() (string, []string) { return title + " · " + l.source.name, nil }
func (l *loader) Rules() string             { return rules }
func (l *loader) Moving() bool              { return l.failure == nil }

func (l *loader) Keys() []kit.Key {
	return []kit.Key{kit.Bind("esc", "esc", "cancel").If(l.failure == nil).Navigate(func() kit.Next { return kit.Next{Back: true} })}
}

func (l *loader) Resize(width, height int) {
	if l.behind != nil {
		l.behind.Resize(width, height)
	}
}

func (l *loader) Update(event kit.Event) kit.Next {
	switch event := event.(type) {
	case kit.Tick:
		l.waited += time.Duration(event)
	case kit.Closed:
		l.cancelled.Store(true)
		if l.behind == nil && !l.finished {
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
	l.started, l.failure = true, nil
	return kit.Next{Work: func() func() kit.Next {
		timeline, err := l.load(l.progress)
		return func() kit.Next { return l.finish(timeline, err) }
	}}
}

func (l *loader) finish(timeline *tracker.Timeline, err error) kit.Next {
	l.failure, l.finished = err, err == nil
	switch {
	case err == nil:
		return kit.Next{Back: true, Open: l.done(timeline)}
	case l.behind == nil:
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
	case l.failure != nil:
		drawFault(c, "This file cannot be played", l.source, l.failure)
	case l.waited >= patience:
		moves, total := l.moves.Load(), l.total.Load()
		rows := c.Stack(1, 1, 1)
		rows[0].Centre(0, kit.Plain.Bold().Text("Loading…"))
		rows[1].Centre(0, kit.Bar(min(60, c.W-4), float64(moves)/float64(max(1, total)), kit.Accent)...)
		if total > 0 {
			rows[2].Centre(0, kit.Muted.Text(tracker.Grouped(moves)+" of "+tracker.Grouped(total)+" moves"))
		}
	case l.behind != nil:
		l.behind.View(c)
		c.Shield()
	}
}

// drawFault shows what is wrong with a file, and the line that it is on.
func drawFault(c kit.Canvas, heading string, from *source, err error) {
	words := []kit.Span{kit.Bad.Bold().Text(heading), kit.Plain.Text(tracker.Describe(from.name, err))}
	if fault, ok := errors.AsType[*tracker.FileError](err); ok && fault.Text != "" {
		words = append(words, kit.Gold.Text(kit.Clip(fmt.Sprintf("%d │ %s", fault.Line, asTyped(fault.Text)), min(c.W, 72)-4)))
	}
	if from.saved != nil && c.H >= 14 {
		words = append(words, kit.Muted.Text("It is read again as soon as you save it."))
	}
	c.Popup(kit.Bad, words...)
}

// asTyped shows a line's tabs, which would otherwise be spelled out.
func asTyped(line string) string { return strings.ReplaceAll(line, "\t", "→") }
