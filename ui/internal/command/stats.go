package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/lipgloss"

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

const lineWidth = 80

// gamesTable is one table if that fits a line, and else two.
func gamesTable(games []visit.GameStatistics) string {
	rows := [][]string{{"Game", "Played", "Won", "Tied", "Lost", "Unaided", "Streak", "Best moves", "Best"}}
	for _, g := range games {
		rows = append(rows, []string{
			g.Title, fmt.Sprint(g.Played), fmt.Sprint(g.Won), fmt.Sprint(g.Tied), fmt.Sprint(g.Lost),
			fmt.Sprintf("%d of %d", g.Unaided.Won, g.Unaided.Played), fmt.Sprintf("%d (%d)", g.Streak, g.LongestStreak),
			cmp.Or(g.BestMoveRate(), "-"), cmp.Or(g.Best, "-"),
		})
	}
	const streakColumn = 6
	whole := columns(rows, 1, len(rows[0]))
	if lipgloss.Width(whole) <= lineWidth {
		return whole
	}
	return columns(rows, 1, streakColumn) + "\n" + columns(rows, streakColumn, len(rows[0]))
}

// columns aligns the names in the first column, and some of the other columns.
func columns(rows [][]string, from, to int) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, row[0]+"\t"+strings.Join(row[from:to], "\t"))
	}
	_ = table.Flush() // a Builder cannot fail
	return text.String()
}

func printStats(out io.Writer, all visit.Statistics) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, gamesTable(all.Games))
	fmt.Fprintln(table, "Unaided is wins of games with no hint, undo or given deal.\nThe longest streak is in brackets.")
	fmt.Fprintln(table, "Daily streak:", all.DailyStreak)
	fmt.Fprintln(table, "\nPuzzles\tLevels solved\tStars\tRating\tStars by level")
	for _, climbed := range all.Ladders {
		byLevel := ""
		for _, stars := range climbed.Stars {
			byLevel += ".123"[stars : stars+1]
		}
		rating := "-"
		if climbed.Rating != nil {
			rating = fmt.Sprintf("%.1f", *climbed.Rating)
		}
		fmt.Fprintf(table, "%s\t%d of %d\t%d of %d\t%s\t%s\n", climbed.Title, climbed.Stars.Solved(), game.Levels,
			climbed.Stars.Total(), game.Levels*game.MostStars, rating, byLevel)
	}
	printDuels(table, all.Duels)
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
		Games       map[string]totals     `json:"games"`
		DailyStreak int                   `json:"daily_streak"`
		Puzzles     map[string]climb      `json:"puzzles"`
		Ratings     map[string]*float64   `json:"ratings"`
		Duels       map[string]duelTotals `json:"duels"`
	}{map[string]totals{}, all.DailyStreak, map[string]climb{}, map[string]*float64{}, duelsJSON(all.Duels)}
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
