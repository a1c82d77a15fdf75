package visit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

const recentGames = 50

// Statistics is a player's results so far.
type Statistics struct {
	// Games follows the order of the catalogue.
	Games       []GameStatistics
	Ladders     []LadderStatistics
	Duels       []DuelStatistics
	DailyStreak int
}

// GameStatistics is one game's results.
type GameStatistics struct {
	stats.Game
	Name string
	// BestScore is the best winning score, if there is one.
	BestScore *int
}

// LadderStatistics is one ladder's results.
type LadderStatistics struct {
	Name, Title string
	Stars       ladder.Stars
	// Solved counts the deals, of which a level may have had many.
	Solved int
	// HasRating tells that the ladder has rated play. Rating is nil before the first rated deal.
	HasRating bool
	Rating    *float64
}

// Statistics sums up every finished game.
func (v *Visit) Statistics() Statistics { return v.statistics(v.store.History()) }

func (v *Visit) statistics(history []store.Finished) Statistics {
	all := Statistics{Duels: duelStatistics(history), DailyStreak: streak(daysPlayed(history), v.today())}
	for _, g := range catalog.Games() {
		all.Games = append(all.Games, v.gameStatistics(g, history))
	}
	for _, g := range catalog.Ladders() {
		climbed := LadderStatistics{Name: g.Ladder.Command, Title: g.Ladder.Title, Stars: starsOf(g, history)}
		climbed.HasRating, climbed.Rating = g.Ladder.Rated, ratingOf(g, history).earned()
		for i := range history {
			if history[i].Game == g.Name && history[i].Result.Stars > 0 {
				climbed.Solved++
			}
		}
		all.Ladders = append(all.Ladders, climbed)
	}
	return all
}

// statisticsShown has a tab for each game, one for all the puzzles, and one for the duels.
func (v *Visit) statisticsShown() (tabs []stats.Game) {
	history := v.store.History()
	all := v.statistics(history)
	for _, g := range all.Games {
		tabs = append(tabs, g.Game)
	}
	puzzles := stats.Game{Title: puzzlesTitle}
	for _, climbed := range all.Ladders {
		puzzles.Ladders = append(puzzles.Ladders, stats.Ladder{Title: climbed.Title, Stars: climbed.Stars[:]})
	}
	for _, g := range catalog.Ladders() {
		if g.Ladder.Rated {
			puzzles.Ratings = append(puzzles.Ratings, stats.Rating{Title: g.Ladder.Title, Course: ratingOf(g, history).dated()})
		}
	}
	var solved []*store.Finished
	for i := range history {
		if history[i].Result.Stars > 0 {
			solved = append(solved, &history[i])
		}
	}
	puzzles.Recent = v.recent(solved)
	return append(tabs, puzzles, v.duelTab(all.Duels, history))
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
	shown.Recent = v.recent(played)
	best := bestScore(g.Score, shown.Tally)
	if best != nil {
		shown.Best = fmt.Sprintf(g.Score.Best, *best)
	}
	return GameStatistics{Game: shown, Name: g.Name, BestScore: best}
}

// recent is the last of some games, newest first.
func (v *Visit) recent(played []*store.Finished) (recent []stats.Finished) {
	for _, finished := range slices.Backward(played[max(0, len(played)-recentGames):]) {
		recent = append(recent, stats.Finished{
			Result: finished.Result, Started: finished.Started, Tags: tags(finished.Record),
			Review: func() kit.Screen { return v.review(*finished) },
		})
	}
	return recent
}

// review gives nil, which opens nothing, if the game's file has gone.
func (v *Visit) review(finished store.Finished) kit.Screen {
	record, found := v.store.Whole(finished)
	if !found {
		v.outside.Notify("That game is no longer stored.")
		return nil
	}
	if record.Game == catalog.DuelName {
		return v.reviewDuel(record)
	}
	return v.resume(record).Review()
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
	if record.Assisted && !record.Rules().Puzzle { // its stars say more
		tags = append(tags, "assisted")
	}
	if record.Daily != "" {
		tags = append(tags, "daily")
	}
	if record.Given {
		tags = append(tags, "given deal")
	}
	if record.Against != "" {
		tags = append(tags, "against "+opponentName(record.Against))
	}
	if g, listed := catalog.Find(record.Game); listed { // the duel is not
		if g.Ladder != nil {
			tags = append(tags, g.Ladder.Title)
		}
		if mode := g.ModeNote(record); mode != "" {
			tags = append(tags, mode)
		}
	}
	slices.Sort(tags)
	return strings.Join(tags, ", ")
}
