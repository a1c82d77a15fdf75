package ui

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/tracker"
)

const trackHelp = `Print where each player of a tracker file ends up, with what health and charms.
The file has three parts, each a count and then that many lines:

  1
  B 3 2 5 Blazing goblet    a charm: letter, x, y, effect on health, text
  1
  Alice 4 1                 a player: name, x, y
  2
  Alice -1 0                a move: name, change in x, change in y
  Alice 0 1`

// trackerCommands is the commands that print, and need no screen.
func (a *app) trackerCommands() []*cobra.Command {
	return []*cobra.Command{a.trackCommand()}
}

// trackerFlags adds the flags that track and replay share.
func trackerFlags(cmd *cobra.Command, options *tracker.Options, atUsage string) {
	valueFlag(cmd, "encounter", "what a meeting does, as a `rule`: "+strings.Join(tracker.RuleNames(), ", ")+" (default effects)",
		func(name string) (err error) {
			options.Rule, err = tracker.ParseRule(name)
			return err
		}, tracker.RuleNames()...)
	numberFlag(cmd, "at", atUsage, &options.At, 0, math.MaxInt64)
}

// openInput opens the file that the arguments name, or else standard input.
func (a *app) openInput(args []string) (name string, in io.ReadCloser, err error) {
	if len(args) == 0 || args[0] == "-" {
		return "stdin", io.NopCloser(a.In), nil
	}
	file, err := os.Open(args[0])
	return args[0], file, inFile(args[0], err)
}

func (a *app) trackCommand() *cobra.Command {
	options := tracker.Options{At: tracker.End}
	var asJSON, explain bool
	cmd := &cobra.Command{
		Use: "track [FILE|-]", Short: "Print the report of a tracker file", Long: trackHelp,
		Example: "  arcade track moves.txt --encounter steal --explain", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if asJSON && explain {
				return conflict("explain", "json")
			}
			if len(args) == 0 && a.InIsTerminal {
				return wrongCall{errors.New("track needs a file, or piped input")}
			}
			world, err := a.track(args, options, explain)
			if err != nil {
				return err
			}
			if asJSON {
				return world.WriteJSON(a.Out)
			}
			return world.WriteReport(a.Out)
		},
	}
	trackerFlags(cmd, &options, "report the state after this many `moves`")
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&explain, "explain", false, "first say what each move did to whose health, and why")
	return cmd
}

func (a *app) track(args []string, options tracker.Options, explain bool) (*tracker.World, error) {
	name, in, err := a.openInput(args)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	var source io.Reader = in
	var tell func(string)
	if explain {
		out := bufio.NewWriter(a.Out)
		defer out.Flush()
		source, tell = flushing{in, out}, func(line string) { fmt.Fprintln(out, line) }
	}
	if a.ErrIsTerminal && !(explain && a.OutIsTerminal) {
		var wipe func()
		options.Progress, wipe = a.progressLine()
		defer wipe()
	}
	world, err := tracker.Track(source, options, tell)
	return world, inFile(name, err)
}

// flushing sends what has been written before it waits for more input.
type flushing struct {
	io.Reader
	out *bufio.Writer
}

func (f flushing) Read(p []byte) (int, error) {
	_ = f.out.Flush() // writing the report will fail the same way
	return f.Reader.Read(p)
}

// progressLine rewrites one line of standard error, once the work has proved long.
func (a *app) progressLine() (progress tracker.Progress, wipe func()) {
	due, width := a.Now().Add(300*time.Millisecond), 0
	progress = func(done, total int64) error {
		if now := a.Now(); now.After(due) {
			due = now.Add(100 * time.Millisecond)
			width, _ = fmt.Fprintf(a.Err, "\rTracking: %.0f%%, move %s of %s", 100*float64(done)/float64(total), tracker.Grouped(done), tracker.Grouped(total))
		}
		return nil
	}
	return progress, func() {
		if width > 0 {
			fmt.Fprintf(a.Err, "\r%*s\r", width, "")
		}
	}
}
