package stats

import (
	"slices"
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

// chart has a rated deal on each day. Each letter is a win or a loss.
func chart(results string) ratingChart {
	var ratings []game.DatedRating
	var rating game.Rating
	for day, result := range results {
		rating = rating.After(result == 'W')
		ratings = append(ratings, game.DatedRating{Rating: rating, When: time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)})
	}
	return newRatingChart("Caves", ratings)
}

func TestARatingIsDrawnOverItsDates(t *testing.T) {
	t.Parallel()
	const want = "" +
		"╭─ Caves rating 3.0 ──────────╮\n" +
		"│  5       ██████             │\n" +
		"│  1 ████████████▃▃▃▃▃▃██████ │\n" +
		"│    1 Jan 2027    3 Jan 2027 │\n" +
		"╰─────────────────────────────╯"
	if got := drawn(31, 5, chart("WLW").drawInABox); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestALongHistoryEndsOnItsLastRating(t *testing.T) {
	t.Parallel()
	if got := drawn(2, 1, chart("WWWWLLLLLL").drawHistory); got != "▇▃" {
		t.Errorf("got %s", got)
	}
}

// busy is the screen after many puzzles and duels, before it has fetched them.
func busy() (*screen, *game.Progress) {
	var games []*game.Info
	var history []game.Summary
	for _, title := range []string{"Caves", "Treasure", "Hot or Cold", "Quest"} {
		games = append(games, &game.Info{Name: title, Ladder: &game.Ladder{Title: title, Rated: title == "Caves" || title == "Quest"}})
		for level := 1; level <= 12; level++ {
			solved := game.Result{Outcome: game.Won, Level: level, Stars: 2, Text: "level 12 solved"}
			history = append(history, game.Summary{Header: game.Header{Game: title, Mode: game.Puzzle}, Result: solved})
		}
	}
	history = append(history, game.Summary{Header: game.Header{Game: "Caves", Mode: game.Rated}, Result: game.Result{Outcome: game.Lost, Level: 3}})
	for range 120 {
		history = append(history, game.Summary{Header: game.Header{Game: "duel", Mode: game.Duel, Against: "1"}, Result: game.Result{Outcome: game.Won, Text: "won 9 to 8"}})
	}
	return &screen{games: games}, game.NewProgress(slices.Values(history))
}

func busyTab(tab int) *screen {
	s, progress := busy()
	s.show(progress)
	s.tab = tab
	return s
}

func TestRatingsAndRivalsShowAtEverySize(t *testing.T) {
	t.Parallel()
	for tab, texts := range [][]string{
		{"Quest ★ 24", "Caves rating 1.0", "Quest rating", "level 12 solved"},
		{"played won tied lost", "Pip 120 120 0 0", "a friend 0 0 0 0", "won 9 to 8"},
	} {
		for _, size := range [][2]int{{40, 10}, {80, 21}, {160, 42}} {
			got := drawn(size[0], size[1], busyTab(tab).View)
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
	if got := drawn(80, 21, New(nil, Deps{}).View); strings.TrimSpace(got) != "Counting…" {
		t.Errorf("got\n%s", got)
	}
}

// BenchmarkTab draws each tab in a window of 160×45.
func BenchmarkTab(b *testing.B) {
	theme := kit.NewTheme(colorprofile.TrueColor, false)
	for tab := range 2 {
		s := busyTab(tab)
		b.Run(s.tabs[tab].title, func(b *testing.B) {
			for b.Loop() {
				s.View(theme.Canvas(160, 42))
			}
		})
	}
}

func TestARatingsWordsNeverRunTogether(t *testing.T) {
	when := time.Date(2026, 12, 30, 0, 0, 0, 0, time.UTC)
	rated := newRatingChart("Hot or Cold", []game.DatedRating{{When: when}})
	for want, got := range map[string]string{
		"Hot or Cold rating none yet": drawn(38, 1, newRatingChart("Hot or Cold", nil).drawInARow),
		"Hot or Cold rating 3.0 ":     drawn(38, 1, rated.drawInARow),
		" since 30 Dec 2026 ":         drawn(26, 7, rated.drawInABox),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
