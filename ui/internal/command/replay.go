package command

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arcade/screens/replay"
	"arcade/tracker"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
)

// replayCommand is a visitor's, and plays only the examples. The local program has one that opens files.
func replayCommand(s *session.Session) *cobra.Command {
	var options replay.Options
	return flagsOnly(&cobra.Command{
		Use: "replay", Short: "Watch an example of the tracker on an animated map", Example: "  arcade replay --speed 30",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !s.Interactive() {
				return NeedsTerminal("the replay", lineModeGames())
			}
			options.Paused = cmd.Flags().Changed("at")
			return s.Open(replay.Picker(options))
		},
	}, ReplayFlags(&options)...)
}

// ReplayFlags returns the flags that say how a tracker file is played.
func ReplayFlags(options *replay.Options) []option.Option {
	setSpeed := func(text string) (err error) {
		options.Speed, err = strconv.ParseFloat(text, 64)
		if err != nil || !(options.Speed >= 1 && options.Speed <= 1e6) { // NaN is neither in nor out
			return errors.New("it takes a number from 1 to 1000000")
		}
		return nil
	}
	return []option.Option{
		RuleFlag(&options.Rule, "default effects"),
		OrderFlag(&options.Order, "default collect-first"),
		option.Number("at", "open paused after this many `moves`", &options.At, 0, math.MaxInt64),
		{Name: "speed", Usage: "how many `moves` to play a second, 1 to 1000000", Set: setSpeed, Choices: []string{"1", "8", "60", "1000", "20000"}},
	}
}

// RuleFlag is --encounter. Its help ends with the default.
func RuleFlag(rule *tracker.Rule, without string) option.Option {
	set := func(name string) (err error) {
		*rule, err = tracker.ParseRule(name)
		return err
	}
	names := tracker.RuleNames()
	usage := fmt.Sprintf("what a meeting does, as a `rule`: %s (%s)", strings.Join(names, ", "), without)
	return option.Option{Name: "encounter", Usage: usage, Set: set, Choices: names}
}

// OrderFlag is RuleFlag for --order.
func OrderFlag(order *tracker.Order, without string) option.Option {
	set := func(name string) (err error) {
		*order, err = tracker.ParseOrder(name)
		return err
	}
	names := tracker.OrderNames()
	usage := fmt.Sprintf("the `order` within a move: %s (%s)", OneOf(names), without)
	return option.Option{Name: "order", Usage: usage, Set: set, Choices: names}
}
