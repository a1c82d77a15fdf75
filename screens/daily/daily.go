// Package daily draws the day's challenges, their calendar and the result to share.
package daily

import (
	"cmp"
	"slices"
	"time"

	"arcade/game"
	"arcade/game/daily"
	"arcade/screens/kit"
)

// Deps is what the screen needs from the program around it.
type Deps struct {
	// Date is the day to show. If it is zero, the screen follows the clock.
	Date time.Time
	Now  func() time.Time
	// Fetch is called in the background whenever the screen is shown, and at midnight.
	Fetch func(date time.Time) daily.Day
	Open  func(daily.Challenge) kit.Screen
	Share func(text string)
	// ASCII shares a result without emoji, until the player asks for them.
	ASCII bool
	// Ladders makes the screen on which a newcomer should start.
	Ladders func() kit.Screen
}

type screen struct {
	kit.StaticScreen
	deps Deps
	// today is the date on which the day was last asked for.
	today  time.Time
	day    daily.Day
	cursor int
}

// New makes the screen.
func New(deps Deps) kit.Screen { return &screen{deps: deps} }

func (s *screen) Title() (string, []string) { return "Daily", []string{s.day.StreakNote()} }

func (s *screen) Rules() string {
	return "Each date has three puzzles from the ladders, the same for everyone: easy on Monday, and hardest on Sunday. " +
		"You may retry until it is solved, and the tries are counted. There is no hint or undo until you have solved it or given up.\n" +
		"To keep your streak, finish a puzzle each day. It counts for the day on which you started it."
}

func (s *screen) all() []daily.Challenge { return slices.Concat(s.day.Challenges, s.day.Unfinished) }

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown, kit.Alarm:
		return s.fetch()
	case kit.Interrupt: // an alarm is late after the computer has slept
		if s.today != game.DateOf(s.deps.Now()) {
			s.day = daily.Day{} // so that the key opens nothing of yesterday's
			return s.fetch()
		}
	}
	return kit.Next{}
}

func (s *screen) fetch() kit.Next {
	now := s.deps.Now()
	s.today = game.DateOf(now)
	date := cmp.Or(s.deps.Date, s.today)
	next := kit.Fetch(func() daily.Day { return s.deps.Fetch(date) }, func(day daily.Day) {
		if date == cmp.Or(s.deps.Date, s.today) { // or else another has been asked for since
			s.show(day)
		}
	})
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	next.Alarm = max(time.Second, midnight.Sub(now))
	return next
}

// show starts the cursor on a puzzle that is still open, and moves it on when one has been finished.
func (s *screen) show(day daily.Day) {
	movedOn := len(s.day.Challenges) == 0 || day.Done() > s.day.Done()
	if len(day.Unfinished) < len(s.day.Unfinished) { // another day's was finished, and has left the list
		movedOn, s.cursor = true, 0
	}
	s.day = day
	s.cursor = min(s.cursor, len(s.all())-1)
	if movedOn {
		s.cursor = day.NextOpen(s.cursor)
	}
}

// setDate shows another date once the screen is next shown.
func (s *screen) setDate(date time.Time) {
	if date == s.today {
		date = time.Time{}
	}
	s.deps.Date, s.day, s.cursor = date, daily.Day{}, 0
}

func (s *screen) Keys() []kit.Key {
	all := s.all()
	if len(all) == 0 {
		return nil
	}
	return []kit.Key{
		kit.Bind("enter space", "enter", "open").Navigate(func() kit.Next { return kit.Next{Open: s.deps.Open(all[s.cursor])} }),
		kit.Bind("left right up down", "←↑↓→", "choose").OnDirection(func(by int) { s.cursor = kit.Cycle(s.cursor, by, len(all)) }),
		kit.Bind("s", "s", "share").If(s.day.Done() > 0).Navigate(func() kit.Next { return kit.Next{Open: newSharing(s)} }),
		kit.Bind("c m", "c", "calendar").Navigate(func() kit.Next { return kit.Next{Open: newCalendar(s)} }),
		kit.Bind("p", "p", "ladders").Navigate(func() kit.Next { return kit.Next{Open: s.deps.Ladders()} }),
	}
}
