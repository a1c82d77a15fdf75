package daily

import (
	"fmt"
	"strconv"
	"time"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// calendar is a month of dailies. Choosing a day turns the list below it to that date.
type calendar struct {
	kit.StaticScreen
	list   *screen
	won    map[time.Time]int
	chosen time.Time
}

func newCalendar(list *screen) *calendar {
	cal := &calendar{list: list, won: list.day.Won}
	cal.choose(list.day.Date)
	return cal
}

func (cal *calendar) Title() (string, []string) {
	return "Daily · calendar", []string{cal.list.day.StreakNote()}
}

func (cal *calendar) Rules() string {
	return "Each day has a star for each of its challenges that you won. Any day up to today can be played. An old one counts toward today's streak, and mends no gap."
}

func (cal *calendar) choose(date time.Time) {
	cal.chosen = date
	if date.After(cal.list.today) {
		cal.chosen = cal.list.today
	}
}

func (cal *calendar) turnMonth(by int) {
	first := firstOfMonth(cal.chosen).AddDate(0, by, 0)
	lastDay := first.AddDate(0, 1, -1).Day()
	cal.choose(first.AddDate(0, 0, min(cal.chosen.Day(), lastDay)-1))
}

func firstOfMonth(date time.Time) time.Time { return date.AddDate(0, 0, 1-date.Day()) }

func (cal *calendar) Keys() []kit.Key {
	return []kit.Key{
		kit.Bind("enter space", "enter", "open").Navigate(func() kit.Next {
			cal.list.setDate(cal.chosen)
			return kit.Next{Back: true}
		}),
		kit.Bind("left right", "←→", "day").OnDirection(func(by int) { cal.choose(cal.chosen.AddDate(0, 0, by)) }),
		kit.Bind("up down", "↑↓", "week").OnDirection(func(by int) { cal.choose(cal.chosen.AddDate(0, 0, 7*by)) }),
		kit.Bind("p n pgup pgdown", "p n", "month").OnDirection(cal.turnMonth),
	}
}

func (cal *calendar) View(c kit.Canvas) {
	const weekdays, mostWeeks, headRows = 7, 6, 2
	width, height := min(14, c.W/weekdays), max(1, min(4, (c.H-headRows)/mostWeeks))
	c.OnWheel(cal.turnMonth)
	c = c.Middle(weekdays*width, headRows+mostWeeks*height)
	c.Centre(0, kit.Accent.Bold().Text("◂  "+cal.chosen.Format("January 2006")+"  ▸"))
	c.Sub(0, 0, c.W/2, 1).Button("p")
	c.Sub(c.W/2, 0, c.W, 1).Button("n")
	first := firstOfMonth(cal.chosen)
	blanks := (int(first.Weekday()) + weekdays - 1) % weekdays // weeks start on Monday, as the levels do
	for i := range weekdays {
		c.Sub(i*width, 1, width, 1).Centre(0, kit.Muted.Text(first.AddDate(0, 0, i-blanks).Format("Mon")))
	}
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		place := blanks + date.Day() - 1
		cal.drawDay(c.Sub(place%weekdays*width, headRows+place/weekdays*height, width, height), date)
	}
}

func (cal *calendar) drawDay(c kit.Canvas, date time.Time) {
	won := min(cal.won[date], game.MaxStars)
	edge, number := kit.Line, kit.Plain
	switch {
	case date == cal.chosen:
		edge, number = kit.Accent, kit.Accent.Inverse()
	case date.After(cal.list.today):
		number = kit.Line
	case won > 0:
		edge, number = kit.Gold, kit.Gold.Bold()
	}
	if !date.After(cal.list.today) {
		c.Choose(func() { cal.choose(date) }, "enter")
	}
	if c.H < 3 || c.W < 8 {
		c.Put(0, 0, number.Text(fmt.Sprintf("%2d", date.Day())), play.Stars(won)[0])
		return
	}
	inside := c.Box(edge, number.Text(strconv.Itoa(date.Day())))
	if won > 0 {
		inside.Centre(inside.H/2, play.Stars(won)...)
	}
}
