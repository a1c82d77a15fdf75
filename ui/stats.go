package ui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/stats"
	"arcade/ui/internal/store"
)

const recentGames = 50

// statistics follows the order of the list of games.
func (a *app) statistics() (all []stats.Game) {
	history := a.store.History()
	for _, entry := range games() {
		g := entry.facts()
		shown := stats.Game{Title: g.title, Unit: g.score.unit, Histogram: g.score.histogram}
		var recent []*store.Finished
		for i := range history {
			if f := &history[i]; f.Game == g.name {
				shown.Add(f.Result, !f.Assisted && !f.Given)
				recent = append(recent, f)
			}
		}
		for _, f := range slices.Backward(recent[max(0, len(recent)-recentGames):]) {
			record := f.Record
			shown.Recent = append(shown.Recent, stats.Finished{
				Result: f.Result, Started: f.Started, Tags: tags(record),
				Review: func() kit.Screen { return entry.resume(a, record).Review() },
			})
		}
		if score := g.score.bestOf(shown.Tally); score != nil {
			shown.Best = fmt.Sprintf(g.score.best, *score)
		}
		all = append(all, shown)
	}
	return all
}

func (s score) bestOf(tally game.Tally) *int {
	scores := slices.Sorted(maps.Keys(tally.Wins))
	switch {
	case s.unit == "" || len(scores) == 0:
		return nil
	case s.lowest:
		return &scores[0]
	}
	return &scores[len(scores)-1]
}

func tags(record store.Record) string {
	var tags []string
	for tag, holds := range map[string]bool{
		record.Mode: record.Mode != classic, "daily": record.Daily != "", "assisted": record.Assisted, "given deal": record.Given,
	} {
		if holds {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	return strings.Join(tags, ", ")
}

func (a *app) statsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "stats", Short: "Print your results so far", Example: "  arcade stats --json",
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			all, streak := a.statistics(), a.day(a.today()).Streak
			if asJSON {
				return failed(a.printStatsJSON(all, streak))
			}
			return failed(a.printStats(all, streak))
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func (a *app) printStats(all []stats.Game, streak int) error {
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Game\tPlayed\tWon\tTied\tLost\tUnaided\tStreak\tBest moves\tBest")
	for _, g := range all {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d of %d\t%d (%d)\t%s\t%s\n", g.Title, g.Played, g.Won, g.Tied, g.Lost,
			g.Unaided.Won, g.Unaided.Played, g.Streak, g.LongestStreak, cmp.Or(g.BestMoveRate(), "-"), cmp.Or(g.Best, "-"))
	}
	fmt.Fprintf(table, "\nUnaided is wins of games with no hint, undo or given deal. The longest streak is in brackets.\nDaily streak: %d\n", streak)
	return table.Flush()
}

func (a *app) printStatsJSON(all []stats.Game, streak int) error {
	type totals struct {
		game.Tally
		Best *int `json:"best"`
	}
	report := struct {
		Games       map[string]totals `json:"games"`
		DailyStreak int               `json:"daily_streak"`
	}{map[string]totals{}, streak}
	for i, entry := range games() {
		tally := all[i].Tally
		if tally.Wins == nil {
			tally.Wins = map[int]int{}
		}
		report.Games[entry.facts().name] = totals{tally, entry.facts().score.bestOf(tally)}
	}
	return json.NewEncoder(a.Out).Encode(report)
}
