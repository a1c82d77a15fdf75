// Package daily is the daily challenge: what each date deals, and how a player's day stands.
package daily

import (
	"slices"
	"time"

	"arcade/game"
)

var levelOfWeekday = [...]int{
	time.Monday: 3, time.Tuesday: 6, time.Wednesday: 9, time.Thursday: 11, time.Friday: 14, time.Saturday: 17, time.Sunday: 20,
}

var (
	classicGames  = []string{"treasure", "hotcold", "quest"}
	treasureGames = []string{"treasure-puzzle", "hotcold-puzzle", "quest-puzzle"}
	caveGames     = []string{"caves-puzzle", "hotcold-puzzle", "quest-puzzle"}

	firstPuzzleDay = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)
	firstCaveDay   = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// gamesOn returns a date's games and their level, which is 0 for classic games. A date
// keeps the games of an older schedule if one of those has been begun on it.
func gamesOn(date time.Time, begun func(game string) bool) (games []string, level int) {
	switch {
	case date.Before(firstPuzzleDay) || slices.ContainsFunc(classicGames, begun):
		return classicGames, 0
	case date.Before(firstCaveDay) || begun(treasureGames[0]):
		return treasureGames, levelOfWeekday[date.Weekday()]
	}
	return caveGames, levelOfWeekday[date.Weekday()]
}

// Origin returns the seed and level of a game on a date. The date is scrambled, or typing
// it after --seed would spoil the day. Each puzzle has a seed of its own, so that
// finishing one reveals nothing about the others.
func Origin(info *game.Info, date time.Time) game.Origin {
	number := uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
	if info.Ladder == nil {
		return game.Origin{Seed: game.Chance(number, 0).Uint64()}
	}
	return game.Origin{Seed: game.ChanceFor(number, "daily "+info.Name).Uint64(), Level: levelOfWeekday[date.Weekday()]}
}

// MatchID returns the id of a challenge. It is the same in every copy of the program, so
// only the first finish is kept.
func MatchID(date, game string) string { return "daily-" + date + "-" + game }
