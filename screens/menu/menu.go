// Package menu draws the arcade's front page.
package menu

import (
	"slices"

	"arcade/screens/kit"
)

// Page is the menu's contents.
type Page struct {
	// Entries of one group follow one another.
	Entries []Entry
	// Start is the title of the entry that the cursor starts on.
	Start string
	// Note goes in the header.
	Note string
}

// Entry is one line of the menu.
type Entry struct {
	Group, Title string
	// Note is a word or two beside the title.
	Note string
	// Modes has at least one way to open the entry, and Default is the one offered first.
	Modes   []Mode
	Default int
}

// Mode is one way to open an entry. Its name shows only if there are others.
type Mode struct {
	Name, Blurb string
	// Status says what is waiting there, in up to 38 columns.
	Status  kit.Span
	Preview func(kit.Canvas)
	Open    func() kit.Screen
}

type screen struct {
	kit.StaticScreen
	page   Page
	fetch  func() Page
	cursor int
	// chosen is the mode that the player has picked for the entry under the cursor, or none.
	chosen int
	// settled is set once the cursor no longer follows the page's Start.
	settled bool
}

const none = -1

// New makes the menu. It shows the first page at once, and then in the background fetches one
// with the same entries and the player's progress. So stored data never delays the first frame.
func New(first Page, fetch func() Page) kit.Screen {
	s := &screen{fetch: fetch, chosen: none}
	s.show(first)
	return s
}

func (s *screen) show(page Page) {
	s.page = page
	if !s.settled {
		s.cursor = max(0, slices.IndexFunc(page.Entries, func(e Entry) bool { return e.Title == page.Start }))
	}
}

func (s *screen) Title() (string, []string) { return "Arcade", []string{s.page.Note} }

func (s *screen) Rules() string {
	return "Choose a game with ↑ and ↓, and its mode with ← and →. Everywhere, Esc goes back and ? gives the rules and keys.\n" +
		"A ladder is 20 levels of puzzles with no luck in them: every deal can be won by thought alone. New here? Start with Caves.\n" +
		"Every move is saved, so you can leave whenever you like."
}

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Interrupt:
		s.settled = true
	case kit.Shown:
		return kit.Fetch(s.fetch, func(page Page) {
			s.show(page)
			s.settled = true
		})
	}
	return kit.Next{}
}

func (s *screen) entry() Entry { return s.page.Entries[s.cursor] }

func (s *screen) modeIndex() int {
	if s.chosen == none {
		return s.entry().Default
	}
	return s.chosen
}

func (s *screen) mode() Mode { return s.entry().Modes[s.modeIndex()] }

func (s *screen) Keys() []kit.Key {
	modes := len(s.entry().Modes)
	return []kit.Key{
		kit.Bind("enter space", "enter", "open").Navigate(func() kit.Next { return kit.Next{Open: s.mode().Open()} }),
		kit.Bind("up down", "↑↓", "choose").OnDirection(func(by int) { s.point(kit.Cycle(s.cursor, by, len(s.page.Entries))) }),
		kit.Bind("left right", "←→", "mode").If(modes > 1).OnDirection(func(by int) { s.chosen = kit.Cycle(s.modeIndex(), by, modes) }),
		kit.Bind("home end", "home end", "first or last").OnDirection(func(by int) { s.point(max(0, by*(len(s.page.Entries)-1))) }).HideFromFooter(),
	}
}

func (s *screen) point(entry int) {
	if entry != s.cursor {
		s.cursor, s.chosen = entry, none
	}
}
