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
	"arcade/ui/internal/serve"
	"arcade/ui/internal/session"
	"arcade/ui/internal/store"
	"arcade/ui/internal/visit"
)

// host gives each of a server's visitors a session. It shares the clock and the random seeds,
// and nothing else of the process: no files, no variables, no signals.
type host struct {
	// shared is the part of a visit's configuration that is the same for all.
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
	err := h.runSession(ctx, visitor)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil: // the server tells them why
		return session.ExitFailure
	case errors.Is(err, command.ErrNoTerminal) && visitor.Device == nil:
		err = fmt.Errorf("%w, or ask for a terminal with ssh -t", err)
	}
	message, code := session.Describe(err)
	if code == session.ExitFailure {
		visitor.Log.Warn("command failed", "error", err)
	}
	fmt.Fprintln(visitor.Err, h.withoutPaths(message))
	return code
}

func (h *host) runSession(ctx context.Context, visitor serve.Visitor) error {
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
	config := session.Config{
		In: visitor.In, Out: visitor.Out, Err: visitor.Err, Environ: visitor.Environ,
		InIsTerminal: visitor.Device != nil, OutIsTerminal: visitor.Device != nil, Show: session.ShowOn(visitor.Device),
		Database: h.db, Player: store.Player{Key: visitor.Fingerprint, Guest: member.Guest(), Name: member.Name},
		Visit: h.shared, OnTitle: member.Doing,
		RewordWarning: func(warning string) string {
			visitor.Log.Warn("trouble with stored games", "warning", warning)
			return h.withoutPaths(warning)
		},
	}
	config.Visit.Hall, config.Visit.Key = member, strings.TrimSpace(visitor.KeyType+" "+visitor.Fingerprint)
	switch {
	case visitor.Fingerprint == "":
		config.Visit.GuestNotice = "you came with no key, so you are a guest, and nothing is kept"
	case member.Guest():
		config.Visit.GuestNotice = store.ErrFull.Error() + ", so you are a guest, and nothing is kept"
	}
	s := session.New(ctx, config)
	return s.Run(func() error {
		return command.RunForVisitor(s, visitor.Words, func(name string) {
			visitor.Log.Info("command", "name", member.Name(), "command", cmp.Or(name, "menu"))
			member.Doing(name)
			if member.Guest() {
				fmt.Fprintln(s.Err, "arcade:", config.Visit.GuestNotice)
			}
		})
	})
}

// withoutPaths keeps the server's folder out of a message to a visitor.
func (h *host) withoutPaths(message string) string {
	return strings.ReplaceAll(message, h.folder, "the server's data")
}
