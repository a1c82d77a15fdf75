// Package visit is one player's time in the arcade: the menu, continuing or
// starting games, the daily, the statistics and exports. All that it needs is
// handed in, so any number of visits can run in one process.
package visit

import (
	"context"
	"io"
	"time"

	"arcade/game"
	"arcade/game/live"
	"arcade/screens/replay"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/store"
)

// Config is what a visit is given.
type Config struct {
	Now func() time.Time
	// Seed picks the seed of a game that was given none.
	Seed  func() uint64
	Store *store.Store
	// Files is nil for a visit that may write none.
	Files Files
	// Compute, if not nil, runs a dealer when it is its turn, and returns once that is done.
	Compute func(work func())
	// Notify tells the player something, from any goroutine.
	Notify func(message string)
	// Alert shows the hall's notice, from any goroutine.
	Alert func(live.Notice)
	// Copy asks the terminal to put text on the clipboard.
	Copy func(text string)
	// ASCII reports whether the player has asked for nothing but ASCII.
	ASCII func() bool
	// Replay is how the menu's replay opens files.
	Replay replay.Options
	// Hall is nil except on a server.
	Hall *hall.Visitor
	// Key is the type and fingerprint of a visitor's SSH key, if they have one.
	Key string
	// GuestNotice, if not empty, says why nothing of this visit is kept.
	GuestNotice string
}

// Files is where exports are written.
type Files interface {
	// CreateNew fails with fs.ErrExist if the path is taken.
	CreateNew(path string) (io.WriteCloser, error)
	Remove(path string) error
	// ExpandPath does what a shell leaves undone after the = of a flag.
	ExpandPath(path string) string
	// ExportFolder makes the folder for exports that the player gives no path for.
	ExportFolder() (string, error)
}

// Visit is one player's time in the arcade.
type Visit struct {
	ctx    context.Context
	config Config
	store  *store.Store
	export exporter
	shared string
}

// New begins a visit, which is over when the context is.
func New(ctx context.Context, config Config) *Visit {
	return &Visit{ctx: ctx, config: config, store: config.Store, export: exporter{files: config.Files}}
}

// Done is closed when the visit has to end.
func (v *Visit) Done() <-chan struct{} { return v.ctx.Done() }

// Leave is called once the screens have closed. It writes any export that is still
// pending, and returns what the player shared, to be printed.
func (v *Visit) Leave() (shared string, err error) { return v.shared, v.export.finish() }

// Identity returns a visitor's name and key. Both are empty except on a server.
func (v *Visit) Identity() (name, key string) {
	if v.config.Hall == nil {
		return "", ""
	}
	return v.config.Hall.Name(), v.config.Key
}

// Today returns the local date.
func (v *Visit) Today() time.Time { return game.DateOf(v.config.Now()) }

func (v *Visit) progress(of store.Filter) *game.Progress {
	return game.NewProgress(v.store.History(of))
}

// Sync waits until every game is stored. If one cannot be, the player is told.
func (v *Visit) Sync() { v.store.Sync() }

func (v *Visit) compute(work func()) {
	if v.config.Compute == nil {
		work()
		return
	}
	v.config.Compute(work)
}
