package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"arcade/ui/internal/catalog"
	"arcade/ui/internal/command"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/serve"
	"arcade/ui/internal/session"
	"arcade/ui/internal/store"
)

func (a *app) serveCommand() *cobra.Command {
	options := serve.Options{Limits: serve.DefaultLimits, AcceptEnv: session.DisplayVariables}
	address, folder, maxData := "127.0.0.1:2323", "", int64(1<<30)
	cmd := &cobra.Command{
		Use: "serve", Short: "Let others play here over SSH",
		Long:    "Let others play here over SSH. Each key has games of its own, and a visitor\ncan reach nothing else on this machine.",
		Example: "  arcade serve\n  arcade serve --listen :2323 --allow class.keys",
		Args:    command.NoArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("allow") && options.AllowFile == "" { // an unset shell variable must not admit everyone
				return session.UsageError(errors.New("--allow takes the name of a file"))
			}
			if folder == "" && a.dataFolder() == "" {
				return session.UsageError(errors.New("there is no home folder; give --data"))
			}
			options.AllowFile = a.expandTilde(options.AllowFile)
			return a.serve(address, cmp.Or(a.expandTilde(folder), filepath.Join(a.dataFolder(), "server")), maxData, options)
		},
	}
	valueFlag(cmd, "listen", "the `address` to listen on; :2323 is open to other machines (default "+address+")", func(text string) error {
		if _, _, err := net.SplitHostPort(text); err != nil {
			return errors.New("it takes HOST:PORT, such as 127.0.0.1:2323, or :2323 for every address")
		}
		address = text
		return nil
	})
	cmd.Flags().StringVar(&folder, "data", "", "the `folder` for the host keys and the database (default: server, in your data folder)")
	cmd.Flags().StringVar(&options.AllowFile, "allow", "", "admit only the keys in this authorized_keys `file`, and no guests")
	cmd.Flags().BoolVar(&options.NoGuests, "no-guests", false, "admit nobody without a key")
	numberFlag(cmd, "max-visitors", fmt.Sprintf("the `number` of visits at once (default %d)", options.Limits.Visitors), &options.Limits.Visitors, 1, 1_000_000)
	valueFlag(cmd, "max-data", "the `size` of the database beyond which a new key plays as a guest (default 1GiB)", func(text string) error {
		size, err := humanize.ParseBytes(text)
		if err != nil || size == 0 || size > math.MaxInt64 {
			return errors.New("it takes a size above 0, such as 500MiB or 2GiB")
		}
		maxData = int64(size)
		return nil
	})
	return cmd
}

// serve runs the server until a signal stops it.
func (a *app) serve(address, folder string, maxData int64, options serve.Options) error {
	logOutput := serve.NewAsyncWriter(a.Err)
	log := slog.New(slog.NewTextHandler(logOutput, nil))
	ctx, release := serve.CatchSignals(a.session.Context(), a.session.CatchSignals, log)
	defer release()
	defer func() {
		if flushed := logOutput.Close(); !flushed {
			a.Err = io.Discard // or a final error message would block the exit
		}
	}()

	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("cannot listen on %s: %w", address, opErr.Err)
	} else if err != nil {
		return err
	}
	defer listener.Close()

	db, err := a.openServerDatabase(ctx, folder, maxData, log)
	if err != nil {
		return err
	}
	defer db.Close()
	sharedHall, err := hall.Open(folder, db, hall.Options{Now: a.Now, Log: log})
	if err != nil {
		return err
	}
	options.HostKeyDir, options.Log = folder, log
	options.Handler = newHost(a.System, folder, db, sharedHall).receive
	server, err := serve.New(options)
	if err != nil {
		return errors.Join(err, sharedHall.Close())
	}
	unlock, err := claimFolder(folder)
	if err != nil {
		return errors.Join(err, sharedHall.Close())
	}
	defer unlock()
	printBanner(a.Out, listener.Addr(), server, folder)
	log.Info("listening", "address", listener.Addr().String())

	// Close the hall before ending the visits, so that a shutdown does not forfeit anyone's duel.
	serving, stopServing := context.WithCancel(context.Background())
	hallClosed := make(chan error, 1)
	context.AfterFunc(ctx, func() {
		hallClosed <- sharedHall.Close()
		stopServing()
	})
	return errors.Join(server.Serve(serving, listener), <-hallClosed)
}

// maxPlayerData is the limit to one key's stored games, in bytes.
const maxPlayerData = 16 << 20

func (a *app) openServerDatabase(ctx context.Context, folder string, maxData int64, log *slog.Logger) (*store.Database, error) {
	_, err := os.Stat(filepath.Join(folder, serve.HostKeyFile))
	hasRun := err == nil
	if _, err := os.Stat(filepath.Join(folder, store.FileName)); hasRun && err != nil {
		log.Warn("there is a host key but no database, so a new one is made", "folder", folder)
	}
	return store.OpenServer(ctx, store.Options{
		Folder: folder, Restore: catalog.Restore, Now: a.Now, MaxBytes: maxData, MaxPlayerBytes: maxPlayerData,
		Warn:     func(message string) { log.Warn(message) },
		Progress: func(done, total int) { log.Info("importing the old files", "done", done, "of", total) },
	}, hasRun)
}

// claimFolder keeps a second server out of the folder, since each would have a hall of its own.
// It locks the host key, which has been read by now. The system frees the lock when the process ends.
func claimFolder(folder string) (unlock func(), err error) {
	lock := flock.New(filepath.Join(folder, serve.HostKeyFile))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("the system cannot lock %s: %w", lock.Path(), err)
	}
	if !locked {
		return nil, fmt.Errorf("another server is using %s", folder)
	}
	return func() { _ = lock.Close() }, nil
}

const bannerFormat = `The arcade is open. To play:

  %s

Host key: %s
          %s (ECDSA, for clients without Ed25519)
Data:     %s
`

// printBanner tells the operator how to connect. If out is blocked, the server starts
// anyway and the banner appears later.
func printBanner(out io.Writer, address net.Addr, server *serve.Server, folder string) {
	banner := serve.NewAsyncWriter(out)
	defer banner.Close()
	ed25519, ecdsa := server.Fingerprints()
	fmt.Fprintf(banner, bannerFormat, sshCommand(address), ed25519, ecdsa, folder)
}

// sshCommand returns the command that connects to the listening address.
func sshCommand(listening net.Addr) string {
	host, port, _ := net.SplitHostPort(listening.String())
	if net.ParseIP(host).IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "HOST")
	}
	return strings.Replace("ssh -p "+port+" "+host, " -p 22 ", " ", 1)
}
