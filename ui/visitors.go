package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"arcade/ui/internal/command"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/serve"
	"arcade/ui/internal/store"
	"arcade/ui/internal/visit"
)

// host gives each of a server's visitors a seat. It hands on the clock and the dice,
// and nothing else of the process: no files, no variables, no signals.
type host struct {
	// shared is the part of a visit's outside that is the same for all.
	shared visit.Config
	folder string
	db     *store.Database
	hall   *hall.Hall
}

func newHost(system System, folder string, db *store.Database, sharedHall *hall.Hall) *host {
	// One core is left for keys. But with one worker, a long plan would hold up every deal.
	workers := make(chan struct{}, max(2, runtime.GOMAXPROCS(0)-1))
	compute := func(work func()) {
		workers <- struct{}{}
		defer func() { <-workers }()
		work()
	}
	return &host{shared: visit.Config{Now: system.Now, Seed: system.Seed, Compute: compute}, folder: folder, db: db, hall: sharedHall}
}

func (h *host) receive(ctx context.Context, visitor serve.Visitor) (code int) {
	err := h.seat(ctx, visitor)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil: // the server tells them why
		return seat.ExitFailure
	case errors.Is(err, command.ErrNoTerminal) && visitor.Device == nil:
		err = fmt.Errorf("%w, or ask for a terminal with ssh -t", err)
	}
	message, code := seat.Describe(err)
	if code == seat.ExitFailure {
		visitor.Log.Warn("command failed", "error", err)
	}
	fmt.Fprintln(visitor.Err, h.withoutPaths(message))
	return code
}

func (h *host) seat(ctx context.Context, visitor serve.Visitor) error {
	member, err := h.hall.Enter(visitor.Fingerprint, visitor.User)
	if err != nil {
		return err
	}
	defer member.Leave()
	member.SetPing(visitor.Ping)
	defer func() {
		if notice := member.ExitNotice(); notice != "" && ctx.Err() == nil {
			fmt.Fprintln(visitor.Err, "arcade:", notice)
		}
	}()
	outside := seat.Outside{
		In: visitor.In, Out: visitor.Out, Err: visitor.Err, Environ: visitor.Environ,
		InIsTerminal: visitor.Device != nil, OutIsTerminal: visitor.Device != nil, Show: seat.On(visitor.Device),
		Database: h.db, Player: store.Player{Key: visitor.Fingerprint, Guest: member.Guest(), Name: member.Name},
		Visit: h.shared, OnTitle: member.Doing,
		Reword: func(warning string) string {
			visitor.Log.Warn("trouble with stored games", "warning", warning)
			return h.withoutPaths(warning)
		},
	}
	outside.Visit.Hall, outside.Visit.Key = member, strings.TrimSpace(visitor.KeyType+" "+visitor.Fingerprint)
	switch {
	case visitor.Fingerprint == "":
		outside.Visit.GuestNotice = "you came with no key, so you are a guest, and nothing is kept"
	case member.Guest():
		outside.Visit.GuestNotice = store.ErrFull.Error() + ", so you are a guest, and nothing is kept"
	}
	s := seat.New(ctx, outside)
	return s.Run(func() error {
		return command.RunForVisitor(s, visitor.Words, func(name string) {
			visitor.Log.Info("command", "name", member.Name(), "command", cmp.Or(name, "menu"))
			member.Doing(name)
			if member.Guest() {
				fmt.Fprintln(s.Err, "arcade:", outside.Visit.GuestNotice)
			}
		})
	})
}

// withoutPaths keeps the server's folder out of a message to a visitor.
func (h *host) withoutPaths(message string) string {
	return strings.ReplaceAll(message, h.folder, "the server's data")
}
