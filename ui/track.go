package ui

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/tracker/printable"
	"arcade/ui/internal/command"
	"arcade/ui/internal/session"
)

const trackHelp = `Print each player's final position, health and charms. A tracker file has three
parts, each a count followed by that many lines:

  1
  B 3 2 5 Blazing goblet    a charm: letter, x, y, effect on health, text
  1
  Alice 4 1                 a player: name, x, y
  2
  Alice -1 0                a move: name, change in x, change in y
  Alice 0 1

Fields may be separated by spaces, tabs, commas or semicolons. A line that
starts with # is a comment. A line that could be read in two ways is an error.`

// trackerCommands returns the tracker commands that need no terminal.
func (a *app) trackerCommands() []*cobra.Command {
	return []*cobra.Command{a.trackCommand(), a.checkCommand(), a.casesCommand(), a.fmtCommand()}
}

// readingFlags adds --encounter and --order. The two strings describe their defaults
// in the help.
func readingFlags(cmd *cobra.Command, options *tracker.Options, defaultRule, defaultOrder string) {
	command.AddFlags(cmd, command.RuleFlag(&options.Rule, defaultRule))
	command.AddFlags(cmd, command.OrderFlag(&options.Order, defaultOrder))
}

func encodingFlag(cmd *cobra.Command, options *tracker.Options) {
	set := func(name string) (err error) {
		options.Encoding, err = tracker.ParseEncoding(name)
		return err
	}
	valueFlag(cmd, "encoding", "the `name` of the file's encoding, such as windows-1252 or shift-jis (default utf-8)", set, tracker.EncodingNames...)
}

// printNotes prints notes about a file to standard error.
func (a *app) printNotes(file string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(a.Err, printable.Text(file+": note: "+note))
	}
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
				return command.Conflict("explain", "json")
			}
			if len(args) == 0 && a.InIsTerminal {
				return session.UsageError(errors.New("track needs a file, or piped input"))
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
	readingFlags(cmd, &options, "default effects", "default collect-first")
	encodingFlag(cmd, &options)
	numberFlag(cmd, "at", "report the state after this many `moves`", &options.At, 0, math.MaxInt64)
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&explain, "explain", false, "print what each move did before the report")
	return cmd
}

func (a *app) track(args []string, options tracker.Options, explain bool) (*tracker.World, error) {
	name, in, err := a.openInput(args)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	var source io.Reader = in
	var printLine func(string)
	if explain {
		out := bufio.NewWriter(a.Out)
		defer out.Flush()
		source, printLine = flushingReader{in, out}, func(line string) { fmt.Fprintln(out, line) }
	}
	status := a.newStatusLine()
	if a.ErrIsTerminal && !(explain && a.OutIsTerminal) {
		options.Progress = func(done, total int64) error {
			if total == 0 { // the count of moves has not been read yet
				status.show("Reading...")
				return nil
			}
			percent := 100 * float64(done) / float64(total)
			status.show(fmt.Sprintf("Tracking: %.0f%%, move %s of %s", percent, tracker.Grouped(done), tracker.Grouped(total)))
			return nil
		}
	}
	world, err := tracker.Track(source, options, printLine)
	status.wipe()
	return world, inFile(name, err)
}

// flushingReader flushes out before each read, so that output is not held back while the
// input blocks.
type flushingReader struct {
	io.Reader
	out *bufio.Writer
}

func (f flushingReader) Read(p []byte) (int, error) {
	_ = f.out.Flush() // writing the report will fail the same way
	return f.Reader.Read(p)
}

// statusLine shows progress on one line of standard error. It stays hidden for the
// first 300 ms, so that short jobs print nothing.
type statusLine struct {
	out   io.Writer
	now   func() time.Time
	due   time.Time
	width int // of the widest text so far
}

func (a *app) newStatusLine() *statusLine {
	return &statusLine{out: a.Err, now: a.Now, due: a.Now().Add(300 * time.Millisecond)}
}

// show replaces the line, at most ten times a second. text must be ASCII.
func (s *statusLine) show(text string) {
	now := s.now()
	if !now.After(s.due) {
		return
	}
	s.due = now.Add(100 * time.Millisecond)
	s.width = max(s.width, len(text))
	fmt.Fprintf(s.out, "\r%-*s", s.width, text)
}

func (s *statusLine) wipe() {
	if s.width > 0 {
		fmt.Fprintf(s.out, "\r%*s\r", s.width, "")
	}
}
