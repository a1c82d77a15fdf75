package ui

import (
	"errors"
	"io"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"arcade/screens/replay"
	"arcade/tracker"
)

func (a *app) replayCommand() *cobra.Command {
	var options replay.Options
	var reading tracker.Options
	cmd := &cobra.Command{
		Use: "replay [FILE|-]", Short: "Watch a tracker file on an animated map",
		Example: "  arcade replay\n  arcade replay moves.txt --speed 30", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Rule, options.At = reading.Rule, reading.At
			options.Paused = cmd.Flags().Changed("at")
			switch {
			case !a.canDraw():
				return needsTerminal("the replay", "arcade track --explain")
			case len(args) == 0 && a.InIsTerminal:
				return a.show(replay.Picker(options))
			case a.InIsTerminal && args[0] == "-":
				return wrongCall{errors.New("replay - needs piped input, since the keys come from the terminal")}
			}
			name, in, err := a.openInput(args)
			if err != nil {
				return err
			}
			return a.show(replay.Open(filepath.Base(name), func() (io.ReadCloser, error) { return in, nil }, options))
		},
	}
	trackerFlags(cmd, &reading, "open paused after this many `moves`")
	valueFlag(cmd, "speed", "how many `moves` to play a second, 1 to 1000000", func(text string) (err error) {
		if options.Speed, err = strconv.ParseFloat(text, 64); err != nil || !(options.Speed >= 1 && options.Speed <= 1e6) {
			return errors.New("it takes a number from 1 to 1000000")
		}
		return nil
	}, "1", "8", "60", "1000", "20000")
	return cmd
}
