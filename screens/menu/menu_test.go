package menu

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
)

// fullMenu is as long as the menu gets, which is for a visitor.
func fullMenu() *screen {
	s := &screen{}
	for _, titles := range [][]string{
		{"Pure skill", "Daily", "Puzzles", "Duel", "Hall"},
		{"game.Classic games", "Treasure Hunt", "Hot or Cold", "21 Cards", "Charm Quest"},
		{"Watch and review", "Tracker Replay", "Statistics"},
	} {
		for _, title := range titles[1:] {
			s.entries = append(s.entries, Entry{Group: titles[0], Title: title, Blurb: "A blurb.", Preview: func(kit.Canvas) {}})
		}
	}
	return s
}

func draw(s *screen, width, height int) (kit.Canvas, string) {
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(width, height)
	s.View(c)
	return c, ansi.Strip(c.String())
}

func TestEveryEntryIsInViewAtEverySize(t *testing.T) {
	t.Parallel()
	s := fullMenu()
	for _, width := range []int{40, 43, 71, 72, 80, 160} {
		for height := 10; height <= 45; height++ {
			_, text := draw(s, width, height)
			for _, entry := range s.entries {
				if !strings.Contains(text, entry.Title) || !strings.Contains(text, entry.Group) || !strings.Contains(text, "A blurb.") {
					t.Fatalf("%s is not all there at %d×%d:\n%s", entry.Title, width, height, text)
				}
			}
		}
	}
}

func TestAClickOpensTheEntryUnderIt(t *testing.T) {
	t.Parallel()
	for want, entry := range fullMenu().entries {
		s := fullMenu()
		c, text := draw(s, 40, 10)
		before, _, _ := strings.Cut(text, entry.Title)
		rows := strings.Split(before, "\n")
		next := new(kit.Mouse).Click(c, ansi.StringWidth(rows[len(rows)-1]), len(rows)-1)
		if s.cursor != want || next.Press != "enter" {
			t.Errorf("a click on %s chose %s and pressed %q", entry.Title, s.entries[s.cursor].Title, next.Press)
		}
	}
}

func TestAListTooLongForTheWindowFollowsTheCursor(t *testing.T) {
	t.Parallel()
	s := &screen{entries: make([]Entry, 40), cursor: 39}
	s.entries[39].Title = "Last"
	if _, text := draw(s, 40, 10); !strings.Contains(text, "▸ Last") {
		t.Errorf("got\n%s", text)
	}
}
