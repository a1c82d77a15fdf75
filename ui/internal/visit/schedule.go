package visit

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

var levelOfWeekday = [...]int{
	time.Monday: 3, time.Tuesday: 6, time.Wednesday: 9, time.Thursday: 11, time.Friday: 14, time.Saturday: 17, time.Sunday: 20,
}

// dailyGames is a date's challenges and their level, which is 0 for classic games. A date
// keeps the games of an older schedule if one of those is stored for it already.
func dailyGames(date time.Time, stored []store.Record) (games []*catalog.Game, level int) {
	name := date.Format(time.DateOnly)
	begun := map[string]bool{}
	for _, record := range stored {
		if record.Daily == name {
			begun[record.Game] = true
		}
	}
	var replaced []string
	for _, g := range catalog.Ladders() {
		if !date.Before(g.Ladder.DailyFrom) && !begun[g.Ladder.Replaces] {
			games = append(games, g)
			replaced = append(replaced, g.Ladder.Replaces)
		}
	}
	classics := slices.DeleteFunc(catalog.Games(), func(g *catalog.Game) bool { return !g.Daily })
	if len(games) == 0 || slices.ContainsFunc(classics, func(g *catalog.Game) bool { return begun[g.Name] }) {
		return classics, 0
	}
	games = slices.DeleteFunc(games, func(g *catalog.Game) bool { return slices.Contains(replaced, g.Name) })
	return games, levelOfWeekday[date.Weekday()]
}

// dailySpec scrambles the date, or typing it after --seed would spoil the day. Each
// puzzle has a seed of its own, so that finishing one tells nothing of the others.
func dailySpec(g *catalog.Game, date time.Time) catalog.DealSpec {
	number := uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
	if g.Ladder == nil {
		return catalog.DealSpec{Seed: game.Chance(number, 0).Uint64()}
	}
	return catalog.DealSpec{Seed: game.ChanceFor(number, "daily "+g.Name).Uint64(), Level: levelOfWeekday[date.Weekday()]}
}
