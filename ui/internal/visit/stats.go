package visit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

const recentGames = 50

// Statistics is a player's results so far.
type Statistics struct {
	// Games follows the order of the catalogue.
	Games       []GameStatistics
	DailyStreak int
}

// GameStatistics is one game's results.
type GameStatistics struct {
	stats.Game
	Name string
	// BestScore is the best winning score, if there is one.
	BestScore *int
}

// Statistics replays every finished game.
func (v *Visit) Statistics() Statistics {
	history := v.store.History()
	all := Statistics{DailyStreak: streak(daysPlayed(history), v.today())}
	for _, g := range catalog.Games() {
		all.Games = append(all.Games, v.gameStatistics(g, history))
	}
	return all
}

func (v *Visit) statisticsShown() (shown []stats.Game) {
	for _, g := range v.Statistics().Games {
		shown = append(shown, g.Game)
	}
	return shown
}

func (v *Visit) gameStatistics(g *catalog.Game, history []store.Finished) GameStatistics {
	shown := stats.Game{Title: g.Title, Unit: g.Score.Unit, Histogram: g.Score.Histogram, Ties: g.Score.Ties, Luck: g.Score.Luck}
	var played []*store.Finished
	for i := range history {
		if finished := &history[i]; finished.Game == g.Name {
			shown.Add(finished.Result, !finished.Assisted && !finished.Given)
			played = append(played, finished)
		}
	}
	for _, finished := range slices.Backward(played[max(0, len(played)-recentGames):]) {
		record := finished.Record
		shown.Recent = append(shown.Recent, stats.Finished{
			Result: finished.Result, Started: record.Started, Tags: tags(record),
			Review: func() kit.Screen { return v.resume(record).Review() },
		})
	}
	best := bestScore(g.Score, shown.Tally)
	if best != nil {
		shown.Best = fmt.Sprintf(g.Score.Best, *best)
	}
	return GameStatistics{Game: shown, Name: g.Name, BestScore: best}
}

func bestScore(score catalog.Score, tally game.Tally) *int {
	scores := slices.Sorted(maps.Keys(tally.Wins))
	switch {
	case score.Unit == "" || len(scores) == 0:
		return nil
	case score.Lowest:
		return &scores[0]
	}
	return &scores[len(scores)-1]
}

func tags(record store.Record) string {
	var tags []string
	if record.Assisted {
		tags = append(tags, "assisted")
	}
	if record.Daily != "" {
		tags = append(tags, "daily")
	}
	if record.Given {
		tags = append(tags, "given deal")
	}
	if record.Mode != catalog.Classic {
		tags = append(tags, record.Mode)
	}
	slices.Sort(tags)
	return strings.Join(tags, ", ")
}
