package command

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
)

// Menu is what a call with no command does. With no terminal it points to the games
// that need none, and to the commands that only print.
func Menu(s *session.Session, printing ...string) error {
	if !s.Interactive() {
		return NeedsTerminal("the menu", lineModeGames()+", or "+OneOf(printing)+",")
	}
	return s.Open(s.Visit.DuelUnderWay()...)
}

func dailyCommand(s *session.Session) *cobra.Command {
	var date *time.Time
	setDate := func(text string) error {
		given, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return errors.New("it takes a date that exists, written YYYY-MM-DD")
		}
		date = &given
		return nil
	}
	return flagsOnly(&cobra.Command{
		Use: "daily", Short: "Play the day's three puzzles", Example: "  arcade daily\n  arcade daily --date 2026-12-25",
		RunE: func(*cobra.Command, []string) error {
			if !s.Interactive() {
				return NeedsTerminal("the daily", lineModeGames())
			}
			return s.Open(s.Visit.Daily(date))
		},
	}, option.Option{Name: "date", Usage: "play another day's, given as `YYYY-MM-DD`", Set: setDate})
}
