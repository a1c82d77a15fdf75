//go:build !unix

package serve

import (
	"context"
	"log/slog"
)

// CatchSignals only calls catch. The other signals that a server handles exist only on Unix.
func CatchSignals(parent context.Context, catch func() (release func()), _ *slog.Logger) (ctx context.Context, release func()) {
	return parent, catch()
}
