package visit

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/game/daily"
	dailyscreen "arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// Daily makes the list of a date's challenges, or with no date today's.
func (v *Visit) Daily(date *time.Time) kit.Screen {
	deps := dailyscreen.Deps{
		Now: v.config.Now, ASCII: v.config.ASCII(), Share: v.share, Fetch: v.day, Open: v.openChallenge,
		Ladders: func() kit.Screen { return v.Ladders(nil) },
	}
	if date != nil {
		deps.Date = *date
	}
	return dailyscreen.New(deps)
}

func (v *Visit) share(text string) {
	v.config.Copy(text)
	v.shared = text + "\n" // not every terminal lets a program copy
}

func (v *Visit) day(date time.Time) daily.Day {
	history := daily.History{
		Finished: slices.Collect(v.store.History(store.Dailies)),
		Saved:    v.store.SavedDailies(),
		Info:     func(name string) *game.Info { return &catalog.Find(name).Info },
	}
	return history.Day(date, v.Today())
}

// openChallenge reads the store again, because the list may be older than the last move.
func (v *Visit) openChallenge(challenge daily.Challenge) kit.Screen {
	g := catalog.Find(challenge.Game)
	header := catalog.NewHeader(g.Name, game.Puzzle, v.config.Now())
	header.Daily, header.Given = challenge.Date.Format(time.DateOnly), challenge.Date != v.Today()
	header.ID = daily.MatchID(header.Daily, g.Name)

	if match := v.store.Saved(header); match != nil {
		return v.show(v.attach(match))
	}
	if match := v.store.Load(header.ID); match != nil {
		return v.show(v.attach(match))
	}
	if g.Ladder == nil { // an earlier release's classic challenge, deleted since the list was made
		return nil
	}
	return v.show(v.newMatch(g, header, catalog.DealSpec{Origin: daily.Origin(g.Name, challenge.Date)}))
}
