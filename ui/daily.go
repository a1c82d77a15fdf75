package ui

import (
	"errors"
	"time"

	"github.com/spf13/cobra"
)

func (a *app) dailyCommand() *cobra.Command {
	var date *time.Time
	cmd := &cobra.Command{
		Use: "daily", Short: "Play the day's challenges", Example: "  arcade daily\n  arcade daily --date 2026-12-25",
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if !a.interactive() {
				return needsTerminal("the daily", lineModeGames())
			}
			return a.show(a.visit.Daily(date))
		},
	}
	cmd.PersistentFlags().Func("date", "play another day's, given as `YYYY-MM-DD`", func(text string) error {
		given, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return errors.New("it takes a date that exists, written YYYY-MM-DD")
		}
		date = &given
		return nil
	})
	// Today's date is worked out only when asked for: reading the time zone would slow every start.
	_ = cmd.RegisterFlagCompletionFunc("date", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return []string{a.Now().Format(time.DateOnly)}, cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}
