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
	outside := daily.Outside{Now: v.outside.Now, Share: v.share, Fetch: v.day, Ladders: func() kit.Screen { return v.Ladders(nil) }}
	outside.ASCII = v.outside.ASCII != nil && v.outside.ASCII()
	if date != nil {
		outside.Date = *date
	}
	return daily.Open(outside)
}

func (v *Visit) share(text string) {
	v.outside.Copy(text)
	v.shared = text + "\n" // not every terminal lets a program copy
}

func (v *Visit) day(date time.Time) daily.Day {
	finished, saved := v.store.Dailies(), v.store.SavedDailies()
	played := daysPlayed(finished)
	day := daily.Day{Date: date, Streak: streak(played, v.today()), Won: map[time.Time]int{}}
	for i := range day.Week {
		day.Week[i] = played[date.AddDate(0, 0, i+1-len(day.Week))]
	}
	stored := slices.Clone(saved)
	for _, result := range finished {
		stored = append(stored, result.Record)
		if of, err := time.Parse(time.DateOnly, result.Daily); err == nil && result.Result.Outcome == game.Won {
			day.Won[of]++
		}
	}
	games, level := dailyGames(date, stored)
	day.Level = level
	_, day.NextLevel = dailyGames(date.AddDate(0, 0, 1), stored)
	for _, g := range games {
		day.Challenges = append(day.Challenges, v.challenge(g, date, finished))
	}
	for _, record := range slices.Backward(saved) {
		g, _ := catalog.Find(record.Game) // the store has judged it
		begun, err := time.Parse(time.DateOnly, record.Daily)
		listed := begun == date && slices.Contains(games, g)
		if err != nil || listed || record.Practice {
			continue
		}
		challenge := v.challenge(g, begun, finished)
		challenge.Title += begun.Format(", 2 Jan")
		day.Unfinished = append(day.Unfinished, challenge)
	}
	return day
}

func (v *Visit) challenge(g *catalog.Game, date time.Time, finished []store.Finished) daily.Challenge {
	name := date.Format(time.DateOnly)
	challenge := daily.Challenge{Title: g.Title, Open: func() kit.Screen { return v.openDaily(g, date) }}
	var record store.Record
	unmoved := false
	if done := slices.IndexFunc(finished, func(f store.Finished) bool { return f.ID == store.DailyID(name, g.Name) }); done >= 0 {
		record, challenge.Result, unmoved = finished[done].Record, finished[done].Result, finished[done].GaveUpUnmoved
	} else if saved, found := v.store.Saved(g.Name, name); found {
		match := catalog.Resume(saved)
		record, challenge.Moves, challenge.TryLost = saved, match.MovesMade(), match.Over()
	}
	if g.Ladder != nil {
		challenge.Title = g.Ladder.Title
		if record.ID != "" {
			challenge.Tries = record.Retries + 1
		}
		if unmoved && record.Retries > 0 { // that try never began
			challenge.Tries--
		}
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
	return v.show(v.deal(g, record, dailySpec(g, date)))
}
