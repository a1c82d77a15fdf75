//go:build unix

package serve

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// CatchSignals sets up a server process's signals until release is called. The catch
// function installs the program's handler for SIGINT, SIGTERM, SIGHUP and SIGQUIT, which
// must cancel parent. The returned context is also canceled by the other signals that
// would kill the process, so that those too shut the server down in order.
func CatchSignals(parent context.Context, catch func() (release func()), log *slog.Logger) (ctx context.Context, release func()) {
	// SIGPIPE would kill the server when its log's reader exits. SIGTTOU and SIGTTIN
	// would suspend it in the background.
	ignored := []os.Signal{syscall.SIGPIPE, syscall.SIGTTOU, syscall.SIGTTIN}
	// Catching SIGHUP undoes nohup, so check for that first and ignore it again afterwards.
	if signal.Ignored(syscall.SIGHUP) {
		ignored = append(ignored, syscall.SIGHUP)
	}
	releaseUsual := catch()
	signal.Ignore(ignored...)

	// These are delivered only when another process sends them. A real fault still panics.
	var fatal []os.Signal
	for _, name := range []string{"SIGABRT", "SIGBUS", "SIGEMT", "SIGFPE", "SIGILL", "SIGSEGV", "SIGSTKFLT", "SIGSYS", "SIGTRAP"} {
		if number := unix.SignalNum(name); number != 0 { // not every system has them all
			fatal = append(fatal, number)
		}
	}
	ctx, releaseFatal := signal.NotifyContext(parent, fatal...)

	suspends := make(chan os.Signal, 1)
	signal.Notify(suspends, syscall.SIGTSTP)
	go func() {
		for range suspends {
			log.Warn("Ctrl+Z is ignored, because it would freeze every visit; Ctrl+C stops the server")
		}
	}()

	return ctx, func() {
		signal.Stop(suspends)
		close(suspends)
		releaseFatal()
		releaseUsual()
	}
}
