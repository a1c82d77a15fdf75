package visit

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// firstPuzzleDay is the date from which the daily is puzzles. What a date deals never changes.
var firstPuzzleDay = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)

var levelOfWeekday = [...]int{
	time.Monday: 3, time.Tuesday: 6, time.Wednesday: 9, time.Thursday: 11, time.Friday: 14, time.Saturday: 17, time.Sunday: 20,
}

// dailyLevel is the level of a date's puzzles, or 0 if it has classic games: because it
// is too early, or because one of those is stored for it already.
func dailyLevel(date time.Time, stored []store.Record) int {
	name := date.Format(time.DateOnly)
	isClassic := func(record store.Record) bool { return record.Daily == name && record.Mode != catalog.Puzzle }
	if date.Before(firstPuzzleDay) || slices.ContainsFunc(stored, isClassic) {
		return 0
	}
	return levelOfWeekday[date.Weekday()]
}

func dailyGames(level int) []*catalog.Game {
	if level > 0 {
		return catalog.Ladders()
	}
	return slices.DeleteFunc(catalog.Games(), func(g *catalog.Game) bool { return !g.Daily })
}

// dailyDealing scrambles the date, or typing it after --seed would spoil the day. Each
// puzzle has a seed of its own, so that finishing one tells nothing of the others.
func dailyDealing(g *catalog.Game, date time.Time) catalog.Dealing {
	number := uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
	if g.Ladder == nil {
		return catalog.Dealing{Seed: game.Chance(number, 0).Uint64()}
	}
	return catalog.Dealing{Seed: game.ChanceFor(number, "daily "+g.Name).Uint64(), Level: levelOfWeekday[date.Weekday()]}
}
