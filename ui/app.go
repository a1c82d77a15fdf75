// Package ui is the arcade's commands and flags: it parses a call, hands it to a
// visit or to the tracker, and prints what comes back.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"

	"arcade/tracker"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/router"
	"arcade/ui/internal/visit"
)

// app is one run of the program.
type app struct {
	System
	// ctx ends when the player wants out at once, and interrupt ends it.
	ctx       context.Context
	interrupt func()
	looks     looks
	notices   *router.Notices
	visit     *visit.Visit
}

// Main runs the arcade, and returns its exit code: 0, or 1 for bad input or a
// failure, or 2 for a wrong call.
func Main(args []string, system System) int {
	out := &watchedWriter{Writer: system.Out}
	system.Out = out
	a := newApp(system)
	defer a.interrupt()
	err := a.execute(args)
	for _, notice := range a.notices.Unseen() {
		fmt.Fprintln(a.Err, "arcade:", tracker.Printable(notice))
	}
	err = cmp.Or(err, out.err)
	if err == nil {
		return 0
	}
	message, code := describe(err)
	fmt.Fprintln(a.Err, message)
	return code
}

func newApp(system System) *app {
	a := &app{System: system, notices: router.NewNotices()}
	a.ctx, a.interrupt = context.WithCancel(context.Background())
	a.visit = visit.New(a.ctx, visit.Outside{
		Now:    system.Now,
		Seed:   system.Seed,
		Store:  catalog.OpenStore(a.ctx, system.dataFolder(), a.notices.Post),
		Files:  diskFiles{},
		Notify: a.notices.Post,
		Replay: a.replayOptions(),
		Copy:   func(text string) { fmt.Fprint(system.Out, ansi.SetSystemClipboard(text)) },
	})
	return a
}

// catchSignals has the signals that would kill the program end a.ctx instead,
// until release is called.
func (a *app) catchSignals() (release func()) {
	if a.OnSignal == nil {
		return func() {}
	}
	return a.OnSignal(a.interrupt)
}

// watchedWriter remembers its first error, so that no lost output ends in success.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}
