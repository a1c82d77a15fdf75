package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"arcade/game/daily"
)

var firstPuzzleDay = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func onPuzzleDay(t *testing.T, daysLater int) *machine {
	m := newMachine(t)
	m.now = firstPuzzleDay.AddDate(0, 0, daysLater)
	return m
}

// dailySeeds is those that the first puzzle day deals, in every release.
var dailySeeds = map[string]uint64{"caves": 8820901195880621729, "hotcold": 16887298522363337216, "quest": 1953340614334758624}

func TestTheDailyGetsHarderThroughTheWeek(t *testing.T) {
	t.Parallel()
	for i, level := range []string{"14", "17", "20", "3", "6", "9", "11"} {
		onPuzzleDay(t, i).open("daily", func(p *player) { p.sees("level "+level, "Next daily at midnight") })
	}
	onPuzzleDay(t, -1).open("daily", func(p *player) { p.sees("Caves", "· level 11", "midnight: level 14") })
}

func TestADailyPuzzleCountsItsTriesAndGivesNoHelp(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 0)
	m.story(t, "daily", func(p *player) {
		p.snap("a new day").press("enter c").lacks("hint", "seed", "Look at", "★ Take", "bait", "not yet").press("s y u").settle().sees("Not this time").lacks("undo")
		p.press("v enter").sees("review").press("esc esc").sees("try 1 lost").press("enter r s y r " + solution("caves", 14, dailySeeds["caves"])).settle().sees("Solved!")
		p.press("enter enter " + solution("hotcold", 14, dailySeeds["hotcold"]) + " enter")
		p.press("enter tab enter").settle().press("g y c c").sees("★ Go").press("enter").settle().sees("practice").press("esc")
		p.snap("all three over").press("s").snap("to share").press("a esc c").snap("the calendar")
		p.press("right left enter").sees("Thursday 24 December", "Caves")
	})
	const want = "Arcade 2026-12-25, level 14\n[-][-][+] Caves, 3 tries\n[+] Hot or Cold, 1 try\n[-] Quest, given up\n1-day streak\narcade daily --date 2026-12-25\n"
	if !strings.HasSuffix(m.out.String(), want) {
		t.Errorf("got %q", &m.out)
	}
	if got := m.stats().Puzzles; got["caves"].Stars != 2 || got["hotcold"].Stars != 3 || got["quest"].Stars != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestNothingShowsADailysSeed(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 0)
	var seen string
	m.open("daily --no-animation", func(p *player) {
		p.press("left enter")
		for !p.shows("Not this time") {
			seen += p.press("tab enter").text()
		}
		seen += p.press("e").sees("Saved as").text() + p.press("v w").text()
	})
	seen = strings.ReplaceAll(seen, filepath.Base(filepath.Dir(m.home)), "")
	export, err := os.ReadFile(filepath.Join(m.home, "exports", "quest-puzzle-2026-12-25-1.txt"))
	if err != nil || regexp.MustCompile(`seed|\d{12}`).MatchString(seen+string(export)) {
		t.Errorf("%v\n%s\n%s", err, seen, export)
	}
}

func TestAChallengeOfAnEarlierReleaseKeepsItsPlaceAndItsStreak(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	if err := os.CopyFS(m.home, os.DirFS("testdata/format-1")); err != nil {
		t.Fatal(err)
	}
	m.open("daily", func(p *player) {
		p.sees("1-day streak", "Treasure Hunt", "continue from move 2", "Quest").lacks("Caves")
		p.press("enter c").sees("guess 2 of 6").lacks("hint", "★").press(strings.Repeat("0 enter ", 5)+"esc").sees("lost on guess 6", "▸ Quest")
		p.press("s").sees("Hot or Cold: lost on guess 6 of 6")
	})
	m.now = m.now.AddDate(0, 0, 1)
	m.open("daily", func(p *player) {
		p.sees("Caves").press("enter g y esc").sees("1-day streak").press("enter " + solution("hotcold", 20, daily.Origin("hotcold-puzzle", m.now).Seed) + " esc").sees("2-day streak")
	})
}

func TestALateCopyOfADailyPuzzleCatchesUpOnTries(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 0)
	m.open("daily", func(late *player) {
		late.press("enter")
		other := machineAt(t, m.home)
		other.now = m.now
		other.open("daily", func(early *player) { early.press("enter s y r") })
		late.press("enter").sees("another window", "try 2")
	})
}

func TestAnAnswerMeantForAnEarlierPositionOnlyCatchesUp(t *testing.T) {
	t.Parallel()
	m := onPuzzleDay(t, 0)
	m.open("daily", func(late *player) {
		late.press("enter g")
		other := machineAt(t, m.home)
		other.now = m.now
		other.open("daily", func(early *player) { early.press("enter enter") })
		late.press("y").sees("another window").lacks("given up").press("r g y esc s").sees("🟥 Caves").lacks("🟥🟥")
	})
}
