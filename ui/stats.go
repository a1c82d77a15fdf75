package ui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/ui/internal/visit"
)

func (a *app) statsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "stats", Short: "Print your results so far", Example: "  arcade stats --json",
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if asJSON {
				return printStatsJSON(a.Out, a.visit.Statistics())
			}
			return printStats(a.Out, a.visit.Statistics())
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printStats(out io.Writer, all visit.Statistics) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Game\tPlayed\tWon\tTied\tLost\tUnaided\tStreak\tBest moves\tBest")
	for _, g := range all.Games {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d of %d\t%d (%d)\t%s\t%s\n", g.Title, g.Played, g.Won, g.Tied, g.Lost,
			g.Unaided.Won, g.Unaided.Played, g.Streak, g.LongestStreak, cmp.Or(g.BestMoveRate(), "-"), cmp.Or(g.Best, "-"))
	}
	fmt.Fprintln(table, "\nUnaided is wins of games with no hint, undo or given deal. The longest streak is in brackets.")
	fmt.Fprintln(table, "Daily streak:", all.DailyStreak)
	return table.Flush()
}

func printStatsJSON(out io.Writer, all visit.Statistics) error {
	type totals struct {
		game.Tally
		Best *int `json:"best"`
	}
	report := struct {
		Games       map[string]totals `json:"games"`
		DailyStreak int               `json:"daily_streak"`
	}{map[string]totals{}, all.DailyStreak}
	for _, g := range all.Games {
		if g.Wins == nil {
			g.Wins = map[int]int{}
		}
		report.Games[g.Name] = totals{g.Tally, g.BestScore}
	}
	return json.NewEncoder(out).Encode(report)
}
