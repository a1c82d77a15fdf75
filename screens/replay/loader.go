package replay

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Options says how a file is to be played. The zero value plays it from the start.
type Options struct {
	Rule tracker.Rule
	// Speed is in moves a second, or 0 to suit the file's length.
	Speed  float64
	At     int64
	Paused bool
}

// Open loads a file in the background and then plays it, or shows what is wrong with it.
func Open(name string, open func() (io.ReadCloser, error), options Options) kit.Screen {
	return &loader{
		name: name,
		load: func(progress tracker.Progress) (*tracker.Timeline, error) {
			file, err := open()
			if err != nil {
				return nil, err
			}
			defer file.Close()
			return tracker.Load(file, tracker.Options{Rule: options.Rule, At: options.At, Progress: progress})
		},
		done: func(timeline *tracker.Timeline) kit.Screen { return newScreen(name, timeline, options) },
	}
}

// patience is how long a load may take before a progress bar is worth its flicker.
const patience = 80 * time.Millisecond

type loader struct {
	kit.Still
	name   string
	behind kit.Screen // shown meanwhile, if not nil
	load   func(tracker.Progress) (*tracker.Timeline, error)
	done   func(*tracker.Timeline) kit.Screen

	started bool
	waited  time.Duration
	failure error

	// These are shared with the work in the background.
	moves, total atomic.Int64
	cancelled    atomic.Bool
}

func (l *loader) Title() (string, []string) { return title + " · " + l.name, nil }
func (l *loader) Rules() string             { return rules }
func (l *loader) Moving() bool              { return l.failure == nil }

func (l *loader) Keys() []kit.Key {
	return []kit.Key{kit.Bind("esc", "esc", "cancel").If(l.failure == nil).Go(func() kit.Next {
		l.cancelled.Store(true)
		return kit.Next{Back: true}
	})}
}

func (l *loader) Resize(width, height int) {
	if l.behind != nil {
		l.behind.Resize(width, height)
	}
}

func (l *loader) Update(event kit.Event) kit.Next {
	if elapsed, ok := event.(kit.Tick); ok {
		l.waited += time.Duration(elapsed)
	}
	if l.started {
		return kit.Next{}
	}
	l.started = true
	return kit.Next{Work: func() func() kit.Next {
		timeline, err := l.load(l.progress)
		return func() kit.Next {
			if l.failure = err; err != nil {
				return kit.Next{}
			}
			return kit.Next{Back: true, Open: l.done(timeline)}
		}
	}}
}

func (l *loader) progress(moves, total int64) error {
	l.moves.Store(moves)
	l.total.Store(total)
	if l.cancelled.Load() {
		return errors.New("cancelled")
	}
	return nil
}

func (l *loader) View(c kit.Canvas) {
	switch moves, total := l.moves.Load(), l.total.Load(); {
	case l.failure != nil:
		var line kit.Span
		if fault, ok := errors.AsType[*tracker.FileError](l.failure); ok && fault.Text != "" {
			line = kit.Gold.Text(kit.Clip(fmt.Sprintf("%d │ %s", fault.Line, fault.Text), min(c.W, 72)-4))
		}
		c.Popup(kit.Bad, kit.Bad.Bold().Text("This file cannot be played"), kit.Plain.Text(tracker.Describe(l.name, l.failure)), line)
	case l.waited >= patience:
		rows := c.Stack(1, 1, 1)
		rows[0].Centre(0, kit.Plain.Bold().Text("Loading…"))
		rows[1].Centre(0, kit.Bar(min(60, c.W-4), float64(moves)/float64(max(1, total)), kit.Accent)...)
		if total > 0 {
			rows[2].Centre(0, kit.Muted.Text(tracker.Grouped(moves)+" of "+tracker.Grouped(total)+" moves"))
		}
	case l.behind != nil:
		l.behind.View(c)
	}
}
