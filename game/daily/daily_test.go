package daily

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/game"
)

func date(t *testing.T, text string) time.Time {
	t.Helper()
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		t.Fatal(err)
	}
	return date
}

func TestADateKeepsItsDaily(t *testing.T) {
	const classics, withTreasure = "0 treasure hotcold quest", " treasure-puzzle hotcold-puzzle quest-puzzle"
	for _, c := range []struct{ date, stored, want string }{
		{"2026-12-24", "", classics},
		{"2026-12-25", "", "14" + withTreasure},
		{"2026-12-25", "hotcold", classics},
		{"2026-12-31", "", "11" + withTreasure},
		{"2027-01-01", "", "14 caves-puzzle hotcold-puzzle quest-puzzle"},
		{"2027-01-01", "quest-puzzle", "14 caves-puzzle hotcold-puzzle quest-puzzle"},
		{"2027-01-01", "treasure-puzzle", "14" + withTreasure},
		{"2027-01-01", "quest", classics},
	} {
		games, level := gamesOn(date(t, c.date), func(name string) bool { return name == c.stored })
		if got := fmt.Sprint(level, " ", strings.Join(games, " ")); got != c.want {
			t.Errorf("%s with %q stored: %s", c.date, c.stored, got)
		}
	}
}

func TestStreak(t *testing.T) {
	played := map[time.Time]bool{}
	for _, day := range []string{"2027-02-20", "2027-02-27", "2027-02-28", "2027-03-01"} {
		played[date(t, day)] = true
	}
	for today, want := range map[string]int{"2027-02-25": 3, "2027-03-01": 3, "2027-03-02": 3, "2027-03-03": 0} {
		if got := (&game.Progress{DaysPlayed: played}).DailyStreak(date(t, today)); got != want {
			t.Errorf("on %s: %d", today, got)
		}
	}
}
