// Package daily draws the day's challenges.
package daily

import (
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

type screen struct {
	kit.Still
	fetch  func() Day
	share  func(text string)
	day    Day
	cursor int
	shared bool
}

// New makes the screen, which fetches the day in the background whenever it is shown.
func New(fetch func() Day, share func(text string)) kit.Screen {
	return &screen{fetch: fetch, share: share}
}

func (s *screen) Title() (string, []string) { return "Daily", []string{s.day.StreakNote()} }

func (s *screen) Rules() string {
	return "Each date has a hard treasure deal, a secret number and a quest, the same for everyone. There is no hint, undo or retry until you have finished.\n" +
		"Only the first finish counts, and it counts for the day on which you started. Finish one a day, won or lost, to keep your streak."
}

func (s *screen) all() []Challenge { return slices.Concat(s.day.Challenges, s.day.Unfinished) }

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown {
		return kit.Next{}
	}
	return kit.Fetch(s.fetch, func(day Day) {
		s.day, s.shared = day, false
		s.cursor = min(s.cursor, len(s.all())-1)
	})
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
			s.share(strings.Join(s.day.share(), "\n"))
			s.shared = true
		}),
	}
}
