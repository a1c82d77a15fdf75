package ui

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"arcade/game"
	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/ui/internal/store"
)

func (a *app) dailyCommand() *cobra.Command {
	date := a.today
	cmd := &cobra.Command{
		Use: "daily", Short: "Play the day's challenges", Example: "  arcade daily\n  arcade daily --date 2026-12-25",
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if !a.interactive() {
				return needsTerminal("the daily", "arcade treasure --hard or arcade hotcold")
			}
			return a.show(a.daily(date))
		},
	}
	valueFlag(cmd, "date", "play another day's, given as `YYYY-MM-DD`", func(text string) error {
		given, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return errors.New("it takes a date that exists, written YYYY-MM-DD")
		}
		date = func() time.Time { return given }
		return nil
	}, a.today().Format(time.DateOnly))
	return cmd
}

// dateOf is the calendar date where a moment was, as midnight UTC. There every
// day is as long as the next, whatever the local clocks did.
func dateOf(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func (a *app) today() time.Time { return dateOf(a.Now()) }

func (a *app) daily(date func() time.Time) kit.Screen {
	return daily.New(func() daily.Day { return a.day(date()) }, func(text string) {
		fmt.Fprint(a.Out, ansi.SetSystemClipboard(text))
		a.parting = text + "\n" // not every terminal lets a program copy
	})
}

func (a *app) day(date time.Time) daily.Day {
	finished, saved, played := a.store.Dailies(), a.store.SavedDailies(), map[time.Time]bool{}
	for _, result := range finished {
		played[dateOf(result.Started)] = true
	}
	day := daily.Day{Date: date, Streak: streak(played, a.today())}
	for i := range day.Week {
		day.Week[i] = played[date.AddDate(0, 0, i+1-len(day.Week))]
	}
	for _, entry := range games() {
		if entry.facts().daily {
			day.Challenges = append(day.Challenges, a.challenge(entry, date, finished))
		}
	}
	for _, record := range slices.Backward(saved) {
		begun, err := time.Parse(time.DateOnly, record.Daily)
		if entry, _ := findGame(record.Game); err == nil && begun != date && !record.Practice {
			challenge := a.challenge(entry, begun, finished)
			challenge.Title += begun.Format(", 2 Jan")
			day.Unfinished = append(day.Unfinished, challenge)
		}
	}
	return day
}

func (a *app) challenge(entry entry, date time.Time, finished []store.Finished) daily.Challenge {
	g, name := entry.facts(), date.Format(time.DateOnly)
	challenge := daily.Challenge{Title: g.title}
	done := slices.IndexFunc(finished, func(f store.Finished) bool { return f.ID == store.DailyID(name, g.name) })
	if saved, found := a.store.Saved(g.name, name); done >= 0 {
		challenge.Result = finished[done].Result
	} else if found {
		challenge.Moves = entry.movesMade(saved)
	}
	// The slot is read again on opening: the player may be back before the list is.
	challenge.Open = func() kit.Screen {
		if saved, found := a.store.Saved(g.name, name); found {
			return entry.resume(a, saved)
		}
		record := a.newRecord(g, g.harder.daily)
		record.ID, record.Daily, record.Given = store.DailyID(name, g.name), name, date != a.today()
		if result, found := a.store.Result(record); found {
			return entry.resume(a, result.Record)
		}
		return entry.start(a, record, dailySeed(date))
	}
	return challenge
}

// dailySeed scrambles the date, or typing it after --seed would spoil the day.
func dailySeed(date time.Time) uint64 {
	return game.Chance(uint64(date.Year()*10000+int(date.Month())*100+date.Day()), 0).Uint64()
}

// streak is the longest run of played days that has not lapsed. A run that ends
// after today has not: the clock was set back, or the player flew west.
func streak(played map[time.Time]bool, today time.Time) (longest int) {
	for last := range played {
		if last.Before(today.AddDate(0, 0, -1)) {
			continue
		}
		length := 0
		for played[last.AddDate(0, 0, -length)] {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}
