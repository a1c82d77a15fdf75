package ui

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/screens/kit"
	"arcade/screens/replay"
	"arcade/tracker"
	"arcade/ui/internal/command"
	"arcade/ui/internal/session"
	"arcade/ui/internal/watch"
)

func (a *app) replayCommand() *cobra.Command {
	options := a.replayOptions()
	var reading tracker.Options
	cmd := &cobra.Command{
		Use: "replay [FILE|-]", Short: "Watch a tracker file on an animated map",
		Long:    "Watch a tracker file on an animated map. The file is reloaded whenever it changes.",
		Example: "  arcade replay\n  arcade replay moves.txt --speed 30", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Encoding, options.Paused = reading.Encoding, cmd.Flags().Changed("at")
			screen, err := a.replayScreen(args, options)
			if err != nil {
				return err
			}
			return a.session.Open(screen)
		},
	}
	for _, o := range command.ReplayFlags(&options) {
		command.AddFlags(cmd, o)
	}
	encodingFlag(cmd, &reading)
	return cmd
}

func (a *app) replayScreen(args []string, options replay.Options) (kit.Screen, error) {
	piped := len(args) == 0 || args[0] == "-"
	switch {
	case !a.session.CanDraw():
		return nil, command.NeedsTerminal("the replay", "arcade track --explain")
	case len(args) == 0 && a.InIsTerminal:
		return replay.Picker(options), nil
	case piped && a.InIsTerminal:
		return nil, session.UsageError(errors.New("replay - needs piped input, since the keys come from the terminal"))
	case piped:
		return replay.Open("stdin", func() (io.ReadCloser, error) { return io.NopCloser(a.In), nil }, options), nil
	}
	if err := checkReadable(args[0]); err != nil {
		return nil, inFile(args[0], err)
	}
	return replay.OpenFile(stablePath(args[0]), options), nil
}

// stablePath makes a path absolute, so that it still works if the working folder is
// deleted and recreated. A path with .. is left alone, because cleaning it gives the
// wrong file after a symbolic link.
func stablePath(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "..") {
		return path
	}
	return absolute
}

// checkReadable returns an error if path cannot be opened. It does not open a named
// pipe, which would block until there is a writer.
func checkReadable(path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return file.Close()
}

// replayOptions lets a replay open and watch local files.
func (a *app) replayOptions() replay.Options {
	return replay.Options{Deps: replayDeps{a}, Files: replayDisk{}}
}

// replayDisk implements replay.Files on the local file system.
type replayDisk struct{}

func (replayDisk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (replayDisk) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (replayDisk) Open(path string) (io.ReadCloser, error)    { return os.Open(path) }

func (replayDisk) OpenRegular(path string) (io.ReadCloser, error) { return watch.OpenRegular(path) }

func (replayDisk) WorkingFolder() string {
	folder, _ := filepath.Abs(".") // listing the folder reports any error
	return folder
}

// replayDeps implements replay.Deps.
type replayDeps struct{ app *app }

func (r replayDeps) ExpandTilde(path string) string { return r.app.expandTilde(path) }

// Discarded frees the timeline's memory, after the last frame that uses it is drawn.
// Otherwise the garbage collector lets several large timelines accumulate.
func (replayDeps) Discarded() { time.AfterFunc(200*time.Millisecond, debug.FreeOSMemory) }

func (r replayDeps) Watch(path string, stop <-chan struct{}) <-chan struct{} {
	if r.app.Watch == nil {
		return nil
	}
	saved, err := r.app.Watch(path, stop)
	if err != nil {
		r.app.session.Notices.Post(fmt.Sprintf("%s will not be reloaded when it is saved: %v.", path, err))
	}
	return saved
}
