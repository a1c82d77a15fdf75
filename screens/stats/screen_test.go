package stats

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/screens/kit"
)

func drawn(width, height int, draw func(kit.Canvas)) string {
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(width, height)
	draw(c)
	return ansi.Strip(c.String())
}

func course(values ...float64) (points []DatedRating) {
	for day, value := range values {
		points = append(points, DatedRating{time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC), value})
	}
	return points
}

func TestARatingIsDrawnOverItsDates(t *testing.T) {
	t.Parallel()
	const want = "" +
		"╭─ Caves rating 4.5 ──────────╮\n" +
		"│  5         ████████▄▄▄▄▄▄▄▄ │\n" +
		"│  3 ████████████████████████ │\n" +
		"│    1 Jan 2027    3 Jan 2027 │\n" +
		"╰─────────────────────────────╯"
	if got := drawn(31, 5, Rating{"Caves", course(4, 5, 4.5)}.drawInABox); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestALongCourseEndsOnItsLastRating(t *testing.T) {
	t.Parallel()
	if got := drawn(2, 1, Rating{"Caves", course(1, 1, 2, 2, 2, 1)}.drawCourse); got != "█▄" {
		t.Errorf("got %s", got)
	}
}

func busyTabs() []Game {
	recent := make([]Finished, 50)
	for i := range recent {
		recent[i] = Finished{Result: game.Result{Outcome: game.Won, Text: "level 12 solved", Stars: 2}, Tags: "Treasure, daily"}
	}
	stars := []int{3, 3, 2, 3, 1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
	return []Game{{
		Title: "Puzzles", Recent: recent,
		Ladders: []Ladder{{"Caves", stars}, {"Treasure", stars}, {"Hot or Cold", stars}, {"Quest", stars}},
		Ratings: []Rating{{"Caves", course(5, 6.7, 8, 6, 6.7, 7, 7.3, 7.7, 7, 7.3, 9, 12.4)}, {Title: "Quest"}},
	}, {
		Title: "Duels", Recent: recent,
		Rivals: []Rival{{"Pip", 120, 3, 14}, {"Old Moss", 2, 2, 5}, {Name: "A friend"}},
	}}
}

func TestRatingsAndRivalsShowAtEverySize(t *testing.T) {
	t.Parallel()
	for tab, texts := range [][]string{
		{"Quest ★ 15", "Caves rating 12.4", "Quest rating", "level 12 solved"},
		{"played won tied lost", "Pip 137 120 3 14", "A friend 0 0 0 0", "level 12 solved"},
	} {
		for _, size := range [][2]int{{40, 10}, {80, 21}, {160, 42}} {
			got := drawn(size[0], size[1], (&screen{games: busyTabs(), tab: tab}).View)
			for _, text := range texts {
				if !strings.Contains(strings.Join(strings.Fields(got), " "), text) {
					t.Errorf("%q is not in\n%s", text, got)
				}
			}
		}
	}
}

func TestNoFigureShowsBeforeItIsCounted(t *testing.T) {
	t.Parallel()
	if got := drawn(80, 21, New(busyTabs).View); strings.TrimSpace(got) != "Counting…" {
		t.Errorf("got\n%s", got)
	}
}

// BenchmarkTab draws each tab in a window of 160×45.
func BenchmarkTab(b *testing.B) {
	theme, tabs := kit.NewTheme(colorprofile.TrueColor, false), busyTabs()
	for tab := range tabs {
		b.Run(tabs[tab].Title, func(b *testing.B) {
			for b.Loop() {
				(&screen{games: tabs, tab: tab}).View(theme.Canvas(160, 42))
			}
		})
	}
}
