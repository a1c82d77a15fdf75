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

// lineup is the three challenges of every date. After each comes the games that earlier releases
// dealt in its place. They are no longer dealt, but one that is stored for a date keeps its place.
var lineup = [][]string{
	{"caves-puzzle", "treasure-puzzle", "treasure"},
	{"hotcold-puzzle", "hotcold"},
	{"quest-puzzle", "quest"},
}

// gamesOn returns the games of a date, given which are stored for it.
func gamesOn(stored func(game string) bool) (games []string) {
	for _, place := range lineup {
		games = append(games, place[max(0, slices.IndexFunc(place, stored))])
	}
	return games
}

// Level returns the level of a date's puzzles.
func Level(date time.Time) int { return levelOfWeekday[date.Weekday()] }

// Origin returns the seed and level of a game on a date. The date is scrambled, or typing
// it after --seed would spoil the day. Each puzzle has a seed of its own, so that
// finishing one reveals nothing about the others.
func Origin(name string, date time.Time) game.Origin {
	number := uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
	return game.Origin{Seed: game.ChanceFor(number, "daily "+name).Uint64(), Level: Level(date)}
}

// MatchID returns the id of a challenge. It is the same in every copy of the program, so
// only the first finish is kept.
func MatchID(date, game string) string { return "daily-" + date + "-" + game }
