// Package ui is the arcade's commands and flags: it parses a call, hands it to a
// session or to the tracker, and prints what comes back.
package ui

import (
	"context"
	"fmt"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/command"
	"arcade/ui/internal/router"
	"arcade/ui/internal/session"
	"arcade/ui/internal/store"
	"arcade/ui/internal/visit"
)

// app is one run of the program.
type app struct {
	System
	session *session.Session
	db      *store.Database
}

// Main runs the arcade, and returns its exit code: 0, or 1 for bad input or a
// failure, or 2 for a usage error.
func Main(args []string, system System) int {
	a := newApp(system)
	defer a.db.Close()
	err := a.session.Run(func() error { return command.Execute(a.session, a.rootCommand(), args, nil) })
	if err == nil {
		return 0
	}
	message, code := describe(err)
	fmt.Fprintln(a.Err, message)
	return code
}

func newApp(system System) *app {
	a := &app{System: system}
	a.db = store.New(store.Options{
		Folder: system.dataFolder(), Restore: catalog.Restore, Now: system.Now, Progress: a.showImport,
		Warn: func(message string) { a.session.Notices.Post(message) },
	})
	a.session = session.New(context.Background(), session.Config{
		In: system.In, Out: system.Out, Err: system.Err,
		InIsTerminal: system.InIsTerminal, OutIsTerminal: system.OutIsTerminal, Environ: system.Environ,
		Show:     func(model *router.Model, wake <-chan struct{}) error { return system.Show(model, wake) },
		Database: a.db,
		Visit:    visit.Config{Now: system.Now, Seed: system.Seed, Files: diskFiles{system}, Replay: a.replayOptions()},
		Tick:     system.Tick, Alarm: system.Alarm, OnSignal: system.OnSignal,
	})
	a.Out = a.session.Out // it records a failed write, so that lost output is an error
	return a
}

// showImport shows how far the import of an earlier release's files has come. Off a terminal it prints only the first and last lines.
func (a *app) showImport(done, total int) {
	line := fmt.Sprintf("Importing your games: %d of %d", done, total)
	if total == 0 {
		line = "Waiting for another copy to import your games"
	}
	switch {
	case a.ErrIsTerminal && total > 0 && done == total:
		fmt.Fprintf(a.Err, "\r%-50s\n", line)
	case a.ErrIsTerminal:
		fmt.Fprintf(a.Err, "\r%-50s", line)
	case total > 0 && (done == 0 || done == total):
		fmt.Fprintln(a.Err, line)
	}
}
