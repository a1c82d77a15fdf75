package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/hall"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/serve"
)

func (a *app) serveCommand() *cobra.Command {
	options := serve.Options{Limits: serve.DefaultLimits, AcceptEnv: seat.Variables}
	address, folder := "127.0.0.1:2323", ""
	cmd := &cobra.Command{
		Use: "serve", Short: "Let others play here over SSH",
		Long:    "Let others play here over SSH. Each key has games of its own, and a visitor\ncan reach nothing else on this machine.",
		Example: "  arcade serve\n  arcade serve --listen :2323 --allow class.keys",
		Args:    noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("allow") && options.AllowFile == "" { // an unset shell variable must not admit everyone
				return seat.WrongCall(errors.New("--allow takes the name of a file"))
			}
			if folder == "" && a.dataFolder() == "" {
				return seat.WrongCall(errors.New("there is no home folder; give --data"))
			}
			options.AllowFile = a.expandTilde(options.AllowFile)
			return a.serve(address, cmp.Or(a.expandTilde(folder), filepath.Join(a.dataFolder(), "server")), options)
		},
	}
	valueFlag(cmd, "listen", "the `address` to listen on; :2323 is open to other machines (default "+address+")", func(text string) error {
		if _, _, err := net.SplitHostPort(text); err != nil {
			return errors.New("it takes HOST:PORT, such as 127.0.0.1:2323, or :2323 for every address")
		}
		address = text
		return nil
	})
	cmd.Flags().StringVar(&folder, "data", "", "the `folder` for the host keys, the hall and the visitors' games (default: server, in your data folder)")
	cmd.Flags().StringVar(&options.AllowFile, "allow", "", "admit only the keys in this authorized_keys `file`, and no guests")
	cmd.Flags().BoolVar(&options.NoGuests, "no-guests", false, "admit nobody without a key")
	numberFlag(cmd, "max-visitors", fmt.Sprintf("the `number` of visits at once (default %d)", options.Limits.Visitors), &options.Limits.Visitors, 1, 1_000_000)
	return cmd
}

// serve runs the server until a signal stops it.
func (a *app) serve(address, folder string, options serve.Options) error {
	logOutput := serve.NewAsyncWriter(a.Err)
	log := slog.New(slog.NewTextHandler(logOutput, nil))
	ctx, release := serve.CatchSignals(a.seat.Context(), a.seat.CatchSignals, log)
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

	// Opening the hall locks the folder, so do it before creating a host key there.
	sharedHall, err := hall.Open(folder, hall.Options{Now: a.Now, Log: log})
	if err != nil {
		return err
	}
	options.HostKeyDir, options.Log = folder, log
	options.Handler = newHost(a.System, folder, sharedHall).receive
	server, err := serve.New(options)
	if err != nil {
		return errors.Join(err, sharedHall.Close())
	}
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
