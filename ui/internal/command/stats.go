package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"arcade/game"
	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/visit"
)

func statsCommand() Command {
	var asJSON bool
	return Command{
		Name: "stats", Short: "Print your results so far", Example: "  arcade stats --json",
		Flags: []option.Option{JSONFlag(&asJSON)},
		Run: func(s *seat.Seat, _ Given) error {
			if asJSON {
				return printStatsJSON(s.Out, s.Visit.Statistics())
			}
			return printStats(s.Out, s.Visit.Statistics())
		},
	}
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
	fmt.Fprintln(table, "\nPuzzles\tLevels solved\tStars\tStars by level")
	for _, climbed := range all.Ladders {
		byLevel := ""
		for _, stars := range climbed.Stars {
			byLevel += ".123"[stars : stars+1]
		}
		fmt.Fprintf(table, "%s\t%d of %d\t%d of %d\t%s\n", climbed.Title, climbed.Stars.Solved(), game.Levels,
			climbed.Stars.Total(), game.Levels*game.MostStars, byLevel)
	}
	return table.Flush()
}

func printStatsJSON(out io.Writer, all visit.Statistics) error {
	type totals struct {
		game.Tally
		Best *int `json:"best"`
	}
	type climb struct {
		Stars        int   `json:"stars"`
		LevelsSolved int   `json:"levels_solved"`
		DealsSolved  int   `json:"deals_solved"`
		StarsByLevel []int `json:"stars_by_level"`
	}
	report := struct {
		Games       map[string]totals   `json:"games"`
		DailyStreak int                 `json:"daily_streak"`
		Puzzles     map[string]climb    `json:"puzzles"`
		Ratings     map[string]*float64 `json:"ratings"`
	}{map[string]totals{}, all.DailyStreak, map[string]climb{}, map[string]*float64{}}
	for _, climbed := range all.Ladders {
		report.Puzzles[climbed.Name] = climb{climbed.Stars.Total(), climbed.Stars.Solved(), climbed.Solved, climbed.Stars[:]}
		if climbed.HasRating {
			report.Ratings[climbed.Name] = climbed.Rating
		}
	}
	for _, g := range all.Games {
		if g.Wins == nil {
			g.Wins = map[int]int{}
		}
		report.Games[g.Name] = totals{g.Tally, g.BestScore}
	}
	return json.NewEncoder(out).Encode(report)
}
