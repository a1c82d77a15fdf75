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
	"arcade/ui/internal/seat"
	"arcade/ui/internal/watch"
)

func (a *app) replayCommand() *cobra.Command {
	options := a.replayOptions()
	var reading tracker.Options
	cmd := &cobra.Command{
		Use: "replay [FILE|-]", Short: "Watch a tracker file on an animated map",
		Long:    "Watch a tracker file on an animated map. It is loaded again each time it is saved.",
		Example: "  arcade replay\n  arcade replay moves.txt --speed 30", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Encoding, options.Paused = reading.Encoding, cmd.Flags().Changed("at")
			screen, err := a.replayScreen(args, options)
			if err != nil {
				return err
			}
			return a.seat.Open(screen)
		},
	}
	for _, o := range command.ReplayFlags(&options) {
		addOption(cmd, o)
	}
	encodingFlag(cmd, &reading)
	return cmd
}

func (a *app) replayScreen(args []string, options replay.Options) (kit.Screen, error) {
	piped := len(args) == 0 || args[0] == "-"
	switch {
	case !a.seat.CanDraw():
		return nil, command.NeedsTerminal("the replay", "arcade track --explain")
	case len(args) == 0 && a.InIsTerminal:
		return replay.Picker(options), nil
	case piped && a.InIsTerminal:
		return nil, seat.WrongCall(errors.New("replay - needs piped input, since the keys come from the terminal"))
	case piped:
		return replay.Open("stdin", func() (io.ReadCloser, error) { return io.NopCloser(a.In), nil }, options), nil
	}
	if err := checkReadable(args[0]); err != nil {
		return nil, inFile(args[0], err)
	}
	return replay.OpenFile(lastingPath(args[0]), options), nil
}

// lastingPath still leads to a file after the working folder has been deleted and made
// again. A path with .. stays as it is, since cleaning it would go wrong past a symbolic link.
func lastingPath(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "..") {
		return path
	}
	return absolute
}

// checkReadable does not open a named pipe, which would wait for its writer.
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

// replayOptions lets a replay open and follow the files of this computer.
func (a *app) replayOptions() replay.Options {
	return replay.Options{Outside: replayOutside{a}, Files: replayDisk{}}
}

// replayDisk is the files of this computer, for reading.
type replayDisk struct{}

func (replayDisk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (replayDisk) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (replayDisk) Open(path string) (io.ReadCloser, error)    { return os.Open(path) }

func (replayDisk) OpenRegular(path string) (io.ReadCloser, error) { return watch.OpenRegular(path) }

func (replayDisk) WorkingFolder() string {
	folder, _ := filepath.Abs(".") // listing it will report any trouble
	return folder
}

// replayOutside ties the replay to the file watcher and to the player's notices.
type replayOutside struct{ app *app }

func (r replayOutside) ExpandTilde(path string) string { return r.app.expandTilde(path) }

// Discarded hands the memory back once the last frame to show it is gone. Left to its
// own pace, the collector would let several such timelines pile up first.
func (replayOutside) Discarded() { time.AfterFunc(200*time.Millisecond, debug.FreeOSMemory) }

func (r replayOutside) Note(file, note string) { r.app.seat.Notices.Keep(file + ": " + note) }

func (r replayOutside) Watch(path string, stop <-chan struct{}) <-chan struct{} {
	if r.app.Watch == nil {
		return nil
	}
	saved, err := r.app.Watch(path, stop)
	if err != nil {
		r.app.seat.Notices.Post(fmt.Sprintf("%s will not be reloaded when it is saved: %v.", path, err))
	}
	return saved
}
