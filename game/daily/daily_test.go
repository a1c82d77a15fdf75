package daily

import (
	"slices"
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

func TestAStoredChallengeKeepsItsPlace(t *testing.T) {
	for stored, want := range map[string]string{
		"":                "caves-puzzle hotcold-puzzle quest-puzzle",
		"quest-puzzle":    "caves-puzzle hotcold-puzzle quest-puzzle",
		"treasure-puzzle": "treasure-puzzle hotcold-puzzle quest-puzzle",
		"treasure quest":  "treasure hotcold-puzzle quest",
	} {
		games := gamesOn(func(name string) bool { return slices.Contains(strings.Fields(stored), name) })
		if got := strings.Join(games, " "); got != want {
			t.Errorf("with %q stored: %s", stored, got)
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
