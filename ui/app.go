// Package ui is the arcade's commands and flags: it parses a call, hands it to a
// seat or to the tracker, and prints what comes back.
package ui

import (
	"context"
	"fmt"

	"arcade/ui/internal/router"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/visit"
)

// app is one run of the program.
type app struct {
	System
	seat *seat.Seat
}

// Main runs the arcade, and returns its exit code: 0, or 1 for bad input or a
// failure, or 2 for a wrong call.
func Main(args []string, system System) int {
	a := newApp(system)
	err := a.seat.Run(func() error { return a.execute(args) })
	if err == nil {
		return 0
	}
	message, code := describe(err)
	fmt.Fprintln(a.Err, message)
	return code
}

func newApp(system System) *app {
	a := &app{System: system}
	a.seat = seat.New(context.Background(), seat.Outside{
		In: system.In, Out: system.Out, Err: system.Err,
		InIsTerminal: system.InIsTerminal, OutIsTerminal: system.OutIsTerminal, Environ: system.Environ,
		Show:   func(model *router.Model, wake <-chan struct{}) error { return system.Show(model, wake) },
		Folder: system.dataFolder(),
		Visit:  visit.Config{Now: system.Now, Seed: system.Seed, Files: diskFiles{}, Replay: a.replayOptions()},
		Tick:   system.Tick, Alarm: system.Alarm, OnSignal: system.OnSignal,
	})
	a.Out = a.seat.Out // which notices lost output
	return a
}
