package visit

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// Daily makes the list of a date's challenges, or with no date today's.
func (v *Visit) Daily(date *time.Time) kit.Screen {
	outside := daily.Outside{Now: v.outside.Now, Share: v.share, Fetch: v.day}
	if date != nil {
		outside.Date = *date
	}
	return daily.Open(outside)
}

func (v *Visit) share(text string) {
	v.outside.Copy(text)
	v.shared = text + "\n" // not every terminal lets a program copy
}

func (v *Visit) overtaken(mine catalog.Match) (catalog.Match, bool) {
	record := mine.Record()
	if record.Practice {
		return nil, false
	}
	theirs, overtaken := v.store.Overtaken(record)
	if !overtaken {
		return nil, false
	}
	v.outside.Notify("This daily was played on in another window. Those moves stand, and this one has caught up.")
	return catalog.Resume(theirs), true
}

func (v *Visit) day(date time.Time) daily.Day {
	finished := v.store.Dailies()
	played := daysPlayed(finished)
	day := daily.Day{Date: date, Streak: streak(played, v.today())}
	for i := range day.Week {
		day.Week[i] = played[date.AddDate(0, 0, i+1-len(day.Week))]
	}
	for _, g := range catalog.Games() {
		if g.Daily {
			day.Challenges = append(day.Challenges, v.challenge(g, date, finished))
		}
	}
	for _, record := range slices.Backward(v.store.SavedDailies()) {
		begun, err := time.Parse(time.DateOnly, record.Daily)
		if err != nil || begun == date || record.Practice {
			continue
		}
		challenge := v.challenge(catalog.Resume(record).Game(), begun, finished)
		challenge.Title += begun.Format(", 2 Jan")
		day.Unfinished = append(day.Unfinished, challenge)
	}
	return day
}

func (v *Visit) challenge(g *catalog.Game, date time.Time, finished []store.Finished) daily.Challenge {
	name := date.Format(time.DateOnly)
	challenge := daily.Challenge{Title: g.Title, Open: func() kit.Screen { return v.openDaily(g, date) }}
	done := slices.IndexFunc(finished, func(f store.Finished) bool { return f.ID == store.DailyID(name, g.Name) })
	if done >= 0 {
		challenge.Result = finished[done].Result
	} else if saved, found := v.store.Saved(g.Name, name); found {
		challenge.Moves = catalog.Resume(saved).MovesMade()
	}
	return challenge
}

// openDaily reads the slot again: the player may be back before the list is.
func (v *Visit) openDaily(g *catalog.Game, date time.Time) kit.Screen {
	name := date.Format(time.DateOnly)
	if saved, found := v.store.Saved(g.Name, name); found {
		return v.resume(saved)
	}
	record := g.NewRecord(v.outside.Now(), g.Harder.Daily)
	record.ID = store.DailyID(name, g.Name)
	record.Daily = name
	record.Given = date != v.today()
	if result, found := v.store.Result(record); found {
		return v.resume(result.Record)
	}
	return v.show(g.Begin(record, catalog.Dealing{Seed: dailySeed(date)}))
}

// dailySeed scrambles the date, or typing it after --seed would spoil the day.
func dailySeed(date time.Time) uint64 {
	return game.Chance(uint64(date.Year()*10000+int(date.Month())*100+date.Day()), 0).Uint64()
}
