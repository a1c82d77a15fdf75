package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/charmbracelet/lipgloss"

	"arcade/game"
	"arcade/game/duel"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/session"
)

func statsCommand(s *session.Session) *cobra.Command {
	var asJSON bool
	return flagsOnly(&cobra.Command{
		Use: "stats", Short: "Print your results so far", Example: "  arcade stats --json",
		RunE: func(*cobra.Command, []string) error {
			progress, err := s.Visit.Progress()
			if err != nil {
				return err
			}
			_, key := s.Visit.Identity()
			if asJSON {
				return printStatsJSON(s.Out, progress, s.Visit.Today(), key)
			}
			err = printStats(s.Out, progress, s.Visit.Today())
			if key != "" {
				fmt.Fprintln(s.Out, "\nKey:", key)
			}
			return err
		},
	}, JSONFlag(&asJSON))
}

const lineWidth = 80

// gamesTable is one table if that fits a line, and else two.
func gamesTable(progress *game.Progress) string {
	rows := [][]string{{"Game", "Played", "Won", "Tied", "Lost", "Unaided", "Streak", "Best moves", "Best"}}
	for _, info := range catalog.Classics() {
		g := progress.Of(info.Name)
		rows = append(rows, []string{
			info.Title, fmt.Sprint(g.Played), fmt.Sprint(g.Won), fmt.Sprint(g.Tied), fmt.Sprint(g.Lost),
			fmt.Sprintf("%d of %d", g.Unaided.Won, g.Unaided.Played), fmt.Sprintf("%d (%d)", g.Streak, g.LongestStreak),
			cmp.Or(g.BestMoveRate(), "-"), cmp.Or(info.Scoring.BestText(g.Tally), "-"),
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

func printStats(out io.Writer, progress *game.Progress, today time.Time) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, gamesTable(progress))
	fmt.Fprintln(table, "Unaided is wins of games with no hint, undo or given deal.\nThe longest streak is in brackets.")
	fmt.Fprintln(table, "Daily streak:", progress.DailyStreak(today))

	fmt.Fprintln(table, "\nPuzzles\tLevels solved\tStars\tRating\tStars by level")
	for _, g := range catalog.Ladders() {
		ladder := progress.Of(g.Name)
		byLevel := ""
		for _, stars := range ladder.Stars {
			byLevel += ".123"[stars : stars+1]
		}
		rating := "-"
		if len(ladder.Ratings) > 0 {
			rating = ladder.Rating().String()
		}
		fmt.Fprintf(table, "%s\t%d of %d\t%d of %d\t%s\t%s\n", g.Ladder.Title, ladder.Stars.Solved(), game.Levels,
			ladder.Stars.Total(), game.Levels*game.MaxStars, rating, byLevel)
	}

	if len(progress.Duels) > 0 {
		fmt.Fprintln(table, "\nDuels against\tPlayed\tWon\tTied\tLost\tUnaided")
		for _, against := range duel.OpponentsMet(progress) {
			d := progress.Duels[against]
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d of %d\n", duel.OpponentName(against), d.Played, d.Won, d.Tied, d.Lost, d.Unaided.Won, d.Unaided.Played)
		}
	}
	return table.Flush()
}

func printStatsJSON(out io.Writer, progress *game.Progress, today time.Time, key string) error {
	type gameTotals struct {
		game.Tally
		Best *int `json:"best"`
	}
	type ladderTotals struct {
		Stars        int             `json:"stars"`
		LevelsSolved int             `json:"levels_solved"`
		DealsSolved  int             `json:"deals_solved"`
		StarsByLevel game.LevelStars `json:"stars_by_level"`
	}
	type duelTotals struct {
		Name string `json:"name"`
		game.Count
		Unaided game.Count `json:"unaided"`
	}
	report := struct {
		Games       map[string]gameTotals   `json:"games"`
		DailyStreak int                     `json:"daily_streak"`
		Puzzles     map[string]ladderTotals `json:"puzzles"`
		Ratings     map[string]*float64     `json:"ratings"`
		Duels       map[string]duelTotals   `json:"duels"`
		Key         string                  `json:"key,omitempty"`
	}{map[string]gameTotals{}, progress.DailyStreak(today), map[string]ladderTotals{}, map[string]*float64{}, map[string]duelTotals{}, key}

	for _, g := range catalog.Classics() {
		tally := progress.Of(g.Name).Tally
		if tally.Wins == nil {
			tally.Wins = map[int]int{}
		}
		report.Games[g.Name] = gameTotals{tally, g.Scoring.Best(tally)}
	}
	for _, g := range catalog.Ladders() {
		ladder, name := progress.Of(g.Name), g.Ladder.Command
		report.Puzzles[name] = ladderTotals{ladder.Stars.Total(), ladder.Stars.Solved(), ladder.Solved, ladder.Stars}
		if len(ladder.Ratings) > 0 {
			report.Ratings[name] = new(ladder.Rating().Value())
		} else if g.Ladder.Rated {
			report.Ratings[name] = nil
		}
	}
	for _, against := range append(slices.Clone(duel.Opponents), duel.AgainstVisitor) {
		tally := progress.Duels[against]
		report.Duels[against] = duelTotals{duel.OpponentName(against), tally.Count, tally.Unaided}
	}
	return json.NewEncoder(out).Encode(report)
}
