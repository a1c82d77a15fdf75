// Package daily draws the day's challenges.
package daily

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/game"
	"arcade/screens/kit"
)

// Challenge is one game of a day.
type Challenge struct {
	Title string
	// Result is how it first ended, or else Moves is how far it has come.
	Result game.Result
	Moves  int
	Open   func() kit.Screen
}

// Day is a date's challenges and the player's streak.
type Day struct {
	Date       time.Time
	Challenges []Challenge
	// Unfinished is what was begun on other days.
	Unfinished []Challenge
	Streak     int
	// Week tells which of the seven days up to Date count toward a streak.
	Week [7]bool
}

// Done counts the finished challenges.
func (d Day) Done() (done int) {
	for _, challenge := range d.Challenges {
		if challenge.Result.Outcome != game.Playing {
			done++
		}
	}
	return done
}

// StreakNote is the streak in words, or empty if there is none.
func (d Day) StreakNote() string {
	if d.Streak == 0 {
		return ""
	}
	return fmt.Sprintf("%d-day streak", d.Streak)
}

// share is the result to paste to friends. It names no chest, number or route.
func (d Day) share() []string {
	lines := []string{strings.TrimSuffix("Arcade "+d.Date.Format(time.DateOnly)+", "+d.StreakNote(), ", ")}
	for _, challenge := range d.Challenges {
		if challenge.Result.Outcome != game.Playing {
			lines = append(lines, challenge.Title+": "+challenge.Result.Text)
		}
	}
	return lines
}

// Outside is what the screen needs from the program around it.
type Outside struct {
	// Date is the day to show. If it is zero, the screen follows the clock.
	Date time.Time
	Now  func() time.Time
	// Fetch is called in the background whenever the screen is shown, and at midnight.
	Fetch func(date time.Time) Day
	Share func(text string)
}

// DateOf is the calendar date where a moment was, as midnight UTC. There every
// day is as long as the next, whatever the local clocks did.
func DateOf(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

type screen struct {
	kit.Still
	outside Outside
	// fetchedOn is the date on which the day was last asked for.
	fetchedOn time.Time
	day       Day
	cursor    int
	shared    bool
}

// Open makes the screen.
func Open(outside Outside) kit.Screen { return &screen{outside: outside} }

// New is Open for a caller that chooses the day itself, on the system's clock.
func New(fetch func() Day, share func(text string)) kit.Screen {
	return Open(Outside{Now: time.Now, Fetch: func(time.Time) Day { return fetch() }, Share: share})
}

func (s *screen) Title() (string, []string) { return "Daily", []string{s.day.StreakNote()} }

func (s *screen) Rules() string {
	return "Each date has its own challenges, the same for everyone. There is no hint, undo or retry until you have finished.\n" +
		"Only the first finish counts, and it counts for the day on which you started. Finish one a day, won or lost, to keep your streak."
}

func (s *screen) all() []Challenge { return slices.Concat(s.day.Challenges, s.day.Unfinished) }

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown, kit.Alarm:
		return s.fetch()
	case kit.Skip: // an alarm is late after the computer has slept
		if s.fetchedOn != DateOf(s.outside.Now()) {
			s.day = Day{} // so that the key opens nothing of yesterday's
			return s.fetch()
		}
	}
	return kit.Next{}
}

func (s *screen) fetch() kit.Next {
	now := s.outside.Now()
	s.fetchedOn = DateOf(now)
	date := cmp.Or(s.outside.Date, s.fetchedOn)
	next := kit.Fetch(func() Day { return s.outside.Fetch(date) }, func(day Day) {
		s.day, s.shared = day, false
		s.cursor = min(s.cursor, len(s.all())-1)
	})
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	next.Alarm = max(time.Second, midnight.Sub(now))
	return next
}

func (s *screen) Keys() []kit.Key {
	all := s.all()
	if len(all) == 0 {
		return nil
	}
	return []kit.Key{
		kit.Bind("enter space", "enter", "open").Go(func() kit.Next { return kit.Next{Open: all[s.cursor].Open()} }),
		kit.Bind("left right up down", "←↑↓→", "choose").Step(func(by int) { s.cursor = kit.Cycle(s.cursor, by, len(all)) }),
		kit.Bind("s", "s", "share").If(s.day.Done() > 0).Do(func() {
			s.outside.Share(strings.Join(s.day.share(), "\n"))
			s.shared = true
		}),
	}
}
